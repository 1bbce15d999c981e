import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Kysely } from 'kysely';
import { SetupError } from '../config.js';
import { isDamaged, WAIT_MS } from './errors.js';
import { migrate, migrationsOf } from './migrate.js';
import type { Database, Tables } from './tables.js';

export const DEFAULT_DATABASE = 'leaderboards.db';
/** A connection that is lost without a word would hold its query, and every score behind it, for hours. */
const SILENCE_MS = 60_000;

export const isPostgres = (url: string): boolean => /^postgres(ql)?:\/\//i.test(url);

/** Where a database is, in words that are safe to print: a file's whole path, or a URL with no user or password. */
export function placeOf(url: string): string {
  return isPostgres(url) ? url.replace(/\/\/.*@/, '//').split('?')[0] : resolve(url);
}

/** Each driver is loaded only if it is used. */
async function connect(url: string, waitMs: number, silenceMs: () => number): Promise<Database> {
  if (isPostgres(url)) {
    return new Kysely<Tables>({ dialect: (await import('./postgres.js')).postgresDialect(url, waitMs, silenceMs) });
  }
  if (/^[a-z][a-z\d+]+:\/\//i.test(url)) throw new SetupError("DATABASE_URL takes a file's path, or postgres://…");
  return new Kysely<Tables>({ dialect: (await import('./sqlite.js')).sqliteDialect(url, waitMs) });
}

/** Puts whatever has stopped a start in the owner's terms, with the cure where one is known. */
export async function explainFailure(url: string, cause: unknown): Promise<SetupError> {
  if (cause instanceof SetupError) return cause;
  const error = cause as NodeJS.ErrnoException;
  const lines = [`The database at ${placeOf(url)} cannot be opened: ${error.message || error.code}`];
  if (isPostgres(url)) lines.push((await import('./postgres.js')).cureFor(error));
  if (isDamaged(error)) lines.push('Put a backup in its place with: arcade-elements-server restore FILE');
  return new SetupError(lines.join('\n').trim(), { cause });
}

interface Options {
  /** Runs first, and may take any time. By default it brings the schema up to date. */
  prepare?(db: Database): Promise<unknown>;
  waitMs?: number;
  silenceMs?: number;
}

/** Opens a file or a `postgres://` URL. Whatever stops that is a `SetupError`. */
export async function openDatabase(url: string, options: Options = {}): Promise<Database> {
  const { prepare = migrate, waitMs = WAIT_MS, silenceMs = SILENCE_MS } = options;
  let db: Database | undefined;
  let prepared = false;
  try {
    db = await connect(url, waitMs, () => (prepared ? silenceMs : 0));
    await prepare(db);
    prepared = true;
    return db;
  } catch (cause) {
    await db?.destroy().catch(() => {});
    throw await explainFailure(url, cause);
  }
}

/** Opens a database that a server has used, and leaves its schema as it is. A command in the wrong folder stops here. */
export async function openExisting(url: string): Promise<Database> {
  const missing = new SetupError(
    `There is no leaderboard database at ${placeOf(url)}. Run this in the server's folder, with its DATABASE_URL.`,
  );
  if (!url.includes('://') && !existsSync(url)) throw missing;
  return openDatabase(url, {
    async prepare(db) {
      if (!(await migrationsOf(db)).length) throw missing;
    },
  });
}
