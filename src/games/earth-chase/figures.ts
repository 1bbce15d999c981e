import { clamp, wrap } from '../../engine/geometry.js';
import type { Sprite } from '../../shell/draw/stage.js';
import { CHASE_FRAMES, drawAlarm, drawChaser, drawStar, drawTail, type ChaserLook } from './art/chaser.js';
import { drawBolt, drawGoo, drawTree } from './art/props.js';
import { drawRunner, RUN_FRAMES, type RunnerPose } from './art/runner.js';
import type { Camera } from './camera.js';
import { dazeTicks, MAX_KEENNESS } from './rules/chaser.js';
import { POWER_TICKS, POWER_UP_AGE } from './rules.js';
import { JUMP_TICKS, PLANET_RADIUS, shortWay, type EarthChaseState, type Power, type Runner } from './rules/world.js';

/** The state as it is drawn, between two ticks. */
export interface Scene extends EarthChaseState {
  /** Milliseconds, for whatever wobbles. It stands still under reduced motion. */
  wobbleTime: number;
  /** From 1 as the runner lands, to 0. */
  squash: number;
}

/** The degrees that each figure runs for one frame of its legs. Both divide a lap evenly. */
const DEGREES_PER_FRAME = { runner: 5, chaser: 7.5 };
const TREE_WAKES_WITHIN = 32;
const POWER_UP_FADE_TICKS = 25;
const BODY_HEIGHT = 17;
const METER = { runnerHeight: 56, chaserHeight: -17, radius: 11.5 };
const BADGE_BOUNDS = [-28, -28, 56, 56] as const;

const strideFrame = (angle: number, facing: number, step: number, frames: number): number =>
  wrap(Math.floor((angle * facing) / step), frames);

function powerSprite(camera: Camera, kind: Power): Sprite {
  return camera.figure(kind, kind === 'fast' ? drawBolt : drawGoo, [-30, -41, 60, 47]);
}

function starSprite(camera: Camera): Sprite {
  return camera.figure('star', drawStar, [-16, -16, 32, 32]);
}

