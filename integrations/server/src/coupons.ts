import type { Database, Player } from './db/tables.js';
import { inTurn } from './db/turn.js';

const ROWS_A_STATEMENT = 1000;

/** What a player is told: nothing before the goal, and then a coupon or that they have run out. */
export interface Prize {
  coupon?: string;
  couponsGone?: true;
}

export async function prizeOf(db: Database, player: Player | undefined): Promise<Prize> {
  if (!player || player.goal_at === null) return {};
  const held = await db.selectFrom('coupons').select('code').where('player', '=', player.id).executeTakeFirst();
  return held ? { coupon: held.code } : { couponsGone: true };
}

/** Gives a player who has none the next coupon of the list. It must be called in the board's turn. */
export async function takeCoupon(db: Database, board: string, player: string): Promise<Prize> {
  const next = db.selectFrom('coupons').select('code').where('board', '=', board).where('player', 'is', null);
  const taken = await db
    .updateTable('coupons')
    .set({ player })
    .where('board', '=', board)
    .where('code', '=', next.orderBy('serial').limit(1))
    .returning('code')
    .executeTakeFirst();
  return taken ? { coupon: taken.code } : { couponsGone: true };
}

/** The players who reached the goal after the coupons ran out. */
function waiting(db: Database, board: string) {
  return db
    .selectFrom('players')
    .leftJoin('coupons', 'coupons.player', 'players.id')
    .where('players.board', '=', board)
    .where('goal_at', 'is not', null)
    .where('barred', '=', 0)
    .where('code', 'is', null);
}

export async function countCoupons(db: Database, board: string) {
  const { total, given } = await db
    .selectFrom('coupons')
    .select(({ fn }) => [fn.countAll<number>().as('total'), fn.count<number>('player').as('given')])
    .where('board', '=', board)
    .executeTakeFirstOrThrow();
  const owed = await waiting(db, board)
    .select(({ fn }) => fn.countAll<number>().as('players'))
    .executeTakeFirstOrThrow();
  return { left: total - given, given, waiting: owed.players };
}

/** Serves those who wait, in the order in which they reached the goal. It must be called in the board's turn. */
export async function serveWaiting(db: Database, board: string): Promise<void> {
  for (const { id } of await waiting(db, board).select('id').orderBy('goal_at').execute()) {
    if ((await takeCoupon(db, board, id)).couponsGone) return;
  }
}

/** Adds the codes that the board has never had. */
export function addCoupons(db: Database, board: string, codes: string[]): Promise<{ added: number; known: number }> {
  return inTurn(db, board, async (db) => {
    const { last } = await db
      .selectFrom('coupons')
      .select(({ fn }) => fn.max<number | null>('serial').as('last'))
      .where('board', '=', board)
      .executeTakeFirstOrThrow();
    const rows = codes.map((code, index) => ({ board, code, serial: (last ?? 0) + 1 + index }));
    let added = 0;
    for (let start = 0; start < rows.length; start += ROWS_A_STATEMENT) {
      const inserted = await db
        .insertInto('coupons')
        .values(rows.slice(start, start + ROWS_A_STATEMENT))
        .onConflict((conflict) => conflict.doNothing())
        .returning('serial')
        .execute();
      added += inserted.length;
    }
    await serveWaiting(db, board);
    return { added, known: codes.length - added };
  });
}

/** Takes back every coupon that has not been given, as after pasting the wrong list. */
export function dropFreeCoupons(db: Database, board: string): Promise<unknown> {
  return inTurn(db, board, (db) =>
    db.deleteFrom('coupons').where('board', '=', board).where('player', 'is', null).execute(),
  );
}
