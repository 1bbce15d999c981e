import { arpeggio, type Sound, type Tone } from '../../shell/sound.js';
import { shortWay, type EarthChaseState } from './rules/world.js';

const GROWL: Tone[] = [{ from: 90, to: 210, ms: 380, wave: 'sawtooth', volume: 0.3 }];
const THUD: Tone[] = [
  { from: 900, to: 120, ms: 220, wave: 'noise', volume: 0.7 },
  { from: 330, to: 70, ms: 480 },
];

/** By the type of the event that each answers. */
export const SOUNDS: Record<string, Tone[] | undefined> = {
  jump: [{ from: 300, to: 720, ms: 140 }],
  land: [{ from: 500, to: 150, ms: 60, wave: 'noise', volume: 0.3 }],
  tell: arpeggio([740, 990, 740, 990], 70),
  cut: [{ from: 2600, to: 500, ms: 300, wave: 'noise', volume: 0.3 }],
  lunge: GROWL,
  keener: GROWL,
  dazed: arpeggio([1175, 988, 1319, 1568], 55),
  fast: arpeggio([523, 784, 1047, 1568], 45),
  slow: [{ from: 420, to: 90, ms: 450, volume: 0.7 }],
  crash: THUD,
  caught: THUD,
};
export const MILESTONE = arpeggio([784, 1047], 80);

const CUE: Tone[] = [{ from: 150, ms: 90, wave: 'square', volume: 0.3 }];

/** Optional sounds for what is coming: high for a tree ahead, lower for the chaser ahead, lowest for it behind. */
export class Cues {
  #near: boolean[] = [];

  listen(sound: Sound, { runner, chaser, trees }: EarthChaseState): void {
    let danger = 0;
    /** Sounds once, as something comes within `reach` degrees ahead, or behind if that is negative. */
    const watch = (angle: number, reach: number, pitch: number): void => {
      const share = (shortWay(angle - runner.angle) * runner.facing) / reach;
      const near = share > 0 && share < 1;
      if (near && !this.#near[danger]) sound.play(CUE, pitch);
      this.#near[danger++] = near;
    };
    // A jump a quarter of a second after this cue clears the tree.
    for (const { angle } of trees) watch(angle, 66, 8);
    watch(chaser.angle, 115, 3);
    watch(chaser.angle, -42, 1);
  }
}
