// Mails and webhook events that have not gone out yet. Each is stored in the same transaction as its cause, so that it
// outlasts a crash, and no request ever waits for a mail server or a receiver.
import type { Channel, Database, Message } from '../db/tables.js';
import { randomId } from '../secrets.js';

export interface NewMessage extends Pick<Message, 'channel' | 'type' | 'player'> {
  content: object;
  /** It goes ahead of those that are waiting. */
  isUrgent?: boolean;
}

/** Gives the messages' ids. Call it in the board's turn. */
export async function addMessages(db: Database, board: string, messages: NewMessage[], now: number): Promise<string[]> {
  const rows = messages.map(({ content, isUrgent, ...message }) => ({
    ...message,
    id: `msg_${randomId()}`,
    board,
    body: JSON.stringify(content),
    created_at: now,
    due_at: isUrgent ? 0 : now,
    attempts: 0,
  }));
  if (rows.length) await db.insertInto('outbox').values(rows).execute();
  return rows.map(({ id }) => id);
}

/** The messages of one board and channel. Each queue is sent by itself, so one that is stuck holds up no other. */
export interface Queue {
  board: string;
  channel: Channel;
}

export function messagesOf(db: Database, { board, channel }: Queue) {
  return db.selectFrom('outbox').where('outbox.board', '=', board).where('channel', '=', channel);
}

/** The queues of a channel that have a message to send, with the time at which the next is due. */
export async function findQueues(db: Database, channel: Channel): Promise<(Queue & { due: number })[]> {
  const boards = await db
    .selectFrom('boards')
    .select(({ selectFrom }) => [
      'id as board',
      selectFrom('outbox')
        .select(({ fn }) => fn.min<number>('due_at').as('due'))
        .whereRef('outbox.board', '=', 'boards.id')
        .where('channel', '=', channel)
        .as('due'),
    ])
    .execute();
  return boards.flatMap(({ board, due }) => (due === null ? [] : { board, channel, due }));
}

interface Taking {
  count: number;
  /** The ids of those that this instance has in hand, which look due again if the clock has jumped. */
  except: string[];
  now: number;
  until: number;
}

/**
 * Takes messages that are due, and keeps every other instance from them until `until`. If this one is killed, they
 * become due again then. Call it in the board's turn.
 */
export async function takeDue(db: Database, queue: Queue, { count, except, now, until }: Taking): Promise<Message[]> {
  const due = messagesOf(db, queue).selectAll().where('due_at', '<=', now).orderBy('due_at');
  const found = await due.limit(count + except.length).execute();
  const messages = found.filter(({ id }) => !except.includes(id)).slice(0, count);
  const ids = messages.map(({ id }) => id);
  if (!ids.length) return [];
  await db
    .updateTable('outbox')
    .set((row) => ({ due_at: until, attempts: row('attempts', '+', 1) }))
    .where('id', 'in', ids)
    .execute();
  return messages;
}

/** Why a message did not go out. */
export class DeliveryFailure extends Error {
  /** How long the other side asked to be left alone, or `Infinity` if it will never take the message. */
  readonly waitMs: number;

  constructor(message: string, waitMs = 0) {
    super(message);
    this.waitMs = waitMs;
  }
}

/** How the messages of one channel are sent. */
export interface Transport {
  /** How many of a board's messages may be on their way at once. */
  atOnce: number;
  timeoutMs: number;
  longestWaitMs: number;
  /** A message is given up when it fails at this age. */
  lifeMs: number;
  /** Rejects with a `DeliveryFailure`. */
  send(message: Pick<Message, 'id' | 'board' | 'body'>, signal: AbortSignal): Promise<void>;
  /** Is called in the board's turn, with the ids of the messages that went out. */
  onSent?(db: Database, ids: string[], now: number): Promise<void>;
}

export type Transports = Partial<Record<Channel, Transport>>;
