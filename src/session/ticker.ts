import type { Run } from '../engine/run.js';

/** Fast forward gives up the rest of a frame's ticks after this long, so that a slow device stays responsive. */
const FAST_FORWARD_BUDGET_MS = 10;

/** Turns frames of any length into ticks of one length. */
export class Ticker {
  /** Time owed to the rules, in ticks. A full one makes the next frame answer at once. */
  #owed = 1;

  /** How far behind the latest tick the picture should be. */
  get lag(): number {
    return Math.max(0, 1 - this.#owed);
  }

  restart(): void {
    this.#owed = 1;
  }

  /** Calls `tick` for each whole tick of `run` that `ms` make due, until it returns false. Says whether it would go on. */
  advance({ rules, settings }: Run, ms: number, pace: number, tick: () => boolean): boolean {
    const deadline = pace > 1 && performance.now() + FAST_FORWARD_BUDGET_MS;
    const ticks = (ms * settings.speed) / rules.tickMs;
    for (this.#owed += ticks * pace; this.#owed >= 1;) {
      this.#owed--;
      if (!tick()) {
        this.restart();
        return false;
      }
      if (deadline && performance.now() > deadline) this.#owed %= 1;
    }
    return true;
  }
}
