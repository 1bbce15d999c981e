// What the computer's chaser knows from revision 2 on. A chaser that only ever runs at the runner can be dodged by a
// rhythm. This one spoils a jump that flies straight by heading for its end, and one that turns back by lying in wait.
import { clamp } from '../../../engine/geometry.js';
import { draw, drawBetween } from '../../../engine/random.js';
import { JUMP_TICKS, RUN_SPEED, shortWay, TICKS_PER_SECOND, type EarthChaseState, type Wits } from './world.js';

/** Where the runner has a shield, the chaser is patient for as long as that lasts. */
const PATIENCE_TICKS = 4 * TICKS_PER_SECOND;
/** A daze lasts at least this share of its full length. */
const SHORTEST_DAZE = 0.5;
/** Once it has been jumped over, its next trick is due within this many ticks. */
const REVENGE_TICKS = { min: 90, max: 180 };
const LURK = { chance: 0.5, minTicks: 120, maxTicks: 240 };
/** Degrees from its lair: where it begins to brake, and where it is near enough. */
const LAIR = { braking: 20, reached: 2 };
/** The runner is low enough to be caught this many ticks before it lands. */
const LOW_TICKS = 4;

export function createWits(): Wits {
  return { wary: false, lair: 0 };
}

/** The share that is left of the opening, in which the chaser moves only while the runner does. */
export function patienceLeft({ chaser, ticks, shieldTicks }: EarthChaseState): number {
  return chaser.wits ? Math.max(0, 1 - ticks / (shieldTicks ?? PATIENCE_TICKS)) : 0;
}

/** Call it as a daze begins. */
export function learnFromJump({ chaser, random }: EarthChaseState, wits: Wits): void {
  wits.wary = true;
  chaser.moodTicks = drawBetween(random, Math.ceil(SHORTEST_DAZE * chaser.moodTicks), chaser.moodTicks);
  chaser.restTicks = Math.min(chaser.restTicks, drawBetween(random, REVENGE_TICKS.min, REVENGE_TICKS.max));
}

/** How long it lies in wait after a daze, or 0 if it does not. */
export function drawLurkTicks({ random }: EarthChaseState): number {
  return draw(random) < LURK.chance ? drawBetween(random, LURK.minTicks, LURK.maxTicks) : 0;
}

export function noteTakeOff({ chaser, runner }: EarthChaseState, wits: Wits): void {
  if (runner.airTicks === 1 && chaser.mood !== 'lurk') wits.lair = runner.angle;
}

/** The share of its top speed that takes it to its lair and stops it there, clockwise. */
export function effortToLair({ chaser }: EarthChaseState, { lair }: Wits): number {
  const way = shortWay(lair - chaser.angle);
  return Math.abs(way) < LAIR.reached ? 0 : clamp(way / LAIR.braking, -1, 1);
}

/** The same, to be `toLanding` degrees on as the runner comes down, with `vigour` of its speed. */
export function effortToLanding({ runner }: EarthChaseState, toLanding: number, vigour: number): number {
  const ticks = Math.max(1, JUMP_TICKS - runner.airTicks - LOW_TICKS);
  return clamp(toLanding / ticks / RUN_SPEED / vigour, -1, 1);
}
