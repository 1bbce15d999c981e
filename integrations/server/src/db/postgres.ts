// Kysely's driver for PostgreSQL. It keeps nothing in a session, since a pooler such as PgBouncer may give each
// transaction another.
import type { Socket } from 'node:net';
import { CompiledQuery, PostgresDialect, PostgresDriver } from 'kysely';
import type { DatabaseConnection, Dialect, Driver, TransactionSettings } from 'kysely';
import pg, { type Client, type ClientBase } from 'pg';
import { WAIT_MS } from './errors.js';
import { SNAPSHOT_IDLE_MS } from './snapshot.js';

function beginning({ accessMode }: TransactionSettings, waitMs: number): string {
  const isSnapshot = accessMode === 'read only';
  return [
    isSnapshot ? 'begin isolation level repeatable read, read only' : 'begin',
    // An instance that hangs must not keep a board locked for the others.
    `set local idle_in_transaction_session_timeout = ${isSnapshot ? 2 * SNAPSHOT_IDLE_MS : WAIT_MS}`,
    `set local lock_timeout = ${waitMs}`,
    // The planner cannot see how few rows a batch of ranks reads, and would stop to compile that query on a long list.
    'set local jit = off',
    // Snapshots are read in batches along an index. Until a grown table has been analysed, the planner would rather
    // sort or scan the whole rest of it for each batch.
    ...(isSnapshot ? ['sort', 'seqscan', 'hashjoin', 'mergejoin'].map((plan) => `set local enable_${plan} = off`) : []),
  ].join('; ');
}

class PooledDriver extends PostgresDriver {
  readonly #waitMs: number;

  constructor(pool: pg.Pool, waitMs: number) {
    super({ pool });
    this.#waitMs = waitMs;
  }

  override async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw(beginning(settings, this.#waitMs)));
  }

  /** A connection that cannot roll back is discarded. Its error would hide the one that says what went wrong. */
  override rollbackTransaction(connection: Parameters<PostgresDriver['rollbackTransaction']>[0]): Promise<void> {
    return super.rollbackTransaction(connection).catch(() => {});
  }
}

const socketOf = (client: ClientBase): Socket => (client as Client).connection.stream as Socket;

/** pg checks the certificate in each of these modes, but warns at length that a later version will stop doing so. */
function withCheckedCertificate(url: string): string {
  if (url.includes('uselibpqcompat=true')) return url;
  return url.replace(/([?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/, '$1verify-full');
}

/** A connection that says nothing for `silenceMs()` is closed, unless that gives 0. */
export function postgresDialect(url: string, waitMs: number, silenceMs: () => number): Dialect {
  const types = new pg.TypeOverrides();
  // Every number that is stored fits a double exactly.
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  const pool = new pg.Pool({ connectionString: withCheckedCertificate(url), types, connectionTimeoutMillis: WAIT_MS });
  pool.on('connect', (client) => {
    // A lost connection fails its query, and the pool replaces it. Unheard, its event would end the process.
    client.on('error', ({ message }) => console.error(`PostgreSQL: ${message}`));
    const socket = socketOf(client);
    socket.on('timeout', () => socket.destroy());
  });
  pool.on('error', () => {});
  pool.on('acquire', (client) => socketOf(client).setTimeout(silenceMs()));
  return new (class extends PostgresDialect {
    override createDriver(): Driver {
      return new PooledDriver(pool, waitMs);
    }
  })({ pool });
}

const UNCHECKED = 'To encrypt without checking the certificate, set sslmode=no-verify.';

/** What an owner can do about a connection that TLS has stopped, or ''. */
export function cureFor({ code = '', message }: NodeJS.ErrnoException): string {
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') return `Use the host name that the certificate names. ${UNCHECKED}`;
  if (/SELF_SIGNED|UNABLE_TO_(GET_ISSUER|VERIFY)/.test(code)) {
    return `Download the provider's CA certificate, and add &sslrootcert=/path/to/ca.pem to the URL. ${UNCHECKED}`;
  }
  if (/does not support SSL/.test(message)) return 'Turn TLS on in the database, or set sslmode=disable in the URL.';
  if (/no encryption|SSL off|(SSL|TLS)[^.]* required/i.test(message)) return 'Add ?sslmode=require to the URL.';
  return '';
}
