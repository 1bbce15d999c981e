// A board's list of coupons, and handing them to the winners who are owed one.
import { setImmediate } from 'node:timers/promises';
import type { Board } from './boards.js';
import { BATCH_ROWS, untilDone } from './db/long-work.js';
import type { Database } from './db/tables.js';
import { inTurn } from './db/turn.js';
import { addEvents, prizeEvent } from './outbox/events.js';
import { prizeMail } from './outbox/mails.js';
import { addMessages } from './outbox/outbox.js';
import { findPlayers } from './players.js';

function freeCoupons(db: Database, board: string) {
  return db.selectFrom('coupons').where('board', '=', board).where('player', 'is', null);
}

/**
 * The winners in a state, in the order in which they won. A barred one is passed over while the bar lasts, and one who
 * won before the board confirmed addresses is owed nothing until they have confirmed theirs.
 */
export function winnersOf(db: Database, board: Board, state: 'held' | 'owed') {
  return db
    .selectFrom('winners')
    .innerJoin('players', 'players.id', 'winners.player')
    .where('winners.board', '=', board.id)
    .where('state', '=', state)
    .where('barred', '=', 0)
    .$if(state === 'owed' && board.confirmEmail, (winners) => winners.where('confirmed_email', 'is not', null))
    .orderBy('won_at')
    .orderBy('player');
}

/** The number of winners in a state, and the time at which the latest of them won. */
export function countWinners(db: Database, board: Board, state: 'held' | 'owed') {
  return winnersOf(db, board, state)
    .clearOrderBy()
    .select(({ fn }) => [fn.countAll<number>().as('count'), fn.max<number | null>('won_at').as('latest')])
    .executeTakeFirstOrThrow();
}

export async function countCoupons(db: Database, board: Board) {
  const { total, given } = await db
    .selectFrom('coupons')
    .select(({ fn }) => [fn.countAll<number>().as('total'), fn.count<number>('player').as('given')])
    .where('board', '=', board.id)
    .executeTakeFirstOrThrow();
  const { shared } = await db
    .selectFrom('winners')
    .select(({ fn }) => fn.count<number>('shared_code').as('shared'))
    .where('board', '=', board.id)
    .executeTakeFirstOrThrow();
  return { left: total - given, given: given + shared, waiting: (await countWinners(db, board, 'owed')).count };
}

/** Whether the board has a shared coupon or a list, even one that has run out. With neither, its goal is for a draw. */
export async function hasCoupons(db: Database, { id, sharedCoupon }: Board): Promise<boolean> {
  return (
    !!sharedCoupon ||
    !!(await db.selectFrom('coupons').select('code').where('board', '=', id).limit(1).executeTakeFirst())
  );
}

async function assignCoupons(db: Database, { id, sharedCoupon }: Board, players: string[]): Promise<string[]> {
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
 * Gives these players the next coupons, as far as those go, and returns the codes. The webhook is told, and a confirmed
 * address is mailed its coupon. Call it in the board's turn.
 */
export async function giveCoupons(db: Database, board: Board, ids: string[], now: number): Promise<string[]> {
  const codes = await assignCoupons(db, board, ids);
  if (!codes.length || !(board.webhook || board.confirmEmail)) return codes;
  const players = await findPlayers(db, ids.slice(0, codes.length));
  const couponOf = (id: string): string => codes[ids.indexOf(id)];
  const events = players.map((player) => prizeEvent(board, player, { coupon: couponOf(player.id) }));
  const mails = (board.confirmEmail ? players : []).map(({ id, confirmed_email }) => {
    return {
      channel: 'mail' as const,
      type: 'prize',
      player: id,
      content: prizeMail(board, confirmed_email!, couponOf(id)),
    };
  });
  await addEvents(db, board, events, now);
  await addMessages(db, board.id, mails, now);
  return codes;
}

/**
 * Serves a batch of the winners who are owed a coupon. Whoever adds up to a batch of coupons or of such winners calls
 * it in the same turn, so nobody waits while a coupon is free. It gives the number served.
 */
export async function serveWaiting(db: Database, board: Board, now: number): Promise<number> {
  const owed = await winnersOf(db, board, 'owed').select('player').limit(BATCH_ROWS).execute();
  const players = owed.map(({ player }) => player);
  return (await giveCoupons(db, board, players, now)).length;
}

/** A change to a board can free winners who were waiting: it may add a shared coupon, or stop confirming addresses. */
export async function serveAllWaiting(db: Database, board: Board, now: number): Promise<void> {
  await untilDone(() => inTurn(db, board.id, (db) => serveWaiting(db, board, now)));
}

async function addBatch(db: Database, board: Board, codes: string[], now: number): Promise<number> {
  const last = await freeCoupons(db, board.id).select('serial').orderBy('serial', 'desc').limit(1).executeTakeFirst();
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('coupons')
    .values(codes.map((code, index) => ({ board: board.id, code, serial: (last?.serial ?? 0) + 1 + index })))
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  await serveWaiting(db, board, now);
  return Number(numInsertedOrUpdatedRows);
}

/** Adds the codes that the board has never had. Play goes on between the batches, and a list that was cut short can be sent again. */
export async function addCoupons(db: Database, board: Board, codes: string[], now: number) {
  let added = 0;
  for (let start = 0; start < codes.length; start += BATCH_ROWS) {
    added += await inTurn(db, board.id, (db) => addBatch(db, board, codes.slice(start, start + BATCH_ROWS), now));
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
