// Puts a backup's rows in place of the database's, in one transaction. So no `-wal` file can override it, a restore
// that is cut short changes nothing, and a running server sees either the old content or the new.
import { chmodSync, chownSync, copyFileSync, existsSync, mkdtempSync, renameSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { sql, type RawBuilder } from 'kysely';
import { SetupError } from '../config.js';
import { copyRows, tablesOf } from '../db/copy.js';
import { migrate, migrationsOf } from '../db/migrate.js';
import { isPostgres, openDatabase, placeOf } from '../db/open.js';
import { filesOf, makePrivateFile } from '../db/private-file.js';
import { isDamaged } from '../db/sqlite-connection.js';
import { isSqlite, type Database } from '../db/tables.js';
import { describeContent, isSqliteFile, refuseIfSame, writeBackup } from './backup.js';

/** The rows that outlast a restore, by table. */
const KEPT: Record<string, RawBuilder<unknown> | undefined> = {
  // A prize that was given after the backup must not be given again.
  coupons: sql`player is not null`,
  winners: sql`state = 'given'`,
  network_wins: sql`true`,
  // A token that has been replaced must not come back.
  secrets: sql`name = 'admin'`,
  // A running server needs its boards, even those that are newer than the backup.
  boards: sql`true`,
  editions: sql`true`,
};
const OVERWRITTEN = ['boards', 'editions'];

class Damaged extends Error {}

async function checkWhole(db: Database): Promise<void> {
  if (!isSqlite(db)) return;
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db);
  if (rows[0].quick_check !== 'ok') throw new Damaged('It is damaged.');
}

const wasDamaged = ({ cause }: Error): boolean => cause instanceof Damaged || (!!cause && isDamaged(cause));

/** Opens a copy of the backup, with its schema brought up to date. The backup itself is never changed. */
async function openBackup(file: string, scratch: string): Promise<Database> {
  const refusal = (why: string): SetupError => new SetupError(`${resolve(file)} ${why} Nothing was changed.`);
  if (!(await isSqliteFile(file))) throw refusal('is not a backup.');
  const copy = join(scratch, 'backup.db');
  // A database that was copied by hand while it was in use has its latest changes in its log.
  for (const ending of ['', '-wal'].filter((ending) => existsSync(file + ending))) {
    copyFileSync(file + ending, copy + ending);
    chmodSync(copy + ending, 0o600);
  }
  async function prepare(db: Database): Promise<void> {
    await checkWhole(db);
    if (!(await migrationsOf(db)).length) throw new Error('It holds no leaderboards.');
    await migrate(db);
  }
  return openDatabase(copy, { prepare }).catch((error: Error) => {
    throw refusal(`cannot be restored: ${((error.cause ?? error) as Error).message.replace(/\.?$/, '.')}`);
  });
}

/** A file that root makes in a service's folder must still open for the service. */
function makeForFolderOwner(path: string): void {
  makePrivateFile(path);
  const { uid, gid } = statSync(dirname(path));
  if (process.getuid?.() === 0) chownSync(path, uid, gid);
}

/** Opens the database, and keeps what it held as `aside`. A damaged file is moved there, and a new one begun. */
async function openTarget(url: string, aside: string): Promise<Database> {
  async function prepare(db: Database): Promise<void> {
    await checkWhole(db);
    if ((await migrationsOf(db)).length) await writeBackup(db, aside);
    await migrate(db);
  }
  if (!url.includes('://') && !existsSync(url)) makeForFolderOwner(url);
  try {
    return await openDatabase(url, { prepare, silenceMs: 0 });
  } catch (error) {
    if (!wasDamaged(error as Error)) throw error;
    filesOf(url).forEach((file, index) => existsSync(file) && renameSync(file, filesOf(aside)[index]));
    makeForFolderOwner(url);
    return openDatabase(url);
  }
}

async function replaceRows(backup: Database, db: Database): Promise<void> {
  const tables = (await tablesOf(backup)).map(({ name }) => name);
  await db.transaction().execute(async (db) => {
    // Every change to a board begins with its row in `boards`, so that table is locked first.
    const locked = ['boards', ...tables].map((table) => sql.table(table));
    if (!isSqlite(db)) await sql`lock table ${sql.join(locked)} in exclusive mode`.execute(db);
    for (const table of tables) {
      await sql`delete from ${sql.table(table)} where not (${KEPT[table] ?? sql`false`})`.execute(db);
    }
    await copyRows(backup, db, OVERWRITTEN);
  });
}

/** Returns what to tell the owner. */
export async function restore(url: string, file: string): Promise<string> {
  if (!existsSync(file)) throw new SetupError(`There is no file ${resolve(file)}.`);
  refuseIfSame(url, file);
  const time = new Date().toISOString().replace(/[:.]/g, '-');
  const aside = resolve(isPostgres(url) ? '.' : dirname(url), `before-restore-${time}.db`);
  const scratch = mkdtempSync(join(tmpdir(), 'arcade-restore-'));
  const opened: Database[] = [];
  try {
    opened.push(await openBackup(file, scratch));
    opened.push(await openTarget(url, aside));
    const [backup, db] = opened;
    await replaceRows(backup, db);
    const done = `Restored ${resolve(file)} into ${placeOf(url)} (${await describeContent(db)}).`;
    return existsSync(aside) ? `${done}\nWhat it held before is in ${aside}. Delete that once all is well.` : done;
  } finally {
    await Promise.all(opened.map((db) => db.destroy()));
    rmSync(scratch, { recursive: true });
  }
}
