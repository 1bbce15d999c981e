import type { CompiledQuery, QueryResult } from 'kysely';
import Sqlite from 'libsql';
import { LRUCache } from 'lru-cache';
import { isBusy } from './errors.js';

/**
 * One libsql connection, with its prepared statements. It never waits for a lock, since that would stop the whole
 * process: it throws `SQLITE_BUSY` at once.
 *
 * libsql's `close()` leaves the file open until every statement has been garbage collected, so each kind of connection
 * has a `farewell` statement that lets go of the file.
 */
export class SqliteConnection {
  readonly #database: Sqlite.Database;
  readonly #farewell: string;
  readonly #statements = new LRUCache<string, Sqlite.Statement>({
    max: 200,
    memoMethod: (text) => this.#open.prepare(text),
  });

  /**
   * The checkpoint makes the file whole, even if another program has it open. If none has, leaving WAL mode then deletes
   * the `-wal` and `-shm` files.
   */
  static main(path: string): SqliteConnection {
    return new SqliteConnection(path, 'pragma wal_checkpoint(truncate); pragma journal_mode = delete');
  }

  /** A second connection that can be closed for certain, by detaching the file. */
  static reader(path: string): SqliteConnection {
    const reader = new SqliteConnection(':memory:', 'detach file');
    reader.#open.prepare('attach ? as file').run([path]);
    return reader;
  }

  private constructor(path: string, farewell: string) {
    this.#database = new Sqlite(path, { timeout: 0 });
    this.#farewell = farewell;
  }

  /** libsql ends the process if a closed connection is used. */
  get #open(): Sqlite.Database {
    if (!this.#database.open) throw new Error('The database has been closed.');
    return this.#database;
  }

  /** Unlike a prepared statement, one that fails here leaves nothing in progress. */
  exec(text: string): void {
    this.#open.exec(text);
  }

  run<Row>({ sql, parameters }: Pick<CompiledQuery, 'sql' | 'parameters'>): QueryResult<Row> {
    const statement = this.#statements.memo(sql);
    if (statement.reader) return { rows: statement.all(parameters) as Row[] };
    return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  }

  /** After some errors, such as a full disk, SQLite has rolled back already. */
  rollBack(): void {
    if (this.#database.open && this.#database.inTransaction) this.exec('rollback');
  }

  close(): void {
    if (!this.#database.open) return;
    try {
      this.rollBack();
      this.exec(this.#farewell);
    } catch (error) {
      // Another process still has the file open, and the last to leave tidies up.
      if (!isBusy(error)) throw error;
    } finally {
      this.#statements.clear();
      this.#database.close();
    }
  }
}
