// A board's entrants with their prizes. The export and the report both read them here, and so agree.
import { expressionBuilder } from 'kysely';
import type { Board } from '../boards.js';
import type { Database, Tables } from '../db/tables.js';

/** Read it in batches by `entered_at` and `id`. */
export function entrantsOf(db: Database, board: Board) {
  const firstDraw = expressionBuilder<Tables, 'players'>()
    .selectFrom('draw_winners')
    .select(({ fn }) => fn.min<number>('draw').as('draw'))
    .whereRef('draw_winners.player', '=', 'players.id')
    .where('erased', '=', 0);
  return (
    db
      .selectFrom('players')
      .leftJoin('winners', 'winners.player', 'players.id')
      .leftJoin('draws', (join) => join.on('draws.board', '=', board.id).on('draws.number', '=', firstDraw))
      .select(['players.id as id', 'entered_at', 'fields', 'consents', 'confirmed_at'])
      .select(['winners.state as coupon_state', 'won_at', 'draws.number as draw', 'drawn_at'])
      .where('players.board', '=', board.id)
      // A barred player who has erased their details keeps a row with no name.
      .where('name', '!=', '')
  );
}

interface Prizes {
  coupon_state: Tables['winners']['state'] | null;
  won_at: number | null;
  drawn_at: number | null;
}

/** When an entrant first won a coupon that they have been given, or a draw. */
export function firstWinOf({ coupon_state, won_at, drawn_at }: Prizes): number | null {
  const times = [coupon_state === 'given' ? won_at : null, drawn_at].filter((time) => time !== null);
  return times.length ? Math.min(...times) : null;
}
