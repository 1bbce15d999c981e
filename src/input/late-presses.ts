import type { ResultKind } from './receiver.js';

interface Wait {
  /** How long after the end of a run a press is late. */
  afterEndMs: number;
  /** How long after a late press the next one is late too. */
  afterPressMs: number;
}

const WAITS: Record<ResultKind, Wait> = {
  quick: { afterEndMs: 0, afterPressMs: 0 },
  read: { afterEndMs: 600, afterPressMs: 600 },
  // Of two players, one may press on for a good while before seeing that the run has ended.
  shared: { afterEndMs: 2500, afterPressMs: 0 },
  kept: { afterEndMs: 1000, afterPressMs: 1000 },
};

/** Knows the presses that were meant for a run which has ended, so that none of them passes its result. */
export class LatePresses {
  readonly #onEnd: () => void;
  #wait = WAITS.quick;
  #leftMs = 0;

  constructor(onEnd: () => void) {
    this.#onEnd = onEnd;
  }

  /** Whether the result's buttons wait too. Where the wait does not end with the presses, they can be used meanwhile. */
  get holdsButtons(): boolean {
    return this.#leftMs > 0 && this.#wait.afterPressMs > 0;
  }

  /** The run has ended. */
  expect(kind: ResultKind): void {
    this.#wait = WAITS[kind];
    this.#leftMs = this.#wait.afterEndMs;
  }

  /** Says whether a press is late. One that is makes the wait begin again. */
  take(): boolean {
    if (this.#leftMs) this.#leftMs = Math.max(this.#leftMs, this.#wait.afterPressMs);
    return this.#leftMs > 0;
  }

  takeOnButton(): boolean {
    return this.holdsButtons && this.take();
  }

  forget(): void {
    this.advance(Infinity);
  }

  /** Lets `ms` pass, and says whether one may still come. */
  advance(ms: number): boolean {
    if (!this.#leftMs) return false;
    this.#leftMs = Math.max(0, this.#leftMs - ms);
    if (!this.#leftMs) this.#onEnd();
    return this.#leftMs > 0;
  }
}
