// SQLite keeps copies of deleted rows in two places that `secure_delete` does not reach: its `-wal` file, and now and
// then the unused part of a page that a row was moved away from.
import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { findSecret, keepSecret } from '../secrets.js';
import { isSqlite, type Database } from './tables.js';

const RETRY_MS = 250;
/** The name of a row among the secrets that says that the file is to be rebuilt. It outlasts a kill. */
const REBUILD = 'rebuild';

/** Says whether it succeeded, which it cannot while another connection is reading. */
async function emptyLog(db: Database): Promise<boolean> {
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
  return !rows[0].busy;
}

/** Takes what has been erased off the disk. On PostgreSQL it does nothing. */
export class Wiper {
  readonly #db: Database;
  #retrying = false;
  #closed = false;

  constructor(db: Database) {
    this.#db = db;
  }

  async afterErasure(): Promise<void> {
    if (isSqlite(this.#db)) await keepSecret(this.#db, REBUILD, '');
    await this.wipeLog();
  }

  /** If an export or a backup is reading the log, it is emptied as soon as that ends. */
  async wipeLog(): Promise<void> {
    if (!isSqlite(this.#db) || (await emptyLog(this.#db)) || this.#retrying) return;
    this.#retrying = true;
    this.#retry()
      .catch(console.error)
      .finally(() => (this.#retrying = false));
  }

  /** Rebuilding the file would hold up every write, so it is done as the server stops. */
  async close(): Promise<void> {
    const db = this.#db;
    if (this.#closed) return;
    this.#closed = true;
    if (!isSqlite(db) || (await findSecret(db, REBUILD)) === undefined) return;
    try {
      // This waits for another program's lock, which `vacuum` must not meet.
      await db.transaction().execute(async () => {});
      await sql`vacuum`.execute(db);
      await db.deleteFrom('secrets').where('name', '=', REBUILD).execute();
    } catch (error) {
      console.error(`The database will be rebuilt at the next stop. ${(error as Error).message}`);
    }
  }

  async #retry(): Promise<void> {
    do await setTimeout(RETRY_MS, undefined, { ref: false });
    while (!this.#closed && !(await emptyLog(this.#db)));
  }
}
