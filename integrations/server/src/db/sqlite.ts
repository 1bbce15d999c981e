// Kysely's driver for a SQLite file. Unlike the stock one, it waits for a lock without holding up the process.
import { statSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { CompiledQuery, DatabaseConnection, Dialect, Driver, QueryResult, TransactionSettings } from 'kysely';
import { Queues } from '../queues.js';
import { DatabaseLocked, isBusy } from './errors.js';
import { makePrivateFile } from './private-file.js';
import { SqliteConnection } from './sqlite-connection.js';

const LONGEST_PAUSE_MS = 50;
/** These need no transaction, or cannot run in one. */
const STANDALONE = /^\s*(select|with|pragma|vacuum)\b/i;
/** `synchronous` puts a score on the disk before it is acknowledged, and `secure_delete` overwrites what is erased. */
const SETTINGS = 'pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on';

/** A connection in a transaction, and the function that gives it back. */
interface Lease {
  connection: SqliteConnection;
  end(): void;
}

class SqliteFile {
  readonly #path: string;
  readonly #inode: number;
  readonly #waitMs: number;
  readonly #main: SqliteConnection;
  readonly #queue = new Queues();
  readonly #readers = new Set<SqliteConnection>();

  constructor(path: string, waitMs: number) {
    this.#path = path;
    this.#inode = statSync(path).ino;
    this.#waitMs = waitMs;
    this.#main = SqliteConnection.main(path);
  }

  /** Does `work` on the main connection. While the file is locked it tries again, and lets others go in between. */
  async #lease<Result>(work: (main: SqliteConnection) => Result): Promise<[Result, () => void]> {
    const deadline = performance.now() + this.#waitMs;
    for (let pause = 1; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      const letGo = await this.#queue.hold();
      try {
        return [work(this.#main), letGo];
      } catch (error) {
        letGo();
        if (!isBusy(error)) throw error;
      }
      if (performance.now() >= deadline) throw new DatabaseLocked();
      await setTimeout(pause);
    }
  }

  async use<Result>(work: (main: SqliteConnection) => Result): Promise<Result> {
    const [result, letGo] = await this.#lease(work);
    letGo();
    return result;
  }

  /**
   * Every write takes the lock first. A prepared statement that met the lock would stay in progress, and make each
   * later commit fail.
   */
  async beginWriting(): Promise<Lease> {
    // SQLite would go on writing to a file that nobody can open again.
    if (statSync(this.#path, { throwIfNoEntry: false })?.ino !== this.#inode) {
      throw new Error(`${this.#path} has been deleted or replaced. Restart the server.`);
    }
    const [, end] = await this.#lease((main) => main.exec('begin immediate'));
    return { connection: this.#main, end };
  }

  /** A long read has a connection of its own, so that writes go on beside it. */
  beginReading(): Lease {
    const connection = SqliteConnection.reader(this.#path);
    this.#readers.add(connection);
    connection.exec('begin');
    const end = (): void => {
      this.#readers.delete(connection);
      connection.close();
    };
    return { connection, end };
  }

  close(): Promise<void> {
    for (const reader of this.#readers) reader.close();
    return this.use((main) => main.close());
  }
}

/** What Kysely takes for a connection. It holds a real one only during a query or a transaction. */
class Session implements DatabaseConnection {
  readonly #file: SqliteFile;
  #lease?: Lease;

  constructor(file: SqliteFile) {
    this.#file = file;
  }

  async begin({ accessMode }: TransactionSettings = {}): Promise<void> {
    this.#lease = accessMode === 'read only' ? this.#file.beginReading() : await this.#file.beginWriting();
  }

  commit(): void {
    this.#lease!.connection.exec('commit');
    this.end();
  }

  /** Rolls back whatever has not been committed. */
  end(): void {
    const lease = this.#lease;
    this.#lease = undefined;
    try {
      lease?.connection.rollBack();
    } finally {
      lease?.end();
    }
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.#lease) return this.#lease.connection.run(query);
    if (STANDALONE.test(query.sql)) return this.#file.use((main) => main.run<Row>(query));
    await this.begin();
    try {
      const result = await this.executeQuery<Row>(query);
      this.commit();
      return result;
    } finally {
      this.end();
    }
  }

  streamQuery(): never {
    throw new Error('Read long results in batches.');
  }
}

/** Makes the file if there is none. */
export function sqliteDialect(path: string, waitMs: number): Dialect {
  makePrivateFile(path);
  const file = new SqliteFile(path, waitMs);
  const driver: Driver = {
    init: () => file.use((main) => main.exec(SETTINGS)),
    acquireConnection: async () => new Session(file),
    beginTransaction: (session: Session, settings) => session.begin(settings),
    commitTransaction: async (session: Session) => session.commit(),
    rollbackTransaction: async (session: Session) => session.end(),
    releaseConnection: async (session: Session) => session.end(),
    destroy: () => file.close(),
  };
  return {
    createDriver: () => driver,
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
