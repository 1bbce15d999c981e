import { arpeggio, type Tone } from '../../shell/sound.js';

export const AIM: Tone[] = [{ from: 900, ms: 18, wave: 'sine', volume: 0.12 }];
export const RELEASE: Tone[] = [{ from: 220, to: 420, ms: 60, wave: 'sine', volume: 0.3 }];
export const HIT: Tone[] = [{ from: 392, ms: 150, wave: 'sine', volume: 0.45 }];
export const BREAK: Tone[] = [
  { from: 784, ms: 260, volume: 0.4 },
  { from: 5000, to: 900, ms: 90, wave: 'noise', volume: 0.3 },
];
export const SPLASH: Tone[] = [{ from: 260, to: 640, ms: 70, wave: 'sine', volume: 0.25 }];
export const COLLECT: Tone[] = arpeggio([784, 1175], 55);
export const RECALL: Tone[] = [{ from: 3000, to: 300, ms: 300, wave: 'noise' }];
export const DROP: Tone[] = [{ from: 150, to: 70, ms: 160, delayMs: 150, volume: 0.7 }];
export const CRASH: Tone[] = [
  { from: 1800, to: 120, ms: 600, wave: 'noise', volume: 0.7 },
  ...arpeggio([392, 330, 262, 196], 130),
];

/** A major pentatonic scale, up and down again: any of its notes sound well together, however many balls play it. */
const MELODY = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2, 9 / 4, 5 / 2, 3, 10 / 3, 3, 5 / 2, 9 / 4, 2, 5 / 3, 3 / 2];

/** The pitch of a round's `count`th note. */
export function noteOf(count: number): number {
  return MELODY[count % MELODY.length];
}
