import { arpeggio, type Sounds, type GameSound, type Tone } from '../../../kit.js';
import { shortWay, type EarthChaseState } from '../rules/world.js';

const THUD: Tone = { from: 900, to: 120, ms: 220, wave: 'noise', volume: 0.7 };

/** By the type of the event that each answers. */
export const sounds: Sounds = {
  jump: [{ from: 300, to: 720, ms: 140, volume: 0.4 }],
  land: [{ from: 500, to: 150, ms: 60, wave: 'noise', volume: 0.3 }],
  tell: [0, 130].map((delayMs) => ({ from: 740, to: 990, ms: 100, wave: 'square', volume: 0.18, delayMs })),
  cut: [{ from: 2600, to: 500, ms: 300, wave: 'noise', volume: 0.35 }],
  lunge: [{ from: 90, to: 210, ms: 380, wave: 'sawtooth', volume: 0.3 }],
  lurk: [{ from: 196, to: 131, ms: 260, wave: 'sine', volume: 0.4 }],
  keener: [
    { from: 110, to: 80, ms: 200, wave: 'sawtooth', volume: 0.3 },
    { from: 148, to: 80, ms: 200, wave: 'sawtooth', volume: 0.3, delayMs: 150 },
  ],
  dazed: arpeggio([1175, 988, 1319, 1568], 55),
  fast: arpeggio([523, 784, 1047, 1568], 45),
  powerUp: [{ from: 880, to: 1320, ms: 120, wave: 'sine', volume: 0.2 }],
  slow: [{ from: 420, to: 90, ms: 450, wave: 'sine', volume: 0.7 }],
  crash: [THUD, { from: 330, to: 70, ms: 480 }],
  caught: [
    THUD,
    ...[0, 140, 280].map((delayMs): Tone => ({ from: 200, to: 70, ms: 120, wave: 'square', volume: 0.3, delayMs })),
  ],
  milestone: arpeggio([784, 1047], 80),
  // High for a tree ahead, lower for the chaser ahead, and lowest for the chaser behind.
  treeCue: [{ from: 1250, ms: 70, wave: 'sine' }],
  chaserAheadCue: [{ from: 300, to: 520, ms: 160, wave: 'square', volume: 0.25 }],
  chaserBehindCue: [{ from: 170, to: 130, ms: 160, wave: 'square', volume: 0.3 }],
};

/** The sounds of the events that have none under their own names. */
export const SOUND_OF: Record<string, string | undefined> = {
  'power-up': 'powerUp',
  bump: 'land',
  repel: 'cut',
  'shield-gone': 'keener',
};

/** In degrees. A jump a quarter of a second after the cue for a tree clears that tree. */
const CUE_WITHIN = { tree: 66, chaserAhead: 115, chaserBehind: 42 };
const AHEAD = 1;
const BEHIND = -1;

/** Optional sounds for what is coming, each played once as its danger comes near. */
export class Cues {
  #near: string[] = [];

  listen(sound: GameSound, { runner, chaser, trees }: EarthChaseState): void {
    const near: string[] = [];
    const check = (cue: keyof typeof CUE_WITHIN, angle: number, side: number, name: string = cue): void => {
      const distance = shortWay(angle - runner.angle) * runner.facing * side;
      if (distance <= 0 || distance > CUE_WITHIN[cue]) return;
      if (!this.#near.includes(name)) sound.play(`${cue}Cue`);
      near.push(name);
    };
    for (const { angle } of trees) check('tree', angle, AHEAD, `tree ${angle}`);
    check('chaserAhead', chaser.angle, AHEAD);
    check('chaserBehind', chaser.angle, BEHIND);
    this.#near = near;
  }
}
