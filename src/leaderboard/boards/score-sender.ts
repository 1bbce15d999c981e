import type { Api, Failure, ScoreAnswer } from './api.js';
import type { Unsent, TicketStore } from './ticket-store.js';

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 60_000;
/** Failures that may pass with time. docs/server-reference.md gives both lists to those who write their own client. */
export const RETRIED_LATER = ['away', 'rate', 'busy', 'not-found', 'too-fast'];
/** Refusals that the player can mend in the form. */
export const RETRIED_AFTER_FORM = ['name-needed', 'name', 'name-offensive', 'fields'];

export interface ScoreSenderOptions {
  api: Api;
  tickets: Pick<TicketStore, 'unsent' | 'settled' | 'sync' | 'drop'> & Partial<Pick<TicketStore, 'sign'>>;
  /** Whether a run must wait for the player's name or fields. */
  needsDetails(): boolean;
  onQuestion(run: Unsent, refusal?: Failure): void;
  onTaken(run: Unsent, answer: ScoreAnswer): void;
  onKept?(): void;
  onRefused?(run: Unsent, refusal: Failure): void;
}

/** Sends the stored scores in order, each until it is answered. The server counts a score once, however often it arrives. */
export class ScoreSender {
  readonly #options: ScoreSenderOptions;
  #turn = Promise.resolve();
  #retryMs = FIRST_RETRY_MS;
  #timer?: ReturnType<typeof setTimeout>;
  #signal?: AbortSignal;

  constructor(options: ScoreSenderOptions) {
    this.#options = options;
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
    const { tickets, needsDetails, onQuestion } = this.#options;
    clearTimeout(this.#timer);
    await tickets.sync();
    // Slow storage may yet turn out to hold a score.
    if (!tickets.unsent.length) void tickets.settled.then(() => void (tickets.unsent.length && this.send()));
    while (tickets.unsent.length && !this.#signal?.aborted) {
      const [run] = tickets.unsent;
      if (!run.details && needsDetails()) return onQuestion(run);
      if (!(await this.#sendOne(run))) return;
    }
  }

  /** Says whether the run is done with. */
  async #sendOne(run: Unsent): Promise<boolean> {
    const { api, tickets, onTaken } = this.#options;
    try {
      const answer = await api.score(run.ticket, run.replay, run.details);
      this.#retryMs = FIRST_RETRY_MS;
      await tickets.drop(run);
      onTaken(run, answer);
      return true;
    } catch (failure) {
      return this.#handle(run, failure as Failure);
    }
  }

  async #handle(run: Unsent, failure: Failure): Promise<boolean> {
    const { tickets, onQuestion, onKept, onRefused } = this.#options;
    if (RETRIED_LATER.includes(failure.code)) {
      if (this.#signal?.aborted) return false;
      this.#timer = setTimeout(() => this.send(), Math.max(this.#retryMs, failure.waitMs));
      this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
      onKept?.();
      return false;
    }
    if (RETRIED_AFTER_FORM.includes(failure.code)) {
      await tickets.sign?.(undefined);
      onQuestion(run, failure);
      return false;
    }
    await tickets.drop(run);
    onRefused?.(run, failure);
    return true;
  }
}
