import { clamp, wrap, type Point } from '../../../engine/geometry.js';
import { cos, sin } from '../../../engine/trig.js';
import { FLOOR_Y, type Ball, type BbTanState, type Block } from './state.js';
import { createLeg, fillGrid, follow, sweep } from './sweep.js';

const BALL_SPEED = 0.3;
/** In degrees from +x. A flatter shot would take an age to climb. */
export const MIN_ANGLE = 5;
export const MAX_ANGLE = 180 - MIN_ANGLE;
/** Longer than any straight flight across the field, in ticks. */
const FAR = 100;

/** The allowed angle nearest to any angle at all. Straight down counts as the right-hand side. */
export function limitAngle(degrees: number): number {
  return clamp(degrees >= 0 && degrees <= 180 ? degrees : wrap(degrees + 90, 360) - 90, MIN_ANGLE, MAX_ANGLE);
}

export function launchVelocity(degrees: number): { vx: number; vy: number } {
  const angle = limitAngle(degrees);
  return { vx: cos(angle) * BALL_SPEED, vy: -sin(angle) * BALL_SPEED };
}

/** Where a ball's centre is as it bounces, and the block that it hits there, if any. */
export interface Bounce extends Point {
  block: Block | null;
}

/** The first `count` bounces of a shot, or fewer if it lands, as if no block broke. Changes nothing. */
export function traceShot(state: BbTanState, degrees: number, count: number): Bounce[] {
  const grid = fillGrid([], state.blocks);
  const { vx, vy } = launchVelocity(degrees);
  const ball: Ball = { x: state.launchpadX, y: FLOOR_Y, vx, vy, straight: 0 };
  const leg = createLeg();
  const bounces: Bounce[] = [];
  while (bounces.length < count && leg.end !== 'floor') {
    leg.time = FAR;
    sweep(ball, grid, leg);
    follow(ball, leg);
    bounces.push({ x: ball.x, y: ball.y, block: leg.block });
  }
  return bounces;
}
