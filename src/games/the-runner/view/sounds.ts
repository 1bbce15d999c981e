import { arpeggio, type Sounds } from '../../../kit.js';

/** By the type of the event that they answer. */
export const sounds: Sounds = {
  jump: [{ from: 260, to: 640, ms: 150, volume: 0.45 }],
  land: [{ from: 150, to: 70, ms: 80, wave: 'sine' }],
  duck: [{ from: 2600, to: 700, ms: 150, wave: 'noise', volume: 0.25 }],
  dive: [{ from: 700, to: 180, ms: 130, volume: 0.35 }],
  pass: [{ from: 1175, ms: 70, wave: 'sine', volume: 0.12 }],
  milestone: arpeggio([784, 988, 1319], 70),
  crash: [
    { from: 1400, to: 160, ms: 180, wave: 'noise', volume: 0.8 },
    { from: 330, to: 70, ms: 420, wave: 'square', volume: 0.2 },
  ],
  // What is coming, in time to act on it: two rising beeps to jump, and a falling buzz to duck.
  snailCue: [
    { from: 880, ms: 60, wave: 'square', volume: 0.25 },
    { from: 1320, ms: 90, wave: 'square', volume: 0.25, delayMs: 60 },
  ],
  flyCue: [{ from: 240, to: 140, ms: 400, wave: 'sawtooth', volume: 0.6 }],
};
