import { arpeggio, type Sounds, type Tone } from '../../../kit.js';

const THUD: Tone[] = [{ from: 150, to: 50, ms: 160, volume: 0.8 }];
const BOING: Tone[] = [{ from: 140, to: 620, ms: 220, wave: 'sine' }];

/** By the type of the rules' event. */
export const sounds: Sounds = {
  aim: [{ from: 400, ms: 20, volume: 0.15 }],
  launch: [...BOING, { from: 900, to: 1600, ms: 200, volume: 0.25, delayMs: 80 }],
  pig: [
    { from: 330, to: 190, ms: 110, wave: 'sawtooth' },
    { from: 420, to: 900, ms: 240, wave: 'sawtooth', volume: 0.3, delayMs: 100 },
  ],
  crate: [...THUD, { from: 2400, to: 500, ms: 160, wave: 'noise' }],
  bomb: [...THUD, { from: 1200, to: 60, ms: 700, wave: 'noise', volume: 1 }],
  stone: [...THUD, { from: 1300, ms: 60 }],
  fall: [{ from: 1100, to: 420, ms: 520, wave: 'sine', volume: 0.2 }],
  land: [
    { from: 120, to: 34, ms: 320, volume: 1 },
    { from: 700, to: 90, ms: 260, wave: 'noise', volume: 0.7 },
  ],
  squash: [{ from: 1500, to: 200, ms: 120, wave: 'square', volume: 0.25 }],
  ground: THUD,
  bounce: BOING,
  spring: BOING,
  split: arpeggio([880, 1109, 1319], 40),
  won: arpeggio([392, 523, 659, 784], 110),
  lost: arpeggio([311, 277, 208], 160),
};
