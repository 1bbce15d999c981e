import type { Database } from './tables.js';

/**
 * Runs `work` in a transaction that has a board to itself, across all instances. Every change to a board's entries,
 * players and coupons is made so. It is handed the first of `count` numbers, which are higher than any before them.
 */
export function inTurn<Result>(
  db: Database,
  board: string,
  work: (db: Database, first: number) => Promise<Result>,
  count = 1,
): Promise<Result> {
  return db.transaction().execute(async (transaction) => {
    const { turn } = await transaction
      .updateTable('boards')
      .set((row) => ({ turn: row('turn', '+', count) }))
      .where('id', '=', board)
      .returning('turn')
      .executeTakeFirstOrThrow();
    return work(transaction, turn - count + 1);
  });
}
