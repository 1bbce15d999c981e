import { Hono } from 'hono';
import { busy, Refusal, STATUSES } from '../refusal.js';
import { addressKey } from './address.js';
import type { Env } from './requests.js';

const MAX_REQUESTS_AT_ONCE = 2000;

/** What every route shares: who asks and when, a bound on the requests in hand, and the form of a refusal. */
export function createApp({ proxies, now }: { proxies: number; now(): number }): Hono<Env> {
  const app = new Hono<Env>();
  let inHand = 0;

  app.use(async (c, next) => {
    c.set('now', now());
    c.set('address', addressKey(c.env?.incoming?.socket.remoteAddress, c.req.header('x-forwarded-for'), proxies));
    c.header('Cache-Control', 'no-store');
    c.header('X-Content-Type-Options', 'nosniff');
    if (inHand >= MAX_REQUESTS_AT_ONCE) throw busy();
    inHand++;
    try {
      await next();
    } finally {
      inHand--;
    }
  });

  app.notFound((c) => c.json({ code: 'not-found', message: 'There is no such route.' }, 404));
  app.onError((error, c) => {
    if (!(error instanceof Refusal)) {
      console.error(error);
      return c.json({ code: 'server', message: 'The server failed. Try again later.' }, 500);
    }
    if (error.retryAfter) c.header('Retry-After', String(error.retryAfter));
    // The rest of the body is not read, so the connection is of no more use.
    if (error.code === 'too-large') c.header('Connection', 'close');
    return c.json({ code: error.code, message: error.message }, STATUSES[error.code]);
  });
  return app;
}
