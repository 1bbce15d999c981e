import type { Run } from '../engine/run.js';
import type { NextRun } from './next-run.js';
import { prizeKey, type Progress } from './progress.js';
import type { RunAttributes } from './types.js';

export interface PrizeOptions {
  attributes: Readonly<Pick<RunAttributes, 'goal'>>;
  progress: Progress;
  next: Pick<NextRun, 'scope'>;
}

/** Remembers that the goal was reached, so that the player can get back to what they won. */
export class Prize {
  readonly #options: PrizeOptions;

  constructor(options: PrizeOptions) {
    this.#options = options;
  }

  get isWon(): boolean {
    const { attributes, progress, next } = this.#options;
    return !!attributes.goal && progress.get(prizeKey(next.scope)) >= attributes.goal;
  }

  /** The page may change its attributes during a run, which still wins the prize of the `scope` that it began under. */
  win(run: Run, scope: string): void {
    this.#options.progress.raise(prizeKey(scope), run.score);
  }
}
