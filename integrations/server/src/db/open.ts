import { mkdirSync } from 'node:fs';
import type { Socket } from 'node:net';
import { dirname } from 'node:path';
import { Kysely, Migrator, PostgresDialect, SqliteAdapter, SqliteDialect } from 'kysely';
import type { Dialect, SqliteStatement } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Client, ClientBase } from 'pg';
import { SetupError } from '../config.js';
import { MIGRATIONS } from './migrations.js';
import type { Database, Tables } from './tables.js';

const WAIT_MS = 10_000;
/** A connection that is lost without a word would hold its query, and every score behind it, for hours. */
const SILENCE_MS = 60_000;

/** SQLite can undo a half-made schema, though Kysely does not assume so. */
class AtomicSqliteAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class AtomicSqliteDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new AtomicSqliteAdapter();
  }
}

async function sqlite(path: string): Promise<Dialect> {
  const { default: Sqlite } = await import('libsql');
  mkdirSync(dirname(path), { recursive: true });
  const file = new Sqlite(path);
  // `synchronous` puts a score on the disk before it is acknowledged.
  file.exec(`pragma busy_timeout = ${WAIT_MS}; pragma journal_mode = wal; pragma synchronous = full`);
  // What is erased is overwritten.
  file.exec('pragma secure_delete = on');
  const statements = new LRUCache<string, SqliteStatement>({
    max: 200,
    memoMethod: (text) => file.prepare(text) as SqliteStatement,
  });
  return new AtomicSqliteDialect({ database: { prepare: (text) => statements.memo(text), close: () => file.close() } });
}

const socketOf = (client: ClientBase): Socket => (client as Client).connection.stream as Socket;

async function postgres(url: string, silenceMs: () => number): Promise<Dialect> {
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  // Every number that is stored fits a double exactly.
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    connectionTimeoutMillis: WAIT_MS,
    // Kysely's own hook would never give back a connection that fails here.
    onConnect(client) {
      // A lost connection fails its query, and the pool replaces it. Unheard, its event would end the process.
      client.on('error', ({ message }) => console.error(`PostgreSQL: ${message}`));
      const socket = socketOf(client);
      socket.setTimeout(SILENCE_MS, () => socket.destroy());
      // An instance that hangs must not keep a board locked for the others. And the planner, which cannot see how few
      // rows a rank reads, would stop to compile that query on a long list.
      return client.query(`set idle_in_transaction_session_timeout = ${WAIT_MS}; set jit = off`);
    },
  });
  pool.on('error', () => {});
  pool.on('acquire', (client) => socketOf(client).setTimeout(silenceMs()));
  return new PostgresDialect({ pool });
}

async function dialectOf(url: string, silenceMs: () => number): Promise<Dialect> {
  if (/^postgres(ql)?:\/\//i.test(url)) return postgres(url, silenceMs);
  if (/^[a-z][a-z\d+]+:\/\//i.test(url)) throw new Error("It takes a file's path, or postgres://…");
  return sqlite(url);
}

/** Opens a file or a `postgres://` URL, and brings its schema up to date. */
export async function openDatabase(url: string, { silenceMs = SILENCE_MS } = {}): Promise<Database> {
  let db: Database | undefined;
  let migrated = false;
  try {
    // A migration may take any time.
    db = new Kysely<Tables>({ dialect: await dialectOf(url, () => (migrated ? silenceMs : 0)) });
    const { error } = await new Migrator({
      db,
      provider: { getMigrations: async () => MIGRATIONS },
      migrationTableName: 'arcade_migrations',
      migrationLockTableName: 'arcade_migrations_lock',
    }).migrateToLatest();
    if (error) throw error;
    migrated = true;
    return db;
  } catch (cause) {
    await db?.destroy();
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new SetupError(`The database of DATABASE_URL cannot be opened. ${message || code}`, { cause });
  }
}
