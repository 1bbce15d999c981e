// What the admin page shows of a board and its entries. No player's fields are among it.
import { sql } from 'kysely';
import { editionsOf, type Board } from '../boards.js';
import { countCoupons } from '../coupons.js';
import type { Database } from '../db/tables.js';
import { isUnconfirmed } from '../entrants.js';
import type { RawValues } from '../games.js';
import { hasFailures } from '../outbox/status.js';
import { periodSizes, rankAt } from '../ranking.js';
import { Refusal } from '../refusal.js';
import { neighbourPages } from './paging.js';
import { MAX_MATCHES, searchPlayers } from './search.js';

const PAGE_ROWS = 50;

async function editionViews(db: Database, board: Board, now: number) {
  const views = [];
  for (const { id, game, settings, revision } of await editionsOf(db, board.id)) {
    const periods = await periodSizes(db, id).execute();
    const present = id === board.edition.id;
    const { name } = board.calendar.periodAt(now);
    if (present && !periods.some(({ period }) => period === name)) periods.unshift({ period: name, players: 0 });
    views.push({ id, present, game, revision, settings: JSON.parse(settings) as RawValues, periods });
  }
  return views.filter(({ periods }) => periods.length).sort((a, b) => Number(b.present) - Number(a.present));
}

/** A board as the list of campaigns shows it. */
export function summaryOf({ id, title, game, source, calendar }: Board, now: number) {
  return { id, title: title ?? null, game, source, state: calendar.stateAt(now) };
}

export async function overview(db: Database, board: Board, now: number) {
  const { id, game, calendar, timeZone } = board;
  const held = await db
    .selectFrom('players')
    .select(['id as player', 'name'])
    .where('board', '=', id)
    .where('name_state', '=', sql.lit('held'))
    .where('barred', '=', 0)
    .limit(PAGE_ROWS)
    .execute();
  return {
    id,
    title: board.title ?? null,
    source: board.source,
    game,
    timeZone,
    state: calendar.stateAt(now),
    tries: board.tries ?? null,
    goal: board.goal ?? null,
    couponsPerAddress: board.couponsPerAddress,
    hasSharedCoupon: Boolean(board.sharedCoupon),
    confirmEmail: board.confirmEmail,
    form: board.form,
    editions: await editionViews(db, board, now),
    coupons: await countCoupons(db, board),
    held,
    hasFailures: await hasFailures(db, board),
  };
}

export interface EntryQuery {
  edition?: string;
  period?: string;
  /** Part of a name, a field's value or an account, or a player's id. It looks through every period. */
  search?: string;
  offset: number;
}

function entriesOf(db: Database, board: Board) {
  return db
    .selectFrom('entries')
    .innerJoin('players', 'players.id', 'entries.player')
    .where('players.board', '=', board.id);
}

export async function entryPage(db: Database, board: Board, query: EntryQuery, now: number) {
  let matching = entriesOf(db, board);
  const players = query.search ? await searchPlayers(db, board.id, query.search) : undefined;
  if (players) {
    // PostgreSQL takes no empty list.
    matching = matching.where('entries.player', 'in', ['', ...players]).orderBy('period', 'desc');
  } else {
    matching = matching
      .where('edition', '=', query.edition || board.edition.id)
      .where('period', '=', query.period || board.calendar.periodAt(now).name);
  }
  const found = await matching
    .innerJoin('editions', 'editions.id', 'entries.edition')
    .leftJoin('coupons', 'coupons.player', 'entries.player')
    .leftJoin('winners', 'winners.player', 'entries.player')
    .select(['entries.id', 'entries.player', 'edition', 'period', 'score', 'position', 'hidden', 'listed'])
    .select(['game', 'scored_at', 'name', 'name_state', 'barred', 'confirmed_email'])
    .select(['code', 'shared_code', 'winners.state'])
    .orderBy('position')
    .limit(PAGE_ROWS + 1)
    .offset(query.offset)
    .execute();
  const entries = [];
  for (const row of found.slice(0, PAGE_ROWS)) {
    const { id, player, period, name, game, score } = row;
    entries.push({
      id,
      player,
      period,
      rank: row.listed ? await rankAt(db, row, row.position) : null,
      name,
      nameState: row.name_state,
      game,
      score,
      time: board.calendar.format(row.scored_at),
      hidden: Boolean(row.hidden),
      barred: Boolean(row.barred),
      unconfirmed: isUnconfirmed(board, row),
      coupon: row.code ?? row.shared_code,
      prizeHeld: row.state === 'held',
    });
  }
  return {
    entries,
    /** The search stopped before it had looked at every player. */
    tooMany: players?.length === MAX_MATCHES,
    ...neighbourPages(query.offset, PAGE_ROWS, query.offset + found.length),
  };
}

export async function entryReplay(db: Database, board: Board, id: string) {
  const found = await entriesOf(db, board)
    .innerJoin('editions', 'editions.id', 'entries.edition')
    .select(['game', 'replay'])
    .where('entries.id', '=', id)
    .executeTakeFirst();
  if (!found) throw new Refusal('not-found', 'This board has no such entry.');
  return found;
}

export type Summary = ReturnType<typeof summaryOf>;
export type Overview = Awaited<ReturnType<typeof overview>>;
export type EntryPage = Awaited<ReturnType<typeof entryPage>>;
export type EntryReplay = Awaited<ReturnType<typeof entryReplay>>;
