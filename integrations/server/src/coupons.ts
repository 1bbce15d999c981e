// A board's list of coupons, and handing them to the winners who are owed one.
import { setImmediate } from 'node:timers/promises';
import type { Board } from './boards.js';
import { BATCH_ROWS, untilDone } from './db/long-work.js';
import type { Database } from './db/tables.js';
import { inTurn } from './db/turn.js';

type CouponBoard = Pick<Board, 'id' | 'sharedCoupon'>;

function freeCoupons(db: Database, board: string) {
  return db.selectFrom('coupons').where('board', '=', board).where('player', 'is', null);
}

/** The winners in a state, in the order in which they won. A barred one is passed over while the bar lasts. */
export function winnersOf(db: Database, board: string, state: 'held' | 'owed') {
  return db
    .selectFrom('winners')
    .innerJoin('players', 'players.id', 'winners.player')
    .where('winners.board', '=', board)
    .where('state', '=', state)
    .where('barred', '=', 0)
    .orderBy('won_at')
    .orderBy('player');
}

/** The number of winners in a state, and the time at which the latest of them won. */
export function countWinners(db: Database, board: string, state: 'held' | 'owed') {
  return winnersOf(db, board, state)
    .clearOrderBy()
    .select(({ fn }) => [fn.countAll<number>().as('count'), fn.max<number | null>('won_at').as('latest')])
    .executeTakeFirstOrThrow();
}

export async function countCoupons(db: Database, board: string) {
  const { total, given } = await db
    .selectFrom('coupons')
    .select(({ fn }) => [fn.countAll<number>().as('total'), fn.count<number>('player').as('given')])
    .where('board', '=', board)
    .executeTakeFirstOrThrow();
  const { shared } = await db
    .selectFrom('winners')
    .select(({ fn }) => fn.count<number>('shared_code').as('shared'))
    .where('board', '=', board)
    .executeTakeFirstOrThrow();
  return { left: total - given, given: given + shared, waiting: (await countWinners(db, board, 'owed')).count };
}

/** Gives these players the next coupons, as far as those go, and returns the codes. Call it in the board's turn. */
export async function giveCoupons(db: Database, board: CouponBoard, players: string[]): Promise<string[]> {
  const { id, sharedCoupon } = board;
  if (!players.length) return [];
  if (sharedCoupon) {
    const given = { state: 'given', shared_code: sharedCoupon } as const;
    await db.updateTable('winners').set(given).where('player', 'in', players).execute();
    return players.map(() => sharedCoupon);
  }
  const free = await freeCoupons(db, id).selectAll().orderBy('serial').limit(players.length).execute();
  if (!free.length) return [];
  // An insert that meets its row is the one way to update many rows at once that both databases have.
  await db
    .insertInto('coupons')
    .values(free.map((coupon, index) => ({ ...coupon, player: players[index] })))
    .onConflict((conflict) =>
      conflict.columns(['board', 'code']).doUpdateSet(({ ref }) => ({ player: ref('excluded.player') })),
    )
    .execute();
  await db
    .updateTable('winners')
    .set({ state: 'given' })
    .where('player', 'in', players.slice(0, free.length))
    .execute();
  return free.map(({ code }) => code);
}

/**
 * Serves a batch of the winners who are owed a coupon. Whoever adds up to a batch of coupons or of such winners calls
 * it in the same turn, so nobody waits while a coupon is free. It gives the number served.
 */
export async function serveWaiting(db: Database, board: CouponBoard): Promise<number> {
  const owed = await winnersOf(db, board.id, 'owed').select('player').limit(BATCH_ROWS).execute();
  const players = owed.map(({ player }) => player);
  return (await giveCoupons(db, board, players)).length;
}

async function addBatch(db: Database, board: string, codes: string[]): Promise<number> {
  const last = await freeCoupons(db, board).select('serial').orderBy('serial', 'desc').limit(1).executeTakeFirst();
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('coupons')
    .values(codes.map((code, index) => ({ board, code, serial: (last?.serial ?? 0) + 1 + index })))
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  await serveWaiting(db, { id: board });
  return Number(numInsertedOrUpdatedRows);
}

/** Adds the codes that the board has never had. Play goes on between the batches, and a list that was cut short can be sent again. */
export async function addCoupons(db: Database, board: string, codes: string[]) {
  let added = 0;
  for (let start = 0; start < codes.length; start += BATCH_ROWS) {
    added += await inTurn(db, board, (db) => addBatch(db, board, codes.slice(start, start + BATCH_ROWS)));
    await setImmediate();
  }
  return { added, known: codes.length - added };
}

/** Takes back every coupon that has not been given, as after adding the wrong list. */
export function dropFreeCoupons(db: Database, board: string): Promise<number> {
  return untilDone(() =>
    inTurn(db, board, async (db) => {
      const next = freeCoupons(db, board).select('code').orderBy('serial').limit(BATCH_ROWS);
      const deleting = db.deleteFrom('coupons').where('board', '=', board).where('code', 'in', next);
      return Number((await deleting.executeTakeFirstOrThrow()).numDeletedRows);
    }),
  );
}
