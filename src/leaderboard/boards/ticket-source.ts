import { Failure, type Api, type Credentials, type TicketAnswer } from './api.js';
import type { Spare, TicketStore } from './ticket-store.js';

/** How long the player is kept waiting. An answer that comes later serves for the next run. */
const WAIT_MS = 12_000;
const ATTEMPTS = 3;
/** The request is sent again this long after it has failed, or this long after it was sent if there is only silence. */
const RETRY_MS = { failed: 300, silent: 3000 };

/** A ticket whose run never began serves for the next unasked: at least this long, whatever the device's clock says. */
const SPARE_MS = 120_000;
/** And at most this long, so that its run has the ticket's life ahead of it and the board's present settings. */
const STALE_MS = 1_800_000;
/** A ticket outlives its period by at most this. */
const GRACE_MS = 3_600_000;

export interface TicketSourceOptions {
  api: Api;
  tickets: TicketStore;
  credentials(): Credentials;
  onDealt(answer: TicketAnswer): void;
}

/** Sends a request until the server answers it. An attempt that is slow stays open beside the next. */
function persist(send: () => Promise<void>): Promise<void> {
  let next: ReturnType<typeof setTimeout>;
  let deadline: ReturnType<typeof setTimeout>;
  let attemptsLeft = ATTEMPTS;
  let failures = 0;
  return new Promise<void>((resolve, reject) => {
    const attemptIn = (ms: number): void => {
      clearTimeout(next);
      if (attemptsLeft) next = setTimeout(attempt, ms);
    };
    const attempt = (): void => {
      attemptsLeft--;
      attemptIn(RETRY_MS.silent);
      send().then(resolve, (failure: Failure) => {
        if (failure.code !== 'away' || ++failures === ATTEMPTS) reject(failure);
        else attemptIn(RETRY_MS.failed);
      });
    };
    deadline = setTimeout(() => reject(new Failure('away', `No ticket came in ${WAIT_MS / 1000} seconds.`)), WAIT_MS);
    attempt();
  }).finally(() => {
    attemptsLeft = 0;
    clearTimeout(next);
    clearTimeout(deadline);
  });
}

/**
 * Gets the next run's ticket. One request is repeated until a run begins with its ticket, across reloads too, and the
 * server answers every repeat with the same ticket. So nothing but a first move costs the player a try.
 */
export class TicketSource {
  readonly #options: TicketSourceOptions;

  constructor(options: TicketSourceOptions) {
    this.#options = options;
  }

  /** Rejects with a `Failure`. */
  async take(): Promise<Spare> {
    const { tickets, credentials } = this.#options;
    await tickets.sync();
    // Another tab can take the ticket while it is on its way here.
    while (!tickets.spare || tickets.spare.until < Date.now()) {
      const request = await tickets.openRequest();
      const sent = { ...credentials(), request };
      await persist(() => this.#ask(sent));
    }
    return tickets.spare;
  }

  async #ask(sent: Credentials): Promise<void> {
    const { api, tickets, onDealt } = this.#options;
    const answer = await api.ticket(sent);
    const { ticket, player, seed, settings, revision, expires } = answer;
    const now = Date.now();
    const until = Math.max(now + SPARE_MS, Math.min(Date.parse(expires) - GRACE_MS, now + STALE_MS));
    await tickets.keepAnswer(sent, player, { ticket, grant: { seed, settings, revision }, until });
    if (tickets.request === sent.request) onDealt(answer);
  }
}
