import type { Tone } from '../../shell/sound.js';

export const HOP: Tone[] = [
  { from: 330, to: 620, ms: 110, volume: 0.4 },
  { from: 900, to: 2400, ms: 70, wave: 'noise', volume: 0.15 },
];
export const POINT: Tone[] = [
  { from: 880, ms: 90, wave: 'sine' },
  { from: 1320, ms: 220, wave: 'sine', delayMs: 70 },
];
export const CRASH: Tone[] = [
  { from: 1800, to: 200, ms: 160, wave: 'noise', volume: 0.8 },
  { from: 420, to: 90, ms: 380, wave: 'square', volume: 0.2 },
];
export const SPLASH: Tone[] = [{ from: 3200, to: 400, ms: 420, wave: 'noise' }];

/** The next gap: the higher it is, the higher the note. */
export const GAP_CUE: Tone[] = [{ from: 440, ms: 260, wave: 'square', volume: 0.2, delayMs: 160 }];
/** The bird is about to drop below that gap. */
export const HOP_CUE: Tone[] = [{ from: 1500, ms: 45, wave: 'square', volume: 0.25 }];
