// Deletes a board with all that it holds. It first expires, so play stops at once, and the sweep finishes a deletion
// that was cut short.
import { sql, type RawBuilder } from 'kysely';
import { revokeBoardToken } from '../admin-token.js';
import { BATCH_ROWS, untilDone } from '../db/long-work.js';
import type { Database, Tables } from '../db/tables.js';
import { inTurn } from '../db/turn.js';

/** Each table with the columns that tell its rows apart. Tickets go first, so that no score on its way can land. */
const BY_EDITION = { tickets: 'id', entries: 'id', tallies: 'edition, level, period, block' };
const BY_BOARD = {
  code_requests: 'player',
  codes: 'mail',
  players: 'id',
  aliases: 'id',
  plays: 'board, day, player',
  winners: 'player',
  coupons: 'board, code',
  draw_winners: 'board, draw, place',
  draws: 'board, number',
  outbox: 'id',
};

function deleteRows(db: Database, table: string, keys: string, where: RawBuilder<unknown>): Promise<number> {
  const [from, columns] = [sql.table(table), sql.raw(keys)];
  const next = sql`select ${columns} from ${from} where ${where} limit ${BATCH_ROWS}`;
  return untilDone(async () => {
    const { numAffectedRows } = await sql`delete from ${from} where (${columns}) in (${next})`.execute(db);
    return Number(numAffectedRows);
  });
}

async function deleteContent(
  db: Database,
  { id, version }: Pick<Tables['campaigns'], 'id' | 'version'>,
): Promise<void> {
  // Another instance may finish first, and the id may then be given to a new board.
  const isSame = sql<boolean>`exists (select 1 from campaigns where id = ${id} and version = ${version})`;
  const takeTurn = (db: Database) => sql`update boards set turn = turn + 1 where id = ${id}`.execute(db);
  const ofEditions = sql`edition in (select id from editions where board = ${id}) and ${isSame}`;
  for (const [table, keys] of Object.entries(BY_EDITION)) {
    await deleteRows(db, table, keys, ofEditions);
    // This waits for a score that had found its ticket and is still being written.
    if (table === 'tickets') await takeTurn(db);
  }
  for (const [table, keys] of Object.entries(BY_BOARD))
    await deleteRows(db, table, keys, sql`board = ${id} and ${isSame}`);
  await db.transaction().execute(async (db) => {
    await takeTurn(db);
    await db.deleteFrom('boards').where('id', '=', id).where(isSame).execute();
    await db.deleteFrom('editions').where('board', '=', id).where(isSame).execute();
    await db.deleteFrom('campaigns').where('id', '=', id).where(isSame).execute();
  });
}

/** Deletes the trials that are over and the boards whose deletion has begun, or with `id` only that one. */
export async function deleteExpired(db: Database, now: number, id?: string): Promise<void> {
  const expired = db.selectFrom('campaigns').select(['id', 'version']).where('expires_at', '<=', now);
  for (const campaign of await (id ? expired.where('id', '=', id) : expired).execute())
    await deleteContent(db, campaign);
}

export async function deleteBoard(db: Database, id: string): Promise<void> {
  await inTurn(db, id, async (db) => {
    await db.updateTable('campaigns').set({ expires_at: 0 }).where('id', '=', id).execute();
    await revokeBoardToken(db, id);
  });
  await deleteExpired(db, 0, id);
}
