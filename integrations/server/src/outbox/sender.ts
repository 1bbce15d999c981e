// Sends what is in the outbox, in the background. Any number of instances can do so side by side.
import { NoResultError } from 'kysely';
import type { Channel, Database, Message } from '../db/tables.js';
import { inTurn } from '../db/turn.js';
import { findQueues, takeDue, type DeliveryFailure, type Queue, type Transport, type Transports } from './outbox.js';

/** When to look at the outbox again: after a change, while it has messages, and for those that another instance left. */
const LOOK_MS = { soon: 20, busy: 1000, idle: 15_000 };
const RETRY = { firstMs: 1000, growth: 1.3 };
/** The time to write an outcome down, after which another instance may take the message. */
const RECORDING_MS = 10_000;
/** After this many failures in a row the other side is taken to be away, and is sent one message a second. */
const AWAY_AFTER = 20;

/** A `DeliveryFailure`, or an error of the server's own. */
type Failure = Error & Partial<DeliveryFailure>;

interface Outcome {
  message: Message;
  failure?: Failure;
}

interface QueueState extends Queue {
  transport: Transport;
  /** By the message's id. */
  sending: Map<string, Promise<void>>;
  /** Those that are not written down yet. */
  outcomes: Outcome[];
  failuresInARow: number;
  /** By `performance.now()`. */
  lastSentAt: number;
}

/** When a message that has just failed is due again, or `null` if it is given up. */
export function retryTime(
  { attempts, created_at }: Pick<Message, 'attempts' | 'created_at'>,
  { waitMs = 0 }: Pick<Failure, 'waitMs'>,
  { lifeMs, longestWaitMs }: Pick<Transport, 'lifeMs' | 'longestWaitMs'>,
  now: number,
): number | null {
  if (waitMs === Infinity || now - created_at >= lifeMs) return null;
  return now + Math.round(Math.min(Math.max(waitMs, RETRY.firstMs * RETRY.growth ** attempts), longestWaitMs));
}

/** A message that was erased while it was on its way has no row any more, and so stays erased. */
async function record(db: Database, outcomes: Outcome[], transport: Transport, now: number): Promise<void> {
  const sent = outcomes.filter(({ failure }) => !failure).map(({ message }) => message.id);
  if (sent.length) {
    await db.deleteFrom('outbox').where('id', 'in', sent).execute();
    await transport.onSent?.(db, sent, now);
  }
  for (const { message, failure } of outcomes) {
    if (!failure) continue;
    const retry = { due_at: retryTime(message, failure, transport, now), error: failure.message };
    await db.updateTable('outbox').set(retry).where('id', '=', message.id).execute();
  }
}

function roomIn({ transport, sending, failuresInARow, lastSentAt }: QueueState): number {
  if (failuresInARow < AWAY_AFTER) return transport.atOnce - sending.size;
  return Number(!sending.size && performance.now() - lastSentAt >= LOOK_MS.busy);
}

export class OutboxSender {
  readonly #db: Database;
  readonly #transports: Transports;
  readonly #now: () => number;
  readonly #queues = new Map<string, QueueState>();
  readonly #attempts = new Set<AbortController>();
  #timer?: NodeJS.Timeout;
  #isWoken = false;
  #isClosed = false;
  #looking = Promise.resolve();

  constructor(db: Database, transports: Transports, now: () => number) {
    this.#db = db;
    this.#transports = transports;
    this.#now = now;
  }

  /** Says that a message may have been added. */
  wake(): void {
    if (this.#isWoken) return;
    this.#isWoken = true;
    this.#lookIn(LOOK_MS.soon);
  }

  /** Cuts off what is on its way, which is then sent again after the next start. */
  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    clearTimeout(this.#timer);
    await this.#looking;
    for (const attempt of this.#attempts) attempt.abort();
    for (const queue of this.#queues.values()) {
      await Promise.all(queue.sending.values());
      await this.#serve(queue, 0).catch(console.error);
    }
  }

  #lookIn(ms: number): void {
    clearTimeout(this.#timer);
    if (this.#isClosed) return;
    this.#timer = setTimeout(() => (this.#looking = this.#looking.then(() => this.#look())), ms).unref();
  }

  async #look(): Promise<void> {
    if (this.#isClosed) return;
    this.#isWoken = false;
    const hasMore = await this.#serveAll().catch(({ message }: Error) => {
      console.error(`Mails and events must wait. ${message}`);
      return true;
    });
    if (!this.#isWoken) this.#lookIn(hasMore ? LOOK_MS.busy : LOOK_MS.idle);
  }

  /** Says whether any message is left to send. */
  async #serveAll(): Promise<boolean> {
    const waiting = [];
    for (const channel of Object.keys(this.#transports) as Channel[])
      waiting.push(...(await findQueues(this.#db, channel)));
    const due = waiting.filter(({ due }) => due <= this.#now()).map((queue) => this.#stateOf(queue));
    for (const queue of this.#queues.values()) await this.#serve(queue, due.includes(queue) ? roomIn(queue) : 0);
    return waiting.length > 0;
  }

  #stateOf({ board, channel }: Queue): QueueState {
    const key = `${channel} ${board}`;
    const transport = this.#transports[channel]!;
    const fresh = { board, channel, transport, outcomes: [], failuresInARow: 0, lastSentAt: 0 };
    if (!this.#queues.has(key)) this.#queues.set(key, { ...fresh, sending: new Map() });
    return this.#queues.get(key)!;
  }

  /** Writes down a queue's outcomes, and sends up to `room` more. If writing fails, those messages are sent again. */
  async #serve(queue: QueueState, room: number): Promise<void> {
    const { board, transport } = queue;
    const outcomes = queue.outcomes.splice(0);
    if (!outcomes.length && !room) return;
    const work = async (db: Database): Promise<Message[]> => {
      const now = this.#now();
      await record(db, outcomes, transport, now);
      const except = [...queue.sending.keys(), ...queue.outcomes.map(({ message }) => message.id)];
      return takeDue(db, queue, { count: room, except, now, until: now + transport.timeoutMs + RECORDING_MS });
    };
    const messages = await inTurn(this.#db, board, work, 0).catch((error: unknown) => {
      // The board has been deleted, with its messages.
      if (error instanceof NoResultError) return [];
      throw error;
    });
    for (const message of messages) queue.sending.set(message.id, this.#send(queue, message));
  }

  async #send(queue: QueueState, message: Message): Promise<void> {
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(), queue.transport.timeoutMs);
    this.#attempts.add(attempt);
    queue.lastSentAt = performance.now();
    const failure = (await queue.transport.send(message, attempt.signal).catch((error: Failure) => error)) ?? undefined;
    clearTimeout(timer);
    this.#attempts.delete(attempt);
    queue.failuresInARow = failure ? queue.failuresInARow + 1 : 0;
    queue.sending.delete(message.id);
    queue.outcomes.push({ message, failure });
    this.wake();
  }
}
