import type { Sounds } from '../../../kit.js';

export const sounds: Sounds = {
  hop: [
    { from: 330, to: 620, ms: 110, volume: 0.4 },
    { from: 900, to: 2400, ms: 70, wave: 'noise', volume: 0.15 },
  ],
  score: [
    { from: 880, ms: 90, wave: 'sine' },
    { from: 1320, ms: 220, wave: 'sine', delayMs: 70 },
  ],
  crash: [
    { from: 1800, to: 200, ms: 160, wave: 'noise', volume: 0.8 },
    { from: 420, to: 90, ms: 380, wave: 'square', volume: 0.2 },
  ],
  splash: [{ from: 3200, to: 400, ms: 420, wave: 'noise' }],
  /** The next gap: the higher it is, the higher the note. */
  gapCue: [{ from: 440, ms: 260, wave: 'square', volume: 0.2, delayMs: 160 }],
  /** The bird is about to drop below that gap. */
  hopCue: [{ from: 1500, ms: 45, wave: 'square', volume: 0.25 }],
};
