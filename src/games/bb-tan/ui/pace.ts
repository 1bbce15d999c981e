import { clamp } from '../../../engine/geometry.js';
import type { BbTanState } from '../rules/state.js';

/** A round plays at its natural speed for this many ticks, then gains one more multiple every `TICKS_PER_GAIN`. */
const NATURAL_TICKS = 270;
const TICKS_PER_GAIN = 180;
const FAST_FORWARD = 3;
const MAX_PACE = 8;

/** How many times faster than real time a round is shown. This is no rule: it changes no result. */
export function paceOf({ aiming, volley }: BbTanState, fastForward: boolean): number {
  if (aiming) return 1;
  const natural = Math.max(1, 1 + (volley.ticks - NATURAL_TICKS) / TICKS_PER_GAIN);
  return clamp(natural * (fastForward ? FAST_FORWARD : 1), 1, MAX_PACE);
}
