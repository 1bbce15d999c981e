// A backup is a SQLite database in one file, whichever kind of database it was taken from.
import { existsSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { CompiledQuery } from 'kysely';
import { SetupError } from '../config.js';
import { copyRows } from '../db/copy.js';
import { migrate, migrationsOf } from '../db/migrate.js';
import { isPostgres, openDatabase, openExisting, placeOf } from '../db/open.js';
import { filesOf } from '../db/private-file.js';
import { snapshotOf } from '../db/snapshot.js';
import { SqliteConnection } from '../db/sqlite-connection.js';
import type { Database } from '../db/tables.js';
import { findSecret, randomId } from '../secrets.js';

export function refuseIfSame(url: string, file: string): void {
  if (isPostgres(url) || !existsSync(url) || realpathSync(url) !== realpathSync(file)) return;
  throw new SetupError(`${resolve(file)} is the database itself. Name another file.`);
}

/** How much a database holds, in words. */
export async function describeContent(db: Database): Promise<string> {
  const counts = [];
  for (const table of ['players', 'entries', 'coupons'] as const) {
    const all = db.selectFrom(table).select(({ fn }) => fn.countAll<number>().as('rows'));
    counts.push(`${table}: ${(await all.executeTakeFirstOrThrow()).rows}`);
  }
  return counts.join(', ');
}

/** Writes the database as it is at one moment, with the schema that it has. `file` appears only once it is whole. */
export async function writeBackup(db: Database, file: string): Promise<string> {
  const partial = `${file}.partial-${randomId(4)}`;
  try {
    const content = await snapshotOf(db).execute(async (snapshot) => {
      const migrations = await migrationsOf(snapshot);
      const copy = await openDatabase(partial, { prepare: (copy) => migrate(copy, migrations) });
      try {
        await copy.transaction().execute((copy) => copyRows(snapshot, copy));
        return await describeContent(copy);
      } finally {
        await copy.destroy();
      }
    });
    renameSync(partial, file);
    return content;
  } finally {
    for (const leftover of filesOf(partial)) if (existsSync(leftover)) rmSync(leftover);
  }
}

/** The key that each database makes for itself, and that its backups share. The file is only read. */
function keyIn(file: string): string | undefined {
  let reader: SqliteConnection | undefined;
  try {
    reader = SqliteConnection.reader(file);
    const query = CompiledQuery.raw("select value from secrets where name = 'players'");
    return reader.run<{ value: string }>(query).rows[0]?.value;
  } catch {
    // It is no database of ours.
    return undefined;
  } finally {
    reader?.close();
  }
}

/** So a server that has lost its database and begun an empty one never writes over the last good backup. */
async function refuseUnlessEarlierBackup(db: Database, file: string): Promise<void> {
  const key = !existsSync(`${file}-wal`) && keyIn(file);
  if (key && key === (await findSecret(db, 'players'))) return;
  throw new SetupError(`${resolve(file)} exists, and is not an earlier backup of this database. Name another file.`);
}

/** Returns what to tell the owner. */
export async function backup(url: string, file: string): Promise<string> {
  const db = await openExisting(url);
  try {
    if (existsSync(file)) {
      refuseIfSame(url, file);
      await refuseUnlessEarlierBackup(db, file);
    }
    return `Saved ${placeOf(url)} as ${resolve(file)} (${await writeBackup(db, resolve(file))}).`;
  } finally {
    await db.destroy();
  }
}
