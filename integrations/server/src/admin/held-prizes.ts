// The winners who wait for the owner, because many had won from their network that day.
import type { Board } from '../boards.js';
import { countWinners, serveWaiting, winnersOf } from '../coupons.js';
import { BATCH_ROWS, untilDone } from '../db/long-work.js';
import type { Database } from '../db/tables.js';
import { inTurn } from '../db/turn.js';
import { emailOf } from '../players.js';
import { setBarred } from './moderation.js';
import { neighbourPages } from './paging.js';

const PAGE_ROWS = 10;
/** Barring takes several statements for each player, so fewer than a whole batch are barred in one turn. */
const BARS_A_TURN = 25;

export async function heldPrizes(db: Database, board: Board, wantedOffset: number) {
  const held = winnersOf(db, board, 'held');
  const { count, latest } = await countWinners(db, board, 'held');
  // The page on show may have been emptied.
  const offset = Math.max(0, Math.min(wantedOffset, Math.floor((count - 1) / PAGE_ROWS) * PAGE_ROWS));
  const rows = await held.select(['player', 'name', 'fields', 'won_at']).limit(PAGE_ROWS).offset(offset).execute();
  return {
    count,
    latest,
    winners: rows.map(({ player, name, fields, won_at }) => {
      return { player, name, email: emailOf(board, { fields }), time: board.calendar.format(won_at) };
    }),
    ...neighbourPages(offset, PAGE_ROWS, count),
  };
}

export type HeldPrizes = Awaited<ReturnType<typeof heldPrizes>>;

/** One player, or all who had won by the time `upTo`, so that "all" means those whom the owner saw. */
export type Choice = { player: string } | { upTo: number };

/** Does `work` to the chosen winners, `rows` in each turn, and gives their number. `work` must end their wait. */
function decide(
  db: Database,
  board: Board,
  choice: Choice,
  rows: number,
  work: (db: Database, players: string[]) => Promise<void>,
): Promise<number> {
  const step = async (db: Database): Promise<number> => {
    const held = winnersOf(db, board, 'held').select('player').limit(rows);
    const chosen =
      'player' in choice ? held.where('player', '=', choice.player) : held.where('won_at', '<=', choice.upTo);
    const players = (await chosen.execute()).map(({ player }) => player);
    if (players.length) await work(db, players);
    return players.length;
  };
  return untilDone(() => inTurn(db, board.id, step), rows);
}

export function releasePrizes(db: Database, board: Board, choice: Choice, now: number): Promise<number> {
  return decide(db, board, choice, BATCH_ROWS, async (db, players) => {
    await db.updateTable('winners').set({ state: 'owed' }).where('player', 'in', players).execute();
    await serveWaiting(db, board, now);
  });
}

export function barWinners(db: Database, board: Board, choice: Choice): Promise<number> {
  return decide(db, board, choice, BARS_A_TURN, async (db, players) => {
    for (const player of players) await setBarred(db, player, true);
  });
}
