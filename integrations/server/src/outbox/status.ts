// What the admin page shows and does about a board's mails and events.
import type { Board } from '../boards.js';
import { inBatches } from '../db/long-work.js';
import type { Channel, Database } from '../db/tables.js';
import { inTurn } from '../db/turn.js';
import { randomId } from '../secrets.js';
import { entrantData, payloadOf } from './events.js';
import { codeMail, type Mail } from './mails.js';
import { messagesOf, type Transport } from './outbox.js';

const SHOWN_FAILURES = 10;
/** The attempts at one message that pass without a warning. */
const PATIENCE = 3;

export async function queueStatus(db: Database, board: Board, channel: Channel) {
  const messages = messagesOf(db, { board: board.id, channel });
  const { all, waiting } = await messages
    .select(({ fn }) => [fn.countAll<number>().as('all'), fn.count<number>('due_at').as('waiting')])
    .executeTakeFirstOrThrow();
  const failed = messages
    .select(['outbox.id', 'type', 'player', 'body', 'created_at', 'due_at', 'attempts', 'error'])
    .where('error', 'is not', null)
    .orderBy('created_at', 'desc')
    .limit(SHOWN_FAILURES);
  const failures = await db
    .selectFrom(failed.as('failed'))
    .leftJoin('players', 'players.id', 'failed.player')
    .selectAll('failed')
    .select('name')
    .orderBy('created_at', 'desc')
    .execute();
  return {
    waiting,
    givenUp: all - waiting,
    failures: failures.map(({ id, type, name, body, created_at, due_at, attempts, error }) => {
      const to = channel === 'mail' ? (JSON.parse(body) as Mail).to : null;
      return {
        id,
        type,
        name,
        to,
        time: board.calendar.format(created_at),
        attempts,
        error,
        isGivenUp: due_at === null,
      };
    }),
  };
}

export type QueueStatus = Awaited<ReturnType<typeof queueStatus>>;

/** Whether the owner should look at the outbox. A single failed attempt, or a mistyped address, is no reason to. */
export async function hasFailures(db: Database, board: Board): Promise<boolean> {
  const failing = db
    .selectFrom('outbox')
    .select('id')
    .where('board', '=', board.id)
    .where((row) => row('attempts', '>', PATIENCE).or(row('channel', '=', 'webhook').and('due_at', 'is', null)));
  return !!(await failing.limit(1).executeTakeFirst());
}

/** Makes every message that has failed due now. One that was given up gets one more attempt. */
export async function retryFailed(db: Database, board: Board, channel: Channel, now: number): Promise<void> {
  const failed = messagesOf(db, { board: board.id, channel }).select('id').where('error', 'is not', null);
  for await (const batch of inBatches(failed, 'id')) {
    const ids = batch.map(({ id }) => id);
    const retry = (db: Database) => db.updateTable('outbox').set({ due_at: now }).where('id', 'in', ids).execute();
    await inTurn(db, board.id, retry);
  }
}

/** An event with the shape of a new entrant's, so that a receiver can be set up from it. */
export function testEvent(board: Board, now: number): object {
  const samples = { text: 'Test', email: 'test@example.com', tel: '+1 555 0100', consent: 'yes' };
  const fields = board.form.map(({ name, type, options }) => [name, type === 'select' ? options![0] : samples[type]]);
  const consents = board.form.filter(({ type }) => type === 'consent');
  const entrant = {
    id: 'test',
    name: 'Test',
    fields: JSON.stringify(Object.fromEntries(fields)),
    consents: JSON.stringify(Object.fromEntries(consents.map(({ name, label }) => [name, { words: label, at: now }]))),
    account: null,
    confirmed_email: board.confirmEmail ? samples.email : null,
  };
  return payloadOf(board, { type: 'test', data: entrantData(board, entrant) }, now);
}

export const testMail = (board: Board, to: string): object => codeMail(board, to, '123456');

/** Sends a message at once, past the outbox. It gives the reason why that failed, or `null`. */
export function sendTest(transport: Transport, board: Board, content: object): Promise<string | null> {
  const message = { id: `msg_${randomId()}`, board: board.id, body: JSON.stringify(content) };
  return transport.send(message, AbortSignal.timeout(transport.timeoutMs)).then(
    () => null,
    (failure: Error) => failure.message,
  );
}
