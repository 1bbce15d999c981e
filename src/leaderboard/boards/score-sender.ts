import type { Api, Failure, ScoreAnswer } from './api.js';
import type { Unsent, Wallet } from './ticket-store.js';

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 60_000;
/** Failures that say nothing against the run, or that time mends. */
const PASSING = ['away', 'rate', 'busy', 'not-found', 'too-fast'];
/** Refusals that the player can mend in the form. */
const MENDABLE = ['name-needed', 'name', 'name-offensive', 'fields'];

export interface CourierNeeds {
  api: Api;
  wallet: Wallet;
  /** Whether a run must wait for the player's name or fields. */
  needsDetails(): boolean;
  onQuestion(run: Unsent, refusal?: Failure): void;
  onTaken(answer: ScoreAnswer): void;
  onKept(): void;
  onRefused(refusal: Failure): void;
}

/** Sends the wallet's scores in order, each until it is answered. The server counts one that arrives twice once. */
export class Courier {
  readonly #needs: CourierNeeds;
  #turn = Promise.resolve();
  #retryMs = FIRST_RETRY_MS;
  #timer?: ReturnType<typeof setTimeout>;
  #signal?: AbortSignal;

  constructor(needs: CourierNeeds) {
    this.#needs = needs;
  }

  resume(signal: AbortSignal): void {
    this.#signal = signal;
    addEventListener('online', () => this.send(), { signal });
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
    void this.send();
  }

  send(): Promise<void> {
    return (this.#turn = this.#turn.then(() => this.#sendAll()));
  }

  async #sendAll(): Promise<void> {
    const { wallet, needsDetails, onQuestion } = this.#needs;
    clearTimeout(this.#timer);
    await wallet.sync();
    // Slow storage may yet turn out to hold a score.
    if (!wallet.unsent.length) void wallet.settled.then(() => void (wallet.unsent.length && this.send()));
    while (wallet.unsent.length && !this.#signal?.aborted) {
      const [run] = wallet.unsent;
      if (!run.details && needsDetails()) return onQuestion(run);
      if (!(await this.#sendOne(run))) return;
    }
  }

  /** Says whether the run is done with. */
  async #sendOne(run: Unsent): Promise<boolean> {
    const { api, wallet, onTaken } = this.#needs;
    try {
      const answer = await api.score(run.ticket, run.replay, run.details);
      this.#retryMs = FIRST_RETRY_MS;
      await wallet.drop(run);
      onTaken(answer);
      return true;
    } catch (failure) {
      return this.#handle(run, failure as Failure);
    }
  }

  async #handle(run: Unsent, failure: Failure): Promise<boolean> {
    const { wallet, onQuestion, onKept, onRefused } = this.#needs;
    if (PASSING.includes(failure.code)) {
      this.#timer = setTimeout(() => this.send(), Math.max(this.#retryMs, failure.waitMs));
      this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
      onKept();
      return false;
    }
    if (MENDABLE.includes(failure.code)) {
      await wallet.sign(undefined);
      onQuestion(run, failure);
      return false;
    }
    await wallet.drop(run);
    onRefused(failure);
    return true;
  }
}
