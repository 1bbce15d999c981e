import { arpeggio, type Tone } from '../../shell/sound.js';

const THUD: Tone[] = [{ from: 150, to: 50, ms: 160, volume: 0.8 }];
const BOING: Tone[] = [{ from: 140, to: 620, ms: 220, wave: 'sine' }];

/** By the type of the rules' event. */
export const SOUNDS: Record<string, Tone[]> = {
  aim: [{ from: 400, ms: 20, volume: 0.15 }],
  launch: [...BOING, { from: 900, to: 1600, ms: 200, volume: 0.25, delayMs: 80 }],
  pig: [
    { from: 330, to: 190, ms: 110, wave: 'sawtooth' },
    { from: 420, to: 900, ms: 240, wave: 'sawtooth', volume: 0.3, delayMs: 100 },
  ],
  crate: [...THUD, { from: 2400, to: 500, ms: 160, wave: 'noise' }],
  bomb: [...THUD, { from: 1200, to: 60, ms: 700, wave: 'noise', volume: 1 }],
  stone: [...THUD, { from: 1300, ms: 60 }],
  ground: THUD,
  bounce: BOING,
  spring: BOING,
  split: arpeggio([880, 1109, 1319], 40),
  won: arpeggio([392, 523, 659, 784], 110),
  lost: arpeggio([311, 277, 208], 160),
};