/** A ring that empties as `share` falls to 0. */
function drawMeter(camera: Camera, angle: number, height: number, share: number, color: string): void {
  const { ink } = camera.shell.theme.colors;
  camera.turned(camera.angle - angle, ({ context }) => {
    context.beginPath();
    context.arc(0, -PLANET_RADIUS - height, METER.radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
    context.lineCap = 'round';
    for (const [style, width] of [
      [ink, 5],
      [color, 2.4],
    ] as const) {
      context.strokeStyle = style;
      context.lineWidth = width;
      context.stroke();
    }
  });
}

function drawTrees(camera: Camera, { trees, runner }: Scene): void {
  for (const { angle } of trees) {
    const awake = Math.abs(shortWay(angle - runner.angle)) < TREE_WAKES_WITHIN;
    camera.stand(
      camera.figure(`tree ${awake}`, (pen, colors) => drawTree(pen, colors, awake), [-31, -57, 62, 63]),
      angle,
      0,
    );
  }
}

function drawPowerUps(camera: Camera, { powerUps, wobbleTime }: Scene): void {
  for (const { kind, angle, height, age } of powerUps) {
    const size = Math.min(1, age / POWER_UP_AGE.ripe, (POWER_UP_AGE.gone - age) / POWER_UP_FADE_TICKS);
    const wobble = 0.07 * Math.sin(wobbleTime / 130);
    camera.stand(powerSprite(camera, kind), angle, height, {
      scaleX: size * (1 + wobble),
      scaleY: size * (1 - wobble),
    });
  }
}

function drawChaserFigure(camera: Camera, scene: Scene): void {
  const { chaser, wobbleTime, caught } = scene;
  const { angle, facing, mood, keenness, velocity } = chaser;
  const look: ChaserLook = caught ? 'gloat' : mood === 'cut' ? 'lunge' : mood;
  const frame =
    velocity && !caught && mood !== 'tell' ? strideFrame(angle, facing, DEGREES_PER_FRAME.chaser, CHASE_FRAMES) : 1;
  const heat = look === 'lunge' ? 1 : Math.max(keenness / MAX_KEENNESS, Math.abs(velocity) / 2 - 0.8);
  if (heat > 0 && mood !== 'dazed') {
    const length = 0.6 + 0.55 * Math.min(1, heat) + 0.06 * Math.sin(wobbleTime / 45);
    camera.stand(camera.figure('tail', drawTail, [-69, -27, 70, 51]), angle, BODY_HEIGHT, {
      scaleX: facing * length,
      scaleY: 1,
    });
  }
  const sprite = camera.figure(`${look} ${frame}`, (pen, colors) => drawChaser(pen, colors, look, frame));
  const stretch = look === 'lunge' ? 0.12 : look === 'tell' ? -0.08 : 0.025 * Math.sin(wobbleTime / 160);
  camera.stand(sprite, angle, 0, { scaleX: facing * (1 + stretch), scaleY: 1 - stretch });
}

/** The tell, or how long a daze has left. Both are under the chaser's feet, where they are always on screen. */
function drawChaserSigns(camera: Camera, scene: Scene): void {
  const { stage, theme } = camera.shell;
  const { angle, mood, moodTicks } = scene.chaser;
  if (mood === 'tell') {
    const { x, y } = camera.locate(angle, PLANET_RADIUS - 22);
    const swell = 1.1 + 0.12 * Math.sin(scene.wobbleTime / 60);
    stage.stamp(camera.figure('alarm', drawAlarm, BADGE_BOUNDS), x, y, { scaleX: swell });
  } else if (mood === 'dazed' && !scene.outcome) {
    camera.stand(starSprite(camera), angle, METER.chaserHeight, { degrees: scene.wobbleTime / 3 });
    drawMeter(camera, angle, METER.chaserHeight, moodTicks / dazeTicks(scene), theme.colors.chaser);
  }
}

function poseOf({ airTicks, velocity, angle, facing }: Runner, hurt: boolean): RunnerPose {
  if (hurt) return 'hurt';
  if (airTicks) return airTicks < JUMP_TICKS / 2 ? 'rise' : 'fall';
  return velocity ? strideFrame(angle, facing, DEGREES_PER_FRAME.runner, RUN_FRAMES) : 'stand';
}

function drawRunnerFigure(camera: Camera, { runner, outcome, squash, wobbleTime }: Scene): void {
  const { angle, height, facing, airTicks, power, powerTicks } = runner;
  const { pictures, theme } = camera.shell;
  const pose = poseOf(runner, !!outcome);
  const picture = pictures.get('player');
  const sprite = picture
    ? camera.figure('picture', (pen) => pen.picture(picture, -26, -52, 52, 52))
    : camera.figure(`runner ${pose}`, (pen, colors) => drawRunner(pen, colors, pose), [-52, -80, 82, 84]);
  const breath = pose === 'stand' ? 0.03 * Math.sin(wobbleTime / 220) : 0;
  const stretch = airTicks ? 0.22 * clamp(1 - airTicks / 16, 0, 1) : breath - 0.28 * squash;
  camera.stand(sprite, angle, height, { scaleX: facing * (1 - stretch), scaleY: 1 + stretch });
  if (!power || outcome) return;
  camera.stand(powerSprite(camera, power), angle, METER.runnerHeight + height - 6.5, { scaleX: 0.62 });
  drawMeter(camera, angle, METER.runnerHeight + height, powerTicks / POWER_TICKS, theme.colors[power]);
}

/** Marks the hit, between the runner and the nearest thing to it. */
function drawHit(camera: Camera, { runner, chaser, trees, caught }: Scene): void {
  const ways = (caught ? [chaser] : trees).map(({ angle }) => shortWay(angle - runner.angle));
  const [way] = ways.sort((a, b) => Math.abs(a) - Math.abs(b));
  camera.stand(starSprite(camera), runner.angle + way / 2, runner.height + 2 * BODY_HEIGHT, {
    scaleX: 1.1,
    degrees: 15,
  });
}

export function drawFigures(camera: Camera, scene: Scene): void {
  drawTrees(camera, scene);
  drawPowerUps(camera, scene);
  drawChaserFigure(camera, scene);
  drawRunnerFigure(camera, scene);
  drawChaserSigns(camera, scene);
  if (scene.outcome) drawHit(camera, scene);
}
