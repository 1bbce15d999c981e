import type { Random } from '../../../engine/random.js';
import type { Difficulty } from '../../../engine/rules.js';

/** Each pair is the value before the ramp and after it. */
export interface Tuning {
  speed: [number, number];
  /** The fewest ticks between enemies. At 38, the latest jump over one snail still leaves nine ticks for the next. */
  spacing: [number, number];
  /** Up to this many ticks are added at random, so that no rhythm works. */
  scatter: [number, number];
}

/** All that differs between the revisions of the rules. */
export interface Revision {
  revision: number;
  tuning: Record<Difficulty, Tuning>;
  firstEnemyTick(tuning: Tuning, random: Random): number;
}
