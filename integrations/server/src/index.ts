import { checkOwnToken, makeFirstToken } from './admin-token.js';
import { BoardStore } from './campaigns/board-store.js';
import { EXAMPLE_CONFIG, readConfig } from './config.js';
import { isDamaged } from './db/errors.js';
import { migrate } from './db/migrate.js';
import { DEFAULT_DATABASE, explainFailure, openDatabase, placeOf } from './db/open.js';
import { Wiper } from './db/wiper.js';
import { checkProxies } from './http/address.js';
import { adminRoutes } from './http/admin-routes.js';
import { createApp } from './http/app.js';
import { boardRoutes } from './http/board-routes.js';
import { fileRoutes } from './http/file-routes.js';
import { healthRoute } from './http/health.js';
import { afterChanges } from './http/outbox-routes.js';
import { pageRoutes } from './http/pages.js';
import { OutboxSender } from './outbox/sender.js';
import { smtpTransport } from './outbox/smtp.js';
import { webhookTransport } from './outbox/webhook.js';
import { playersKey } from './secrets.js';
import { sweep } from './sweep.js';
import { Verifier } from './verifier.js';

const SWEEP_MS = 600_000;

export interface HandlerOptions {
  /** The path of a SQLite file, or `postgres://…`. By default `leaderboards.db`. */
  database?: string;
  /** What the file of boards holds. By default there is a board for each game. */
  config?: unknown;
  /** The token for `/admin`, of at least 16 characters. With none, one is made at the first start. */
  adminToken?: string;
  /** How many proxies in front of the server add to `X-Forwarded-For`. By default, those on private networks. */
  proxies?: number;
  /** The header in which a CDN or a host gives the visitor's address, such as `CF-Connecting-IP`. */
  addressHeader?: string;
  /** The mail server, as `smtp://user:password@host:587` or `smtps://…`. With none, no mail is sent. */
  smtpUrl?: string;
  /** The sender of mails, such as `Shop <games@shop.example>`. */
  mailFrom?: string;
  /** The clock, in ms since 1970. */
  now?(): number;
}

export interface Handler {
  /** Answers a request. `env` is what `@hono/node-server` passes, and gives the caller's address. */
  fetch(request: Request, env?: object): Promise<Response>;
  /** The admin token, if it was made at this start. Only its hash is kept. */
  readonly newAdminToken?: string;
  /** Where the database is, if it was made at this start and so is empty. */
  readonly newDatabase?: string;
  /** Stops the workers and the sending of mails and events, and closes the database. */
  close(): Promise<void>;
}

/**
 * Opens the database, brings its schema up to date, and gives the server's handler. A mistake in the options rejects
 * with a message that names it.
 *
 * @example
 * const handler = await createHandler({ config: { boards: { spring: { game: 'blappy-fird' } } } });
 * serve({ fetch: handler.fetch, port: 8787 });
 */
export async function createHandler(options: HandlerOptions = {}): Promise<Handler> {
  const { database = DEFAULT_DATABASE, config, adminToken, now = Date.now } = options;
  const mail = smtpTransport(options);
  const canMail = Boolean(mail);
  const { origins, limits, boards: wanted } = readConfig(config ?? EXAMPLE_CONFIG, { canMail });
  if (adminToken) checkOwnToken(adminToken);
  checkProxies(options);
  let isNew = false;
  const db = await openDatabase(database, { prepare: async (db) => (isNew = await migrate(db)) });
  const wiper = new Wiper(db);
  const closeDatabase = (): Promise<void> => wiper.close().finally(() => db.destroy());
  try {
    const boards = await BoardStore.open(db, wanted, { source: config ? 'file' : 'example', canMail, now: now() });
    await playersKey(db);
    await sweep(db, boards, now());
    // A server that was killed may have left the rows of an erased player in the log.
    await wiper.wipeLog();
    const newAdminToken = adminToken ? undefined : await makeFirstToken(db);

    const verifier = new Verifier(limits.work);
    const transports = { webhook: webhookTransport(boards, now), ...(mail && { mail }) };
    const sender = new OutboxSender(db, transports, now);
    const abilities = { maxWork: limits.work, canMail };
    const app = createApp(options, now)
      .use(afterChanges(() => sender.wake()))
      .route('/boards', boardRoutes({ db, boards, verifier, wiper, origins, limits }))
      .route('/admin', adminRoutes({ db, boards, wiper, adminToken, transports, abilities }))
      .route('/health', healthRoute(db))
      .route('/', fileRoutes(db))
      .route('/', pageRoutes(db, boards, origins));
    const sweeper = setInterval(() => sweep(db, boards, now()).catch(console.error), SWEEP_MS).unref();
    sender.wake();
    return {
      fetch: async (request, env) => app.fetch(request, env),
      newAdminToken,
      newDatabase: isNew ? placeOf(database) : undefined,
      async close() {
        clearInterval(sweeper);
        await Promise.all([verifier.close(), sender.close()]);
        await closeDatabase();
      },
    };
  } catch (error) {
    await closeDatabase().catch(() => {});
    throw isDamaged(error) ? await explainFailure(database, error) : error;
  }
}
