import { Queues } from './queues.js';
import { busy } from './refusal.js';

/** Two tabs, or a name that was corrected, can send different requests with one ticket. */
const MAX_DIFFERENT = 3;

/** Gives a ticket one place: a repeated request shares the answer of the first, and a different one waits behind it. */
export class TicketQueue<Answer> {
  readonly #turns = new Queues();
  /** By ticket, and then by request. */
  readonly #inHand = new Map<string, Map<string, Promise<Answer>>>();

  async add(ticket: string, request: string, work: () => Promise<Answer>): Promise<Answer> {
    const requests = this.#inHand.get(ticket) ?? new Map<string, Promise<Answer>>();
    const same = requests.get(request);
    if (same) return same;
    if (requests.size >= MAX_DIFFERENT) throw busy();
    const answer = this.#turns.run(ticket, work);
    this.#inHand.set(ticket, requests.set(request, answer));
    try {
      return await answer;
    } finally {
      requests.delete(request);
      if (!requests.size) this.#inHand.delete(ticket);
    }
  }
}
