import { GRACE_MS, type Board } from './boards.js';
import { isoOrNull } from './calendar.js';
import type { Database, Ticket } from './db/tables.js';
import type { Identity } from './identity.js';
import { findPlayer, refuseIfBarred } from './players.js';
import { MINUTE_MS } from './rate.js';
import { Refusal } from './refusal.js';
import { digest, randomId } from './secrets.js';

export function refuseUnlessOpen({ calendar, timeZone }: Board, now: number): void {
  const state = calendar.stateAt(now);
  if (state === 'closed') throw new Refusal('closed', 'This board has closed.');
  if (state === 'upcoming') {
    throw new Refusal('not-open', `This board opens on ${calendar.format(calendar.opens)} (${timeZone}).`);
  }
}

/** Spends a try and gives the number spent today. It is one statement, so two requests cannot share the last try. */
async function spendTry(db: Database, board: Board, player: string, now: number): Promise<number> {
  const spent = await db
    .insertInto('plays')
    .values({ board: board.id, day: board.calendar.dayAt(now), player, tickets: 1 })
    .onConflict((conflict) => {
      const update = conflict
        .columns(['board', 'day', 'player'])
        .doUpdateSet((row) => ({ tickets: row('plays.tickets', '+', 1) }));
      return board.tries ? update.where('plays.tickets', '<', board.tries) : update;
    })
    .returning('tickets')
    .executeTakeFirst();
  if (!spent) throw new Refusal('no-tries', 'You have no tries left today.');
  return spent.tickets;
}

export async function triesLeft(db: Database, board: Board, player: string | undefined, now: number) {
  if (!board.tries || !player) return board.tries ?? null;
  const today = await db
    .selectFrom('plays')
    .select('tickets')
    .where('board', '=', board.id)
    .where('day', '=', board.calendar.dayAt(now))
    .where('player', '=', player)
    .executeTakeFirst();
  return Math.max(0, board.tries - (today?.tickets ?? 0));
}

export async function dealTicket(db: Database, board: Board, { id: player, secret, account }: Identity, now: number) {
  refuseIfBarred(await findPlayer(db, player));
  const { edition } = board;
  const period = board.calendar.periodAt(now);
  const ticket = {
    id: randomId(),
    edition: edition.id,
    period: period.name,
    player,
    account,
    seed: randomId(8),
    dealt_at: now,
    expires_at: Math.min(now + board.ticketMinutes * MINUTE_MS, period.ends + GRACE_MS),
  };
  const spent = await db.transaction().execute(async (db) => {
    const spent = await spendTry(db, board, player, now);
    await db.insertInto('tickets').values(ticket).execute();
    return spent;
  });
  return {
    ticket: ticket.id,
    player: secret,
    seed: ticket.seed,
    settings: edition.settings,
    revision: edition.revision,
    period: period.name,
    expires: isoOrNull(ticket.expires_at),
    triesLeft: board.tries ? board.tries - spent : null,
  };
}

export const noTicket = (): Refusal => new Refusal('ticket', 'This board has no such ticket.');

export function findTickets(db: Database, ids: string[]): Promise<Ticket[]> {
  return db.selectFrom('tickets').selectAll().where('id', 'in', ids).execute();
}

/** The answer that a used ticket was given. It is only for the same run. */
export function answerOf<Answer>({ answer, replay_hash }: Ticket, replay: string): Answer | undefined {
  if (answer === null) return undefined;
  if (replay_hash !== digest(replay)) throw new Refusal('ticket-used', 'This ticket was used for another run.');
  return JSON.parse(answer) as Answer;
}

export async function useTickets(db: Database, used: { ticket: Ticket; replay: string; answer: object }[]) {
  // An insert that meets its row is the one way to update many rows at once that both databases have.
  await db
    .insertInto('tickets')
    .values(
      used.map(({ ticket, replay, answer }) => ({
        ...ticket,
        replay_hash: digest(replay),
        answer: JSON.stringify(answer),
      })),
    )
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet(({ ref }) => ({ replay_hash: ref('excluded.replay_hash'), answer: ref('excluded.answer') })),
    )
    .execute();
}
