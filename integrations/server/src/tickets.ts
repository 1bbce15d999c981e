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

/** It is one statement, so two requests cannot share the last try. */
async function spendTry(db: Database, board: Board, player: string, now: number): Promise<void> {
  const spent = await db
    .insertInto('plays')
    .values({ board: board.id, day: board.calendar.dayAt(now), player, tickets: 1, scores: 0 })
    .onConflict((conflict) => {
      const update = conflict
        .columns(['board', 'day', 'player'])
        .doUpdateSet((row) => ({ tickets: row('plays.tickets', '+', 1) }));
      return board.tries ? update.where('plays.tickets', '<', board.tries) : update;
    })
    .returning('tickets')
    .executeTakeFirst();
  if (!spent) throw new Refusal('no-tries', 'You have no tries left today.');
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

/** A request always leads to the same id, which is how a repeat finds its ticket. */
const idFor = (device: string, request: string): string => digest(`ticket ${device} ${request}`);

/** Whether a run that begins now can use the ticket: it is for the present ranking, and has half its life ahead. */
function isCurrent({ edition, calendar, ticketMinutes }: Board, ticket: Ticket, now: number): boolean {
  const isYoung = now < ticket.dealt_at + (ticketMinutes * MINUTE_MS) / 2;
  return isYoung && ticket.edition === edition.id && ticket.period === calendar.periodAt(now).name;
}

const isOfToday = ({ calendar }: Board, ticket: Ticket, now: number): boolean =>
  calendar.dayAt(ticket.dealt_at) === calendar.dayAt(now);

/** Whether a request has a ticket that is paid for and unused, so that repeating it gives a run and costs no try. */
export async function isTicketWaiting(db: Database, board: Board, device: string, request: string, now: number) {
  const [ticket] = await findTickets(db, [idFor(device, request)]);
  return ticket?.answer === null && (isCurrent(board, ticket, now) || isOfToday(board, ticket, now));
}

/**
 * Stores a ticket and spends its try, unless its id has one already. An unused ticket that is no longer current is
 * replaced, which is free on the day that it was paid for. Of two requests that meet, only one changes a row.
 */
async function keepTicket(db: Database, board: Board, fresh: Ticket): Promise<Ticket> {
  const now = fresh.dealt_at;
  const [known] = await findTickets(db, [fresh.id]);
  if (known && (known.answer !== null || isCurrent(board, known, now))) return known;
  const kept = await db
    .insertInto('tickets')
    .values(fresh)
    .onConflict((conflict) => {
      const clash = conflict.column('id');
      if (!known) return clash.doNothing();
      return clash.doUpdateSet(fresh).where('tickets.seed', '=', known.seed).where('tickets.answer', 'is', null);
    })
    .returning('id')
    .executeTakeFirst();
  if (!kept) return keepTicket(db, board, fresh);
  if (!known || !isOfToday(board, known, now)) await spendTry(db, board, fresh.player, now);
  return fresh;
}

/** With a `request`, which is the client's own name for it, asking again gives the same ticket and costs nothing. */
export async function dealTicket(db: Database, board: Board, identity: Identity, now: number, request?: string | null) {
  const { id: player, device, secret, account } = identity;
  refuseIfBarred(await findPlayer(db, player));
  const { edition } = board;
  const period = board.calendar.periodAt(now);
  const fresh = {
    id: request ? idFor(device, request) : randomId(),
    edition: edition.id,
    period: period.name,
    player,
    account,
    seed: randomId(8),
    dealt_at: now,
    expires_at: Math.min(now + board.ticketMinutes * MINUTE_MS, period.ends + GRACE_MS),
    replay_hash: null,
    answer: null,
  };
  // The tries are counted while their row is still locked, before another request can spend one.
  const { ticket, left } = await db.transaction().execute(async (db) => ({
    ticket: await keepTicket(db, board, fresh),
    left: await triesLeft(db, board, player, now),
  }));
  return {
    ticket: ticket.id,
    player: secret,
    seed: ticket.seed,
    settings: edition.settings,
    revision: edition.revision,
    period: ticket.period,
    expires: isoOrNull(ticket.expires_at),
    triesLeft: left,
  };
}

export const noTicket = (): Refusal => new Refusal('ticket', 'This board has no such ticket.');

/** A ticket whose player has since been joined to another is that other's. */
export async function findTickets(db: Database, ids: string[]): Promise<Ticket[]> {
  const tickets = await db
    .selectFrom('tickets')
    .leftJoin('aliases', 'aliases.id', 'tickets.player')
    .selectAll('tickets')
    .select('aliases.player as joined_to')
    .where('tickets.id', 'in', ids)
    .execute();
  return tickets.map(({ joined_to, ...ticket }) => ({ ...ticket, player: joined_to ?? ticket.player }));
}

/** Counts these tickets as finished, on the day that each was paid for. They are of different players. */
export async function countScores(db: Database, board: Board, tickets: Ticket[]): Promise<void> {
  const dayOf = ({ dealt_at }: Ticket): string => board.calendar.dayAt(dealt_at);
  for (const day of new Set(tickets.map(dayOf))) {
    const players = tickets.filter((ticket) => dayOf(ticket) === day).map(({ player }) => player);
    await db
      .updateTable('plays')
      .set((row) => ({ scores: row('scores', '+', 1) }))
      .where('board', '=', board.id)
      .where('day', '=', day)
      .where('player', 'in', players)
      .execute();
  }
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
