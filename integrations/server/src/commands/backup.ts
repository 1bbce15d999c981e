// A backup is a SQLite database in one file, whichever kind of database it was taken from.
import { createReadStream, existsSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { SetupError } from '../config.js';
import { copyRows } from '../db/copy.js';
import { migrate, migrationsOf } from '../db/migrate.js';
import { isPostgres, openDatabase, openExisting, placeOf } from '../db/open.js';
import { filesOf } from '../db/private-file.js';
import { snapshotOf } from '../db/snapshot.js';
import type { Database } from '../db/tables.js';
import { randomId } from '../secrets.js';

const SQLITE_HEADER = 'SQLite format 3\0';

export async function isSqliteFile(path: string): Promise<boolean> {
  if (!statSync(path).isFile()) return false;
  return (await text(createReadStream(path, { end: SQLITE_HEADER.length - 1 }))) === SQLITE_HEADER;
}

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

/** Replaces an earlier backup, but no other file. Returns what to tell the owner. */
export async function backup(url: string, file: string): Promise<string> {
  if (existsSync(file)) {
    refuseIfSame(url, file);
    if (existsSync(`${file}-wal`) || !(await isSqliteFile(file))) {
      throw new SetupError(`${resolve(file)} exists, and is not an earlier backup. Name another file.`);
    }
  }
  const db = await openExisting(url);
  const content = await writeBackup(db, resolve(file)).finally(() => db.destroy());
  return `Saved ${placeOf(url)} as ${resolve(file)} (${content}).`;
}
