import { wrap } from '../../../engine/geometry.js';
import type { Random } from '../../../engine/random.js';
import type { BaseState, Difficulty } from '../../../engine/rules.js';
import { cos } from '../../../engine/trig.js';

// Angles are degrees clockwise on the planet, above -180 and up to 180. Heights are px above the surface.
// Velocities are for one tick.
export const TICKS_PER_SECOND = 60;
export const PLANET_RADIUS = 100;
/** The runner, the chaser, trees and power-ups are all circles of this radius. */
export const BODY_RADIUS = 10;
export const RUN_SPEED = 100 / TICKS_PER_SECOND;

export const JUMP_TICKS = 49;
const JUMP_HEIGHT = 83;
/** In degrees. Most things are further off than this, which spares them a cosine. */
const NEVER_TOUCH_BEYOND = 11;

export type Power = 'fast' | 'slow';

/** What the chaser is doing. A player's only ever chases or is dazed. */
export type Mood = 'chase' | 'tell' | 'cut' | 'lunge' | 'dazed' | 'lurk';

export interface Runner {
  angle: number;
  height: number;
  velocity: number;
  /** The ticks since it left the ground, or 0 on the ground. */
  airTicks: number;
  /** The ticks for which a jump pressed in the air is still remembered. */
  jumpWish: number;
  jumpHeld: boolean;
  /** 1 is clockwise, -1 the other way. */
  facing: number;
  power: Power | null;
  powerTicks: number;
}

export interface Wits {
  /** Whether it has been jumped over, or has bounced off the shield. From then on it heads for where a jump will end. */
  wary: boolean;
  /** Where it would lie in wait: the angle of the runner's last take-off. */
  lair: number;
}

export interface Tuning {
  /** The ticks from one step of keenness to the next. */
  keenTicks: number;
  /** The mean ticks of plain chasing between tricks, before the chaser grows keener. */
  restTicks: number;
}

/** All that differs between the revisions of the rules. */
export interface Revision {
  revision: number;
  tuning: Record<Difficulty, Tuning>;
  createWits?: () => Wits;
  shieldTicks?: number;
}

export interface Chaser {
  angle: number;
  velocity: number;
  /** The way that it wants to go, which momentum may not yet allow. */
  facing: number;
  /** Its top speed before it grows keener, as a multiple of the runner's. */
  speed: number;
  /** From 0, one more every few seconds. */
  keenness: number;
  mood: Mood;
  /** The ticks until the mood ends. Chasing has no end. */
  moodTicks: number;
  /** The ticks until the computer's next trick is due. */
  restTicks: number;
  /** Whether the last tell was for a lunge, not a cut. */
  feinting: boolean;
  /** Only the computer's has them, from revision 2 on. */
  wits?: Wits;
}

export interface PowerUp {
  kind: Power;
  angle: number;
  height: number;
  age: number;
}

export interface EarthChaseState extends BaseState {
  difficulty: Difficulty;
  players: number;
  random: Random;
  ticks: number;
  /** Whether it was the chaser, not a tree, that ended the run. */
  caught: boolean;
  runner: Runner;
  chaser: Chaser;
  trees: { angle: number }[];
  powerUps: PowerUp[];
  /** The tick on which the next power-up appears. */
  powerUpDue: number;
  /** From revision 3 on: the ticks at the start of the run in which nothing ends it. */
  shieldTicks?: number;
}

/** The same direction, above -180 and up to 180. Of `to - from`, it is the shorter way round. */
export function shortWay(degrees: number): number {
  return 180 - wrap(180 - degrees, 360);
}

/** Whether the runner's circle overlaps another, by the law of cosines. */
export function touches(runner: Runner, angle: number, height = 0): boolean {
  if (Math.abs(shortWay(angle - runner.angle)) > NEVER_TOUCH_BEYOND) return false;
  const a = PLANET_RADIUS + BODY_RADIUS + runner.height;
  const b = PLANET_RADIUS + BODY_RADIUS + height;
  return a * a + b * b - 2 * a * b * cos(angle - runner.angle) < 4 * BODY_RADIUS * BODY_RADIUS;
}

/** The height of a jump after so many ticks: a parabola. */
export function jumpHeight(airTicks: number): number {
  return (4 * JUMP_HEIGHT * airTicks * (JUMP_TICKS - airTicks)) / (JUMP_TICKS * JUMP_TICKS);
}
