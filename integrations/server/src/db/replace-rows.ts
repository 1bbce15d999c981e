// Puts a backup's rows in place of a database's, in one transaction. So no `-wal` file can override it, a restore that
// is cut short changes nothing, and a running server sees either the old content or the new.
import { sql, type RawBuilder } from 'kysely';
import { copyRows, tablesOf } from './copy.js';
import { inBatches } from './long-work.js';
import { isSqlite, type Database } from './tables.js';

/** The rows that outlast a restore, by table. */
const KEPT: Record<string, RawBuilder<unknown> | undefined> = {
  // A prize that was given after the backup must not be given again.
  coupons: sql`player is not null`,
  winners: sql`state = 'given'`,
  counters: sql`true`,
  // A draw is recorded for good, and what is waiting to be sent is not lost.
  draws: sql`true`,
  draw_winners: sql`true`,
  outbox: sql`true`,
  // A token that has been replaced must not come back.
  secrets: sql`name = 'admin' or name like 'board/%'`,
  // A running server needs its boards, even those that are newer than the backup.
  boards: sql`true`,
  editions: sql`true`,
};
const OVERWRITTEN = ['boards', 'editions'];

/** A winner who was erased after the backup comes back with it, and must get back the coupon that stayed given. */
async function reuniteWinners(backup: Database, db: Database): Promise<void> {
  const given = (db: Database) => db.selectFrom('coupons').selectAll().where('player', 'is not', null);
  for await (const batch of inBatches(given(backup), 'player')) {
    const players = batch.map(({ player }) => player);
    const served = new Set((await given(db).where('player', 'in', players).execute()).map(({ player }) => player));
    const lost = batch.filter(({ player }) => !served.has(player));
    if (!lost.length) continue;
    const keys = sql.join(lost.map(({ board, code }) => sql`(${board}, ${code})`));
    for (const orphan of await given(db)
      .where(sql<boolean>`(board, code) in (values ${keys})`)
      .execute()) {
      const player = lost.find(({ board, code }) => board === orphan.board && code === orphan.code)!.player!;
      await db.updateTable('coupons').set({ player }).where('player', '=', orphan.player).execute();
      await db.updateTable('winners').set({ player }).where('player', '=', orphan.player).execute();
    }
  }
}

export async function replaceRows(backup: Database, db: Database): Promise<void> {
  const tables = (await tablesOf(backup)).map(({ name }) => name);
  await db.transaction().execute(async (db) => {
    // Every change to a board begins with its row in `boards`, so that table is locked first.
    const locked = ['boards', ...tables].map((table) => sql.table(table));
    if (!isSqlite(db)) await sql`lock table ${sql.join(locked)} in exclusive mode`.execute(db);
    for (const table of tables) {
      await sql`delete from ${sql.table(table)} where not (${KEPT[table] ?? sql`false`})`.execute(db);
    }
    await reuniteWinners(backup, db);
    await copyRows(backup, db, { overwritten: OVERWRITTEN });
  });
}
