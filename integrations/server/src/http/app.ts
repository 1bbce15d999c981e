import { Hono, type Context } from 'hono';
import { isLocked } from '../db/errors.js';
import { Places } from '../places.js';
import { busy, Refusal, STATUSES } from '../refusal.js';
import { BoardMistakes } from '../schema/mistakes.js';
import { addressKey, visitorAddress, type Proxies } from './address.js';
import type { Env } from './requests.js';

const MAX_REQUESTS_AT_ONCE = 2000;

function refuse(c: Context, { code, message, details: { retryAfter, ...details } }: Refusal): Response {
  if (retryAfter) c.header('Retry-After', String(retryAfter));
  // The rest of the body is not read, so the connection is of no more use.
  if (code === 'too-large') c.header('Connection', 'close');
  return c.json({ code, message, ...details }, STATUSES[code]);
}

/** What every route shares: who asks and when, a bound on the requests in hand, and the form of a refusal. */
export function createApp(proxies: Proxies, now: () => number): Hono<Env> {
  const app = new Hono<Env>();
  const places = new Places(MAX_REQUESTS_AT_ONCE, MAX_REQUESTS_AT_ONCE / 2);

  app.use(async (c, next) => {
    c.set('now', now());
    c.set('address', addressKey(visitorAddress(c.env?.incoming?.socket, (name) => c.req.header(name), proxies)));
    c.header('Cache-Control', 'no-store');
    c.header('X-Content-Type-Options', 'nosniff');
    await places.run(c.var.address, next);
  });

  app.notFound((c) => c.json({ code: 'not-found', message: 'There is no such route.' }, 404));
  app.onError((error, c) => {
    if (error instanceof Refusal) return refuse(c, error);
    if (error instanceof BoardMistakes) {
      const { message, mistakes } = error;
      return refuse(c, new Refusal('bad-request', message, { field: mistakes[0].field, mistakes }));
    }
    console.error(isLocked(error) ? error.message : error);
    if (isLocked(error)) return refuse(c, busy());
    return c.json({ code: 'server', message: 'The server failed. Try again later.' }, 500);
  });
  return app;
}
