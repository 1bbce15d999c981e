import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { isSqlite, type Database } from './tables.js';

const RETRY_MS = 250;

/** Says whether it succeeded, which it cannot while another connection is reading. */
async function emptyLog(db: Database): Promise<boolean> {
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
  return !rows[0].busy;
}

/** Empties SQLite's `-wal` file, which keeps old copies of rows that have been erased. */
export class LogWiper {
  readonly #db: Database;
  #retrying = false;
  #stopped = false;

  constructor(db: Database) {
    this.#db = db;
  }

  /** If an export or a backup is reading the log, it is emptied as soon as that ends. */
  async wipe(): Promise<void> {
    if (!isSqlite(this.#db) || (await emptyLog(this.#db)) || this.#retrying) return;
    this.#retrying = true;
    this.#retry()
      .catch(console.error)
      .finally(() => (this.#retrying = false));
  }

  stop(): void {
    this.#stopped = true;
  }

  async #retry(): Promise<void> {
    do await setTimeout(RETRY_MS, undefined, { ref: false });
    while (!this.#stopped && !(await emptyLog(this.#db)));
  }
}
