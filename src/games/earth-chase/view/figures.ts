import { clamp, wrap } from '../../../engine/geometry.js';
import type { Bounds } from '../../../kit.js';
import { CHASE_FRAMES, drawChaser, drawTail, type ChaserLook } from '../art/chaser.js';
import { drawTree } from '../art/props.js';
import { drawRunner, RUN_FRAMES, type RunnerPose } from '../art/runner.js';
import { MAX_KEENNESS } from '../rules/chaser.js';
import { POWER_UP_AGE } from '../rules/index.js';
import { JUMP_TICKS, shortWay } from '../rules/world.js';
import type { Camera } from './camera.js';
import type { Moment } from './moment.js';
import { drawShield, drawSigns, powerSprite } from './signs.js';

/** The degrees that each figure runs for one frame of its legs. Both divide a lap evenly. */
const DEGREES_PER_FRAME = { runner: 5, chaser: 7.5 };
const CHASER_STANDING_FRAME = 1;
const TREE_WAKES_WITHIN = 32;
const POWER_UP_FADE_TICKS = 25;
const TAIL_HEIGHT = 17;
const JUMP_STRETCH_TICKS = 16;

const TREE_BOUNDS: Bounds = [-31, -57, 62, 63];
const TAIL_BOUNDS: Bounds = [-69, -27, 70, 51];
const CHASER_BOUNDS: Bounds = [-44, -80, 82, 86];
const RUNNER_BOUNDS: Bounds = [-52, -84, 88, 88];

/** Legs move with the ground covered, so that feet never slide. */
function stride({ angle, facing }: { angle: number; facing: number }, degreesPerFrame: number): number {
  return Math.floor((angle * facing) / degreesPerFrame);
}

function drawTrees(camera: Camera, { trees, runner }: Moment): void {
  for (const { angle } of trees) {
    const awake = Math.abs(shortWay(angle - runner.angle)) < TREE_WAKES_WITHIN;
    const sprite =
      camera.ownFigure('tree', +awake) ??
      camera.figure(`tree ${awake}`, TREE_BOUNDS, (pen, colors) => drawTree(pen, colors, awake));
    camera.stand(sprite, angle, 0);
  }
}

function drawPowerUps(camera: Camera, { powerUps, wobbleTime }: Moment): void {
  const wobble = 0.07 * Math.sin(wobbleTime / 130);
  for (const { kind, angle, height, age } of powerUps) {
    const size = Math.min(1, age / POWER_UP_AGE.ripe, (POWER_UP_AGE.gone - age) / POWER_UP_FADE_TICKS);
    const pose = { scaleX: size * (1 + wobble), scaleY: size * (1 - wobble) };
    camera.stand(powerSprite(camera, kind), angle, height, pose);
  }
}

function lookOf({ caught, chaser }: Moment): ChaserLook {
  if (caught) return 'gloat';
  return chaser.mood === 'cut' ? 'lunge' : chaser.mood;
}

/** The tail is as long as the chaser is keen or fast. */
function drawChaserTail(camera: Camera, moment: Moment): void {
  const { angle, facing, mood, keenness, velocity } = moment.chaser;
  const heat = lookOf(moment) === 'lunge' ? 1 : Math.max(keenness / MAX_KEENNESS, Math.abs(velocity) / 2 - 0.8);
  if (heat <= 0 || mood === 'dazed') return;
  const flicker = 0.06 * Math.sin(moment.wobbleTime / 45);
  const length = 0.6 + 0.55 * Math.min(1, heat) + flicker;
  const sprite = camera.figure('tail', TAIL_BOUNDS, drawTail);
  camera.stand(sprite, angle, TAIL_HEIGHT, { scaleX: facing * length, scaleY: 1 });
}

/** How much longer, and lower, the chaser is than at rest. */
function chaserStretch(look: ChaserLook, wobbleTime: number): number {
  if (look === 'lunge') return 0.12;
  if (look === 'lurk') return 0.2;
  if (look === 'tell') return -0.08;
  return 0.025 * Math.sin(wobbleTime / 160);
}

function drawChaserFigure(camera: Camera, moment: Moment): void {
  const { chaser, wobbleTime } = moment;
  const look = lookOf(moment);
  const running = chaser.velocity !== 0 && look !== 'gloat' && look !== 'tell';
  const step = running ? stride(chaser, DEGREES_PER_FRAME.chaser) : 0;
  const frame = running ? wrap(step, CHASE_FRAMES) : CHASER_STANDING_FRAME;
  const sprite =
    camera.ownFigure('chaser', step) ??
    camera.figure(`chaser ${look} ${frame}`, CHASER_BOUNDS, (pen, colors) => drawChaser(pen, colors, look, frame));
  const stretch = chaserStretch(look, wobbleTime);
  camera.stand(sprite, chaser.angle, 0, { scaleX: chaser.facing * (1 + stretch), scaleY: 1 - stretch });
}

function poseOf({ runner, outcome }: Moment): RunnerPose {
  if (outcome) return 'hurt';
  if (runner.airTicks) return runner.airTicks < JUMP_TICKS / 2 ? 'rise' : 'fall';
  return runner.velocity ? wrap(stride(runner, DEGREES_PER_FRAME.runner), RUN_FRAMES) : 'stand';
}

/** How much taller, and thinner, the runner is than at rest. */
function runnerStretch(pose: RunnerPose, { runner, squash, wobbleTime }: Moment): number {
  if (runner.airTicks) return 0.22 * clamp(1 - runner.airTicks / JUMP_STRETCH_TICKS, 0, 1);
  const breath = pose === 'stand' ? 0.03 * Math.sin(wobbleTime / 220) : 0;
  return breath - 0.28 * squash;
}

function drawRunnerFigure(camera: Camera, moment: Moment): void {
  const { angle, height, facing } = moment.runner;
  const pose = poseOf(moment);
  const step = typeof pose === 'number' ? stride(moment.runner, DEGREES_PER_FRAME.runner) : 0;
  const sprite =
    camera.ownFigure('player', step) ??
    camera.figure(`runner ${pose}`, RUNNER_BOUNDS, (pen, colors) => drawRunner(pen, colors, pose, camera.scene.look));
  const stretch = runnerStretch(pose, moment);
  camera.stand(sprite, angle, height, { scaleX: facing * (1 - stretch), scaleY: 1 + stretch });
}

export function drawFigures(camera: Camera, moment: Moment): void {
  drawShield(camera, moment);
  drawTrees(camera, moment);
  drawPowerUps(camera, moment);
  if (!camera.scene.pictures.get('chaser')) drawChaserTail(camera, moment);
  drawChaserFigure(camera, moment);
  drawRunnerFigure(camera, moment);
  drawSigns(camera, moment);
}
