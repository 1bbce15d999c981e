import { arpeggio, type Sounds, type Tone } from '../../../kit.js';

const WHOOSH: Tone = { from: 3000, to: 300, ms: 300, wave: 'noise' };

export const sounds: Sounds = {
  aim: [{ from: 900, ms: 18, wave: 'sine', volume: 0.1 }],
  launch: [{ from: 220, to: 420, ms: 60, wave: 'sine', volume: 0.3 }],
  hit: [{ from: 392, ms: 150, wave: 'sine' }],
  break: [
    { from: 784, ms: 260, volume: 0.4 },
    { from: 5000, to: 900, ms: 90, wave: 'noise', volume: 0.3 },
  ],
  splash: [{ from: 260, to: 640, ms: 70, wave: 'sine', volume: 0.3 }],
  collect: arpeggio([784, 1175], 55),
  recall: [WHOOSH],
  round: [{ from: 150, to: 70, ms: 150, delayMs: 150 }],
  crash: [WHOOSH, ...arpeggio([392, 330, 262, 196], 130)],
};

/** A major pentatonic scale, up and down again: any of its notes sound well together, however many balls play it. */
const MELODY = [24, 27, 30, 36, 40, 48, 54, 60, 72, 60, 54, 48, 40, 36, 30, 27];

/** The pitch of a round's `count`th note. */
export function noteOf(count: number): number {
  return MELODY[count % MELODY.length] / MELODY[0];
}
