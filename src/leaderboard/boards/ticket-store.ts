import { freshSeed } from '../../engine/seed.js';
import { isRecord, type RawValues } from '../../engine/settings.js';
import type { Credentials } from './api.js';
import type { Details, Grant } from './board.js';
import { listOf, DeviceRecord } from './device-record.js';

/** The newest tickets and the best scores are kept. */
const MAX_TICKETS = 50;
const MAX_UNSENT = 20;

/** A ticket whose run has begun. */
interface Ticket {
  ticket: string;
  seed: string;
  /** Tells which tab began the run, when two had the ticket. */
  claim?: string;
  /** It stays in the list once its run is over, so that no other tab begins a run with it. */
  isOver?: boolean;
}

/** A ticket whose run has not begun. */
export interface Spare {
  ticket: string;
  grant: Grant;
  /** From this time on the server must be asked whether it is still good. */
  until: number;
}

export interface Unsent {
  ticket: string;
  replay: string;
  score: number;
  details?: Details;
}

interface Contents {
  player?: string;
  /** Names the request for the next run's ticket, from before it is first sent until that run begins. */
  request?: string;
  spare?: Spare;
  coupon?: string;
  tickets: Ticket[];
  unsent: Unsent[];
}

const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

export const readUnsent = (stored: unknown): Unsent[] =>
  listOf<Unsent>(stored, ({ ticket, replay }) => ticket && replay);

function readContents(stored: unknown): Contents {
  const { player, request, spare, coupon, tickets, unsent } = isRecord(stored) ? stored : ({} as RawValues);
  return {
    player: textOf(player),
    request: textOf(request),
    spare: listOf<Spare>([spare], ({ ticket, grant }) => ticket && grant)[0],
    coupon: textOf(coupon),
    tickets: listOf<Ticket>(tickets, ({ ticket }) => ticket),
    unsent: readUnsent(unsent),
  };
}

function withoutWorst(runs: Unsent[]): Unsent[] {
  const best = [...runs].sort((a, b) => b.score - a.score).slice(0, MAX_UNSENT);
  return runs.filter((run) => best.includes(run));
}

/** A newcomer's secret is made from their request, so it must not be guessed. */
const freshRequest = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-').padEnd(16, '-');

/** What a device keeps of one server's board, for one account: the player, their tickets, unsent scores and coupon. */
export class TicketStore {
  readonly #record: DeviceRecord<Contents>;
  readonly #mayStore: () => boolean;

  /** With no `name`, it is a kiosk visitor's, and is never stored. */
  constructor(name: string, mayStore: () => boolean) {
    this.#record = new DeviceRecord(name, readContents, mayStore);
    this.#mayStore = mayStore;
  }

  get player(): string | undefined {
    return this.#record.value.player;
  }

  get request(): string | undefined {
    return this.#record.value.request;
  }

  get spare(): Spare | undefined {
    return this.#record.value.spare;
  }

  get coupon(): string | undefined {
    return this.#record.value.coupon;
  }

  /** Whether all this would outlast the page. */
  get lasts(): boolean {
    return this.#mayStore() && !this.#record.hasFailed;
  }

  get unsent(): readonly Unsent[] {
    return this.#record.value.unsent;
  }

  get settled(): Promise<unknown> {
    return this.#record.settled;
  }

  /** A run is known by its seed, so one that is resumed after a reload finds its ticket again. */
  ticketFor(seed: string): string | undefined {
    return this.#record.value.tickets.find((ticket) => ticket.seed === seed && !ticket.isOver)?.ticket;
  }

  sync(): Promise<void> {
    return this.#record.sync();
  }

  /** Gives the name of the request for the next ticket. It is stored first, so that a reload sends the same. */
  async openRequest(): Promise<string> {
    const fresh = freshRequest();
    await this.#change(({ request }) => ({ request: request ?? fresh }));
    return this.request ?? this.openRequest();
  }

  /**
   * Keeps the answer to what was `sent`: its player, and any ticket unless a run has begun with that meanwhile. The
   * player replaces only the one that was sent, and not one that storage turns out to hold.
   */
  keepAnswer(sent: Credentials, answered: string, spare?: Spare): Promise<void> {
    return this.#change(({ player, request }) => ({
      player: player && player !== sent.player ? player : answered,
      ...(spare && request === sent.request && { spare }),
    }));
  }

  /** Begins a run with a spare ticket. It gives false if another tab has done so, or has had the ticket replaced. */
  async claim({ ticket, grant: { seed } }: Spare): Promise<boolean> {
    const claim = freshSeed();
    await this.#change(({ spare, tickets }) => {
      const isSpare = spare?.ticket === ticket;
      if (isSpare ? spare.grant.seed !== seed : tickets.some((begun) => begun.ticket === ticket)) return {};
      const begun = [...tickets, { ticket, seed, claim }].slice(-MAX_TICKETS);
      return { tickets: begun, ...(isSpare && { request: undefined, spare: undefined }) };
    });
    return this.#record.value.tickets.some((begun) => begun.claim === claim);
  }

  async keepCoupon(coupon?: string): Promise<void> {
    if (coupon !== this.coupon) await this.#change(() => ({ coupon }));
  }

  /** Trades a ticket for its run. No board lists a score of 0, so that is not kept. */
  addRun(run: Unsent): Promise<void> {
    return this.#change(({ tickets, unsent }) => ({
      tickets: tickets.map((begun) => (begun.ticket === run.ticket ? { ...begun, isOver: true } : begun)),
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

  dropAll(): Promise<void> {
    return this.#change(() => ({ unsent: [] }));
  }

  #change(change: (contents: Contents) => Partial<Contents>): Promise<void> {
    return this.#record.change((contents) => ({ ...contents, ...change(contents) }));
  }
}
