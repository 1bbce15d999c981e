import { openBoard, type Board } from './boards.js';
import { DEFAULT_CONFIG, readConfig } from './config.js';
import { openDatabase } from './db/open.js';
import { adminRoutes } from './http/admin-routes.js';
import { createApp } from './http/app.js';
import { boardRoutes } from './http/board-routes.js';
import { pageRoutes } from './http/pages.js';
import { Identities } from './identity.js';
import { digest, keepSecret, randomId } from './secrets.js';
import { dropOldTickets } from './tickets.js';
import { Verifier } from './verifier.js';

const SWEEP_MS = 600_000;

export interface HandlerOptions {
  /** The path of a SQLite file, or `postgres://…`. By default `leaderboards.db`. */
  database?: string;
  /** What the file of boards holds. By default there is a board for each game. */
  config?: unknown;
  /** The token for `/admin`. With none, one is made at the first start. */
  adminToken?: string;
  /** How many proxies in front of the server add to `X-Forwarded-For`. By default none. */
  proxies?: number;
  /** The clock, in ms since 1970. */
  now?(): number;
}

export interface Handler {
  /** Answers a request. `env` is what `@hono/node-server` passes, and gives the caller's address. */
  fetch(request: Request, env?: object): Promise<Response>;
  /** The admin token, if it was made at this start. Only its hash is kept. */
  readonly newAdminToken?: string;
  /** Stops the workers, and closes the database. */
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
  const { database = 'leaderboards.db', config = DEFAULT_CONFIG, proxies = 0, now = Date.now } = options;
  const { origins, limits, boards: wanted } = readConfig(config);
  const db = await openDatabase(database);
  try {
    const boards = new Map<string, Board>();
    for (const [id, board] of Object.entries(wanted)) boards.set(id, await openBoard(db, id, board));
    const identities = new Identities(await keepSecret(db, 'players', randomId(32)));
    const offer = randomId(24);
    const adminHash = options.adminToken ? digest(options.adminToken) : await keepSecret(db, 'admin', digest(offer));
    await dropOldTickets(db, now());

    const pages = pageRoutes(boards);
    const verifier = new Verifier(limits.work);
    const app = createApp({ proxies, now })
      .route('/boards', boardRoutes({ db, boards, identities, verifier, origins, limits }))
      .route('/admin/boards', adminRoutes({ db, boards, adminHash }))
      .route('/', pages);
    const sweeper = setInterval(() => dropOldTickets(db, now()).catch(console.error), SWEEP_MS).unref();
    return {
      fetch: async (request, env) => app.fetch(request, env),
      newAdminToken: adminHash === digest(offer) ? offer : undefined,
      async close() {
        clearInterval(sweeper);
        await verifier.close();
        await db.destroy();
      },
    };
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
