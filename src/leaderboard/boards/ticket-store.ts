import { isRecord } from '../../engine/settings.js';
import type { TicketAnswer } from './api.js';
import type { Details } from './board.js';
import { listOf, DeviceRecord } from './device-record.js';

/** The newest tickets and the best scores are kept. */
const MAX_TICKETS = 50;
const MAX_UNSENT = 20;

interface Ticket {
  ticket: string;
  seed: string;
}

export interface Unsent {
  ticket: string;
  replay: string;
  score: number;
  details?: Details;
}

interface Contents {
  player?: string;
  tickets: Ticket[];
  unsent: Unsent[];
}

function readContents(stored: unknown): Contents {
  const { player, tickets, unsent } = isRecord(stored) ? stored : ({} as Record<string, unknown>);
  return {
    player: typeof player === 'string' ? player : undefined,
    tickets: listOf<Ticket>(tickets, ({ ticket }) => ticket),
    unsent: listOf<Unsent>(unsent, ({ ticket, replay }) => ticket && replay),
  };
}

function withoutWorst(runs: Unsent[]): Unsent[] {
  const best = [...runs].sort((a, b) => b.score - a.score).slice(0, MAX_UNSENT);
  return runs.filter((run) => best.includes(run));
}

/** What a device keeps of one server's board, for one account: who the player is, tickets in play, and scores still to send. */
export class TicketStore {
  readonly #record: DeviceRecord<Contents>;

  constructor(src: string, account: string, mayStore: () => boolean) {
    this.#record = new DeviceRecord(account ? `${src}#${account}` : src, readContents, mayStore);
  }

  get player(): string | undefined {
    return this.#record.value.player;
  }

  get unsent(): readonly Unsent[] {
    return this.#record.value.unsent;
  }

  get settled(): Promise<unknown> {
    return this.#record.settled;
  }

  /** A run is known by its seed, so one that is resumed after a reload finds its ticket again. */
  ticketFor(seed: string): string | undefined {
    return this.#record.value.tickets.find((ticket) => ticket.seed === seed)?.ticket;
  }

  sync(): Promise<void> {
    return this.#record.sync();
  }

  /** The ticket's player replaces only the one that was `sent` for it, and not one that storage turns out to hold. */
  addTicket({ player: dealt, ticket, seed }: TicketAnswer, sent?: string): Promise<void> {
    return this.#change(({ player, tickets }) => ({
      player: player && player !== sent ? player : dealt,
      tickets: [...tickets, { ticket, seed }].slice(-MAX_TICKETS),
    }));
  }

  /** Trades a ticket for its run. No board lists a score of 0, so that is not kept. */
  addRun(run: Unsent): Promise<void> {
    return this.#change(({ tickets, unsent }) => ({
      tickets: tickets.filter(({ ticket }) => ticket !== run.ticket),
      unsent: run.score ? withoutWorst([...unsent, run]) : unsent,
    }));
  }

  /** Puts a name on every unsent run, or takes it off. */
  sign(details?: Details): Promise<void> {
    return this.#change(({ unsent }) => ({ unsent: unsent.map((run) => ({ ...run, details })) }));
  }

  drop({ ticket }: Unsent): Promise<void> {
    return this.#change(({ unsent }) => ({ unsent: unsent.filter((run) => run.ticket !== ticket) }));
  }

  #change(change: (contents: Contents) => Partial<Contents>): Promise<void> {
    return this.#record.change((contents) => ({ ...contents, ...change(contents) }));
  }
}
