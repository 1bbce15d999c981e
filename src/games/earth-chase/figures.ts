import { wrap } from '../../engine/geometry.js';
import type { Bounds, Sprite } from '../../shell/draw/stage.js';
import { CHASE_FRAMES, drawChaser, drawTail } from './art/chaser.js';
import { drawAlarm, drawBolt, drawGoo, drawStar, drawTree } from './art/props.js';
import { drawRunner, EARS, RUN_FRAMES } from './art/runner.js';
import type { Camera } from './camera.js';
import { POWER_TICKS, POWER_UP_AGE } from './rules.js';
import { dazeTicks, MAX_KEENNESS } from './rules/chaser.js';
import { JUMP_TICKS, shortWay, type EarthChaseState, type Power, type Runner } from './rules/world.js';

/** The degrees that each figure runs for one frame of its legs. Both divide a lap evenly. */
const DEGREES_PER_FRAME = { runner: 5, chaser: 7.5 };
const STANDING_FRAME = 1;
const TREE_WAKES_WITHIN = 32;
const POWER_UP_FADE_TICKS = 25;
/** The runner's signs are over its head, and the chaser's under its feet, where they are always on screen. */
const SIGN_HEIGHT = { runner: 44, chaser: -32 };
const ALARM_DISTANCE = 78;
const BODY_BOUNDS: Bounds = [-50, -80, 82, 84];

function powerSprite(camera: Camera, kind: Power): Sprite {
  return camera.figure(kind, kind === 'fast' ? drawBolt : drawGoo);
}

function drawProps(camera: Camera, { trees, runner, powerUps }: EarthChaseState, wobble: number): void {
  for (const { angle } of trees) {
    const awake = Math.abs(shortWay(angle - runner.angle)) < TREE_WAKES_WITHIN;
    camera.stand(
      camera.figure(`tree${awake}`, (pen, colors) => drawTree(pen, colors, awake)),
      angle,
      0,
    );
  }
  for (const { kind, angle, height, age } of powerUps) {
    const size = Math.min(1, age / POWER_UP_AGE.ripe, (POWER_UP_AGE.gone - age) / POWER_UP_FADE_TICKS);
    camera.stand(powerSprite(camera, kind), angle, height, size * (1 + wobble), size * (1 - wobble));
  }
}

function drawChaserFigure(camera: Camera, state: EarthChaseState, wobble: number): void {
  const { angle, facing, mood, moodTicks, keenness, velocity } = state.chaser;
  const frame = velocity ? wrap(Math.floor((angle * facing) / DEGREES_PER_FRAME.chaser), CHASE_FRAMES) : STANDING_FRAME;
  const heat = Math.max(keenness / MAX_KEENNESS, Math.abs(velocity) / 2 - 0.8);
  if (heat > 0 && mood !== 'dazed')
    camera.stand(camera.figure('tail', drawTail, [-70, -56, 70, 52]), angle, 0, facing * (0.7 + heat / 2 + wobble), 1);
  const sprite = camera.figure(
    `chaser${mood}${frame}`,
    (pen, colors) => drawChaser(pen, colors, mood, frame),
    BODY_BOUNDS,
  );
  const stretch = mood === 'lunge' ? 0.12 : wobble / 2;
  camera.stand(sprite, angle, 0, facing * (1 + stretch), 1 - stretch);
  if (mood === 'tell')
    camera.place(camera.figure('alarm', drawAlarm, [-32, -32, 64, 64]), angle - camera.top, ALARM_DISTANCE);
  // This star shrinks as the chaser recovers.
  if (mood === 'dazed')
    camera.stand(camera.figure('star', drawStar), angle, SIGN_HEIGHT.chaser, 0.3 + moodTicks / dazeTicks(state));
}

function earsOf({ airTicks, velocity }: Runner): number {
  if (airTicks) return airTicks < JUMP_TICKS / 2 ? EARS.rise : EARS.fall;
  return velocity ? EARS.run : EARS.stand;
}

function drawRunnerFigure(camera: Camera, { runner, outcome }: EarthChaseState, wobble: number, squash: number): void {
  const { angle, height, facing, velocity, airTicks, power, powerTicks } = runner;
  const running = velocity && !airTicks;
  const frame = running ? wrap(Math.floor((angle * facing) / DEGREES_PER_FRAME.runner), RUN_FRAMES) : STANDING_FRAME;
  const ears = outcome ? EARS.hurt : earsOf(runner);
  const picture = camera.shell.pictures.get('player');
  const sprite = camera.figure(
    `runner${ears} ${frame}`,
    (pen, colors) => (picture ? pen.picture(picture, -26, -52, 52, 52) : drawRunner(pen, colors, frame, ears)),
    BODY_BOUNDS,
  );
  const stretch = airTicks ? Math.max(0, 0.22 - airTicks / 70) : wobble / 3 - 0.28 * squash;
  camera.stand(sprite, angle, height, facing * (1 - stretch), 1 + stretch);
  if (outcome) camera.stand(camera.figure('star', drawStar), angle, height + 28);
  // This sign shrinks as the power wears off.
  else if (power)
    camera.stand(
      powerSprite(camera, power),
      angle,
      height + SIGN_HEIGHT.runner,
      0.4 + (0.45 * powerTicks) / POWER_TICKS,
    );
}

/** `wobble` swings a little either side of 0. `squash` goes from 1, as the runner lands, to 0. */
export function drawFigures(camera: Camera, state: EarthChaseState, wobble: number, squash: number): void {
  drawProps(camera, state, wobble);
  drawChaserFigure(camera, state, wobble);
  drawRunnerFigure(camera, state, wobble, squash);
}
