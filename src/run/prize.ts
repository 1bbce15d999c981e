import type { Run } from '../engine/run.js';
import type { NextRun } from './next-run.js';
import type { Progress } from './progress.js';
import type { RunAttributes } from './types.js';

export interface PrizeOptions {
  attributes: Readonly<Pick<RunAttributes, 'goal'>>;
  progress: Progress;
  next: Pick<NextRun, 'scope'>;
}

/** Remembers that the goal was reached, so that the player can get back to what they won. */
export class Prize {
  readonly #options: PrizeOptions;
  /** The page may change its attributes during a run, which still wins the prize that it began under. */
  #runKey = '';

  constructor(options: PrizeOptions) {
    this.#options = options;
  }

  get isWon(): boolean {
    const { attributes, progress } = this.#options;
    return !!attributes.goal && progress.get(this.#key) >= attributes.goal;
  }

  beginRun(): void {
    this.#runKey = this.#key;
  }

  win(run: Run): void {
    this.#options.progress.raise(this.#runKey, run.score);
  }

  get #key(): string {
    return `goal-${this.#options.next.scope}`;
  }
}
