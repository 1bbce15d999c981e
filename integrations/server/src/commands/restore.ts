import { chmodSync, chownSync, copyFileSync, existsSync, mkdtempSync, renameSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { sql } from 'kysely';
import { SetupError } from '../config.js';
import { copyRows } from '../db/copy.js';
import { DatabaseDamaged, isDamaged } from '../db/errors.js';
import { migrate, migrationsOf } from '../db/migrate.js';
import { isPostgres, openDatabase, placeOf } from '../db/open.js';
import { filesOf, makePrivateFile } from '../db/private-file.js';
import { replaceRows } from '../db/replace-rows.js';
import { isSqlite, type Database } from '../db/tables.js';
import { findSecret } from '../secrets.js';
import { describeContent, refuseIfSame, writeBackup } from './backup.js';

/** The tables with rows that outlast a restore. The secrets come last, so having them shows that the rest were read. */
const SALVAGED = ['coupons', 'winners', 'counters', 'draws', 'draw_winners', 'secrets'];

const NOTES = {
  newFile: 'There was no database there, so one was made. If the server has one elsewhere, set DATABASE_URL to that.',
  damaged: 'The database was damaged, so a new one was made.',
  restart: 'If the server is running, restart it.',
  unknownSince: `What happened after the backup is not known here. If play went on:
- Coupons that were given since would be given again. In /admin, remove those left, and add a fresh list.
- An admin token that was replaced since may work again. The command new-token replaces it.`,
};

async function checkWhole(db: Database): Promise<void> {
  if (!isSqlite(db)) return;
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db);
  if (rows[0].quick_check !== 'ok') throw new DatabaseDamaged('It is damaged.');
}

/** Opens a copy, so that the file itself is never changed. One that was in use has its latest changes in its log. */
function openCopy(file: string, copy: string, prepare: (db: Database) => Promise<void>): Promise<Database> {
  for (const ending of ['', '-wal'].filter((ending) => existsSync(file + ending))) {
    copyFileSync(file + ending, copy + ending);
    chmodSync(copy + ending, 0o600);
  }
  return openDatabase(copy, { prepare });
}

/** Opens the backup, with its schema brought up to date. */
function openBackup(file: string, scratch: string): Promise<Database> {
  async function prepare(db: Database): Promise<void> {
    await checkWhole(db);
    if (!(await migrationsOf(db)).length) throw new Error('It holds no leaderboards.');
    await migrate(db);
  }
  return openCopy(file, join(scratch, 'backup.db'), prepare).catch((error: Error) => {
    const why = ((error.cause ?? error) as Error).message;
    throw new SetupError(`${resolve(file)} is no whole backup, so nothing was changed: ${why}`);
  });
}

/** A file that root makes in a service's folder must still open for the service. */
function openNewFile(path: string): Promise<Database> {
  makePrivateFile(path);
  const { uid, gid } = statSync(dirname(path));
  if (process.getuid?.() === 0) chownSync(path, uid, gid);
  return openDatabase(path);
}

/** Reads from a damaged file which coupons were given, as far as it can still be read. */
async function salvage(file: string, scratch: string, db: Database): Promise<void> {
  async function prepare(damaged: Database): Promise<void> {
    for (const table of SALVAGED) await copyRows(damaged, db, { only: [table] });
  }
  const damaged = await openCopy(file, join(scratch, 'damaged.db'), prepare).catch(() => undefined);
  await damaged?.destroy();
}

/** Opens the database, and keeps what it held as `aside`. It also gives what the owner should know of that. */
async function openTarget(url: string, aside: string, scratch: string): Promise<[Database, string[]]> {
  if (!url.includes('://') && !existsSync(url)) return [await openNewFile(url), [NOTES.newFile, NOTES.restart]];
  async function prepare(db: Database): Promise<void> {
    await checkWhole(db);
    if ((await migrationsOf(db)).length) await writeBackup(db, aside);
    await migrate(db);
  }
  try {
    return [await openDatabase(url, { prepare, silenceMs: 0 }), []];
  } catch (error) {
    if (!isDamaged((error as Error).cause)) throw error;
  }
  filesOf(url).forEach((file, index) => existsSync(file) && renameSync(file, filesOf(aside)[index]));
  const db = await openNewFile(url);
  await salvage(aside, scratch, db);
  return [db, [NOTES.damaged, NOTES.restart]];
}

/** Returns what to tell the owner. */
export async function restore(url: string, file: string): Promise<string> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new SetupError(`There is no file ${resolve(file)}.`);
  refuseIfSame(url, file);
  const time = new Date().toISOString().replace(/[:.]/g, '-');
  const aside = resolve(isPostgres(url) ? '.' : dirname(url), `before-restore-${time}.db`);
  const scratch = mkdtempSync(join(tmpdir(), 'arcade-restore-'));
  const opened: Database[] = [];
  try {
    const backup = await openBackup(file, scratch);
    opened.push(backup);
    const [db, notes] = await openTarget(url, aside, scratch);
    opened.push(db);
    if (existsSync(aside)) notes.push(`What it held before is in ${aside}. Delete that once all is well.`);
    // Only the database that the backup was taken from has its key.
    if ((await findSecret(db, 'players')) !== (await findSecret(backup, 'players'))) notes.push(NOTES.unknownSince);
    await replaceRows(backup, db);
    return [`Restored ${resolve(file)} into ${placeOf(url)} (${await describeContent(db)}).`, ...notes].join('\n');
  } finally {
    await Promise.all(opened.map((db) => db.destroy()));
    rmSync(scratch, { recursive: true });
  }
}
