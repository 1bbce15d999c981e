import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { timeout } from 'hono/timeout';
import type { Database } from '../db/tables.js';

const WAIT_MS = 3000;

/** Says whether the database answers, for a load balancer or a container's health check. */
export function healthRoute(db: Database): Hono {
  const app = new Hono();
  app.get('/', timeout(WAIT_MS, new HTTPException(503, { message: 'The database is silent.' })), async (c) => {
    await db.selectFrom('secrets').select('name').limit(1).execute();
    return c.json({ ok: true });
  });
  // The cause may name the database's host, so only the log gets it.
  return app.onError((error, c) => {
    console.error(`The health check failed: ${error.message}`);
    return c.json({ ok: false, message: 'The database does not answer.' }, 503);
  });
}
