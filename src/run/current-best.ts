import type { Run } from '../engine/run.js';
import type { Best, SavedRun } from '../saves/record.js';
import type { SessionView } from '../session/session.js';
import type { Bests } from './bests.js';
import type { NextRun } from './next-run.js';

export interface CurrentBestOptions {
  session: Pick<SessionView, 'run'>;
  bests: Bests;
  next: Pick<NextRun, 'scope' | 'settings'>;
  /** Whether a best keeps its replay, to be raced as a ghost. */
  keepsReplays: boolean;
}

/** The best score that the run in hand is played against, and whether the run has passed it. */
export class CurrentBest {
  readonly #options: CurrentBestOptions;
  /** The scope that the run in hand began under. */
  #scope = '';
  #before = 0;
  /** Whether storage has answered since the run in hand began. */
  #reviewed = false;

  constructor(options: CurrentBestOptions) {
    this.#options = options;
  }

  /** The best for the run in hand. Once that has ended and the page asks for another game, the best for that. */
  get score(): number {
    const { session, bests, next } = this.#options;
    const { run } = session;
    const isCurrent = run && (!run.outcome || this.#scope === next.scope);
    return bests.scoreFor(isCurrent ? run.settings : next.settings);
  }

  /** The best without the run in hand, which raises the saved one as it goes. */
  get before(): number {
    return this.#before;
  }

  /** Whether the run in hand has set the best. */
  get isNew(): boolean {
    const { session, bests } = this.#options;
    const { run } = session;
    return !!run && bests.counts(run) && run.score > this.#before && run.score === this.score;
  }

  beginRun(run: Run, restoredFrom?: SavedRun): void {
    const { bests, next } = this.#options;
    const best = bests.scoreFor(run.settings);
    this.#scope = next.scope;
    this.#before = best > run.score ? best : Math.min(best, restoredFrom?.bestBefore ?? best);
    this.#reviewed = false;
  }

  /** Returns the entry for the save's table of bests that a run has earned, or an empty table. */
  raisedBy(run: Run): Record<string, Best> {
    const { bests, keepsReplays } = this.#options;
    if (run.score <= this.#before || bests.isOverCeiling(this.score)) return {};
    return { [bests.keyFor(run.settings)]: { score: run.score, ...(keepsReplays && { replay: run.replay() }) } };
  }

  /**
   * Call this when storage has answered, since another tab may have beaten the best or erased it. Returns whether a
   * finished run must be saved again, because it was measured against a best that is gone.
   */
  review(): boolean {
    const { session, bests } = this.#options;
    const { run } = session;
    const isFirstAnswer = !this.#reviewed;
    this.#reviewed = true;
    if (!run || (run.outcome && !isFirstAnswer)) return false;
    const best = bests.scoreFor(run.settings);
    const wasErased = best < this.#before;
    if (best > run.score) this.#before = best;
    else if (wasErased) this.#before = 0;
    return wasErased && !!run.outcome;
  }

  /** The save is being erased. */
  forget(): void {
    this.#before = 0;
  }
}
