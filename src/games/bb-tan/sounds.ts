import { arpeggio, type Tone } from '../../shell/sound.js';

export const AIM: Tone[] = [{ from: 900, ms: 18, wave: 'sine', volume: 0.1 }];
export const RELEASE: Tone[] = [{ from: 220, to: 420, ms: 60, wave: 'sine', volume: 0.3 }];
export const HIT: Tone[] = [{ from: 392, ms: 150, wave: 'sine' }];
export const BREAK: Tone[] = [
  { from: 784, ms: 260, volume: 0.4 },
  { from: 5000, to: 900, ms: 90, wave: 'noise', volume: 0.3 },
];
export const SPLASH: Tone[] = [{ from: 260, to: 640, ms: 70, wave: 'sine', volume: 0.3 }];
export const COLLECT: Tone[] = arpeggio([784, 1175], 55);
export const RECALL: Tone[] = [{ from: 3000, to: 300, ms: 300, wave: 'noise' }];
export const DROP: Tone[] = [{ from: 150, to: 70, ms: 150, delayMs: 150 }];
export const CRASH: Tone[] = [...RECALL, ...arpeggio([392, 330, 262, 196], 130)];

/** A major pentatonic scale, up and down again: any of its notes sound well together, however many balls play it. */
const MELODY = [24, 27, 30, 36, 40, 48, 54, 60, 72, 60, 54, 48, 40, 36, 30, 27];

/** The pitch of a round's `count`th note. */
export function noteOf(count: number): number {
  return MELODY[count % MELODY.length] / MELODY[0];
}
