import type { Run } from '../engine/run.js';
import type { Contest } from './contest.js';
import type { NextRun } from './next-run.js';
import { prizeKey, type Progress } from './progress.js';
import type { RunAttributes } from './types.js';

export interface PrizeOptions {
  attributes: Readonly<Pick<RunAttributes, 'goal'>>;
  progress: Progress;
  contest: Pick<Contest, 'goal'>;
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

  /** The score that the player has yet to reach for the page's prize or for a contest's. */
  get goalAhead(): number | null {
    const { attributes, contest } = this.#options;
    return (!this.isWon && attributes.goal) || contest.goal;
  }

  /** The page may change its attributes during a run, which still wins the prize of the `scope` that it began under. */
  win(run: Run, scope: string): void {
    this.#options.progress.raise(prizeKey(scope), run.score);
  }
}
