import type { StringKey } from '../strings.js';
import type { Report } from './board.js';
import type { TicketStore } from './ticket-store.js';

/**
 * What there is to say of the player's runs on a server's board. The sentences are worked out each time from what is so,
 * and so none outlives its cause. "Your score" always means the latest run.
 */
export class RunStatus {
  readonly #tickets: Pick<TicketStore, 'unsent' | 'lasts'>;
  /** The latest run's ticket, or `null` if it has none. Before this visit's first run, any stored one is the latest. */
  #ticket?: string | null;
  /** What the server said of the latest run, or why it was given no ticket. */
  #outcome?: Report & { period?: string };
  /** Why an earlier run was refused, if that was since the latest began. */
  #earlier: StringKey[] = [];
  /** Whether the last attempt to send a score must be repeated. */
  #isStuck = false;

  constructor(tickets: Pick<TicketStore, 'unsent' | 'lasts'>) {
    this.#tickets = tickets;
  }

  get isUncounted(): boolean {
    return this.#ticket === null;
  }

  /** There is a new latest run. With no ticket, `reason` says why. */
  begin(ticket: string | null, reason?: StringKey): void {
    this.#ticket = ticket;
    this.#outcome = ticket ? undefined : { says: reason ? ['uncounted', reason] : ['uncounted'] };
    this.#earlier = [];
  }

  /** Says whether this is news. */
  kept(): boolean {
    const isNews = !this.#isStuck;
    this.#isStuck = true;
    return isNews;
  }

  /** A score is about to be sent for the first time, or with new details. */
  sending(): void {
    this.#isStuck = false;
  }

  taken(ticket: string, rank: number | null, period: string): void {
    this.#isStuck = false;
    if (!this.#isLatest(ticket)) return;
    this.#outcome = { says: [], period };
    this.ranked(rank, period);
  }

  refused(ticket: string, reason?: StringKey): void {
    const why = reason ? [reason] : [];
    this.#isStuck = false;
    if (this.#isLatest(ticket)) this.#outcome = { says: ['uncounted', ...why] };
    else this.#earlier = ['lostEarlier', ...why];
  }

  /** The player's entry has changed by more than a run, so what was said of the last one no longer holds. */
  replace(news: 'erased' | 'confirmed'): void {
    this.#outcome = { says: [news] };
    this.#earlier = [];
  }

  /** The player's rank in a period, which changes as others score. */
  ranked(rank: number | null, period: string): void {
    if (period !== this.#outcome?.period) return;
    this.#outcome = { says: [rank ? 'listed' : 'sent'], rank: rank ?? undefined, period };
  }

  /** While the form `isAsking` for a name, it stands for the unsent scores. */
  describe(isAsking: boolean): Report {
    const { unsent, lasts } = this.#tickets;
    const isUnsent = unsent.some(({ ticket }) => this.#isLatest(ticket));
    const { says = [], rank } = isUnsent ? {} : (this.#outcome ?? {});
    const waiting: StringKey[] = [];
    if (unsent.length && !isAsking) {
      if (this.#isStuck) waiting.push(isUnsent ? 'kept' : 'keptEarlier', ...(lasts ? [] : (['keepOpen'] as const)));
      else if (isUnsent) waiting.push('sending');
    }
    return { says: [...says, ...waiting, ...this.#earlier], rank };
  }

  #isLatest(ticket: string): boolean {
    return this.#ticket === undefined || this.#ticket === ticket;
  }
}
