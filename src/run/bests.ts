import { checksum } from '../engine/hash.js';
import type { BaseSettings } from '../engine/rules.js';
import type { Run } from '../engine/run.js';
import { writeSettings } from '../engine/settings.js';
import type { Best, Save } from '../saves/record.js';
import type { RunGame } from './types.js';

/** Settings longer than this, such as a page's own level, go by their checksums. */
const MAX_KEY_LENGTH = 120;

/** The speeds that the settings panel offers, the normal one first. */
export const SPEEDS = [1, 2, 1.75, 1.5, 1.25, 0.75, 0.5];

/** Reads the best scores out of a save. There is one for each set of settings. */
export class Bests {
  readonly #game: RunGame;
  readonly #saves: { readonly data: Save };

  constructor(game: RunGame, saves: { readonly data: Save }) {
    this.#game = game;
    this.#saves = saves;
  }

  keyFor(settings: BaseSettings): string {
    const key = writeSettings(this.#game.rules.settings, settings);
    return key.length > MAX_KEY_LENGTH ? checksum(key) + checksum(`${key} `) : key;
  }

  for(settings: BaseSettings): Best | undefined {
    return this.#saves.data.bests[this.keyFor(settings)];
  }

  scoreFor(settings: BaseSettings): number {
    return this.for(settings)?.score ?? 0;
  }

  /** The best with these settings, or while there is none, one that was set at another speed. */
  nearest(settings: BaseSettings): { score: number; speed: number } | undefined {
    const speed = [settings.speed, ...SPEEDS].find((speed) => this.scoreFor({ ...settings, speed }));
    return speed ? { score: this.scoreFor({ ...settings, speed }), speed } : undefined;
  }

  /** Whether a run can set a best, reach a goal and be sent with a form. */
  counts({ settings }: Run): boolean {
    return this.#game.scoring?.counts?.(settings) ?? true;
  }

  /** Whether a best is too high to be believed. */
  isOverCeiling(score: number): boolean {
    return score > (this.#game.scoring?.ceiling?.score ?? Infinity);
  }
}
