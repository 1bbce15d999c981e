import type { Sounds } from '../../../kit.js';

/** By the type of the event that each answers. */
export const sounds: Sounds = {
  cut: [{ from: 300, to: 160, ms: 120 }],
  perfect: [{ from: 660, to: 1320, ms: 200, wave: 'sine' }],
  miss: [{ from: 420, to: 70, ms: 500, wave: 'square', volume: 0.2 }],
};
