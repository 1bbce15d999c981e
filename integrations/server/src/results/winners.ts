// The winners of a board's draws and periods, with their details.
import { neighbourPages } from '../admin/paging.js';
import { editionsOf, GRACE_MS, type Board } from '../boards.js';
import type { Database, Player } from '../db/tables.js';
import { storedFields } from '../fields.js';
import { periodSizes } from '../ranking.js';
import { bestEntryOf } from './best-entry.js';
import { countDraws } from './draws.js';

const PAGE = { draws: 5, periods: 7 };

const DETAILS = ['name', 'fields', 'account', 'barred', 'confirmed_email'] as const;

type Row = { [Key in (typeof DETAILS)[number]]: Player[Key] | null } & {
  player: string | null;
  entry: string | null;
  score: number | null;
  game: string | null;
};

/** Of a winner who has been erased, `player` and `name` are `null`. */
function toWinner({ player, name, fields, account, barred, confirmed_email, entry, score, game }: Row) {
  return {
    name,
    fields: Object.fromEntries(storedFields(fields)),
    player,
    account,
    confirmed: Boolean(confirmed_email),
    barred: Boolean(barred),
    run: entry ? { entry, score: score!, game: game! } : null,
  };
}

export type Winner = ReturnType<typeof toWinner>;

export async function drawView(db: Database, board: Board, number: number) {
  const { period, wanted, people, drawn_at } = await db
    .selectFrom('draws')
    .selectAll()
    .where('board', '=', board.id)
    .where('number', '=', number)
    .executeTakeFirstOrThrow();
  const winners = await db
    .selectFrom('draw_winners')
    .leftJoin('players', (join) => join.onRef('players.id', '=', 'draw_winners.player').on('erased', '=', 0))
    .leftJoin('entries', (join) => join.on('entries.id', '=', bestEntryOf(board, period)))
    .leftJoin('editions', 'editions.id', 'entries.edition')
    .select([...DETAILS, 'players.id as player', 'entries.id as entry', 'score', 'game'])
    .where('draw_winners.board', '=', board.id)
    .where('draw', '=', number)
    .orderBy('place')
    .execute();
  const time = board.calendar.toIso(drawn_at);
  return { number, time, period, count: wanted, people, winners: winners.map(toWinner) };
}

/** The newest first. */
export async function drawPage(db: Database, board: Board, offset: number) {
  const total = await countDraws(db, board);
  const draws = [];
  for (let number = total - offset; number > Math.max(0, total - offset - PAGE.draws); number--) {
    draws.push(await drawView(db, board, number));
  }
  return { total, draws, ...neighbourPages(offset, PAGE.draws, total) };
}

/** The board's rankings that list somebody, the newest first. */
async function rankingsOf(db: Database, board: Board) {
  const rankings = [];
  for (const { id: edition } of await editionsOf(db, board.id)) {
    const isPresent = edition === board.edition.id;
    for (const { period, players } of await periodSizes(db, edition).execute()) {
      if (players && !board.calendar.isOutside(period)) rankings.push({ edition, period, players, isPresent });
    }
  }
  return rankings.sort((a, b) => Number(b.isPresent) - Number(a.isPresent) || b.period.localeCompare(a.period));
}

/** The first `top` of each ranking. */
export async function periodPage(
  db: Database,
  board: Board,
  { top, offset }: Record<'top' | 'offset', number>,
  now: number,
) {
  const rankings = await rankingsOf(db, board);
  const periods = [];
  for (const ranking of rankings.slice(offset, offset + PAGE.periods)) {
    const winners = await db
      .selectFrom('entries')
      .innerJoin('players', 'players.id', 'entries.player')
      .innerJoin('editions', 'editions.id', 'entries.edition')
      .select([...DETAILS, 'player', 'entries.id as entry', 'score', 'game'])
      .where('edition', '=', ranking.edition)
      .where('period', '=', ranking.period)
      .where('listed', '=', 1)
      .orderBy('position')
      .limit(top)
      .execute();
    const isFinal = now >= (board.calendar.named(ranking.period)?.ends ?? -Infinity) + GRACE_MS;
    periods.push({ ...ranking, isFinal, winners: winners.map(toWinner) });
  }
  return { periods, ...neighbourPages(offset, PAGE.periods, rankings.length) };
}

export type DrawView = Awaited<ReturnType<typeof drawView>>;
export type DrawPage = Awaited<ReturnType<typeof drawPage>>;
export type PeriodPage = Awaited<ReturnType<typeof periodPage>>;
