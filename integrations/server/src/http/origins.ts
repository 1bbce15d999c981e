import type { MiddlewareHandler } from 'hono';
import { Refusal } from '../refusal.js';

/** Lets the pages of these origins, and the server's own, call a route. With no list, any page may. */
export function allowOrigins(origins: string[] | undefined): MiddlewareHandler {
  return async (c, next) => {
    const origin = c.req.header('origin');
    if (origins) {
      c.header('Vary', 'Origin');
      // A proxy may have changed the host, so the browser's own word counts too.
      const own =
        c.req.header('sec-fetch-site') === 'same-origin' || origin?.split('://')[1] === new URL(c.req.url).host;
      if (origin && !own && !origins.includes(origin)) {
        throw new Refusal('origin', `Pages of ${origin} cannot use this server: it is not among its origins.`);
      }
    }
    c.header('Access-Control-Allow-Origin', origins ? origin : '*');
    c.header('Access-Control-Expose-Headers', 'Retry-After');
    if (c.req.method !== 'OPTIONS') return next();
    return c.body(null, 204, {
      'Access-Control-Allow-Methods': 'GET, POST',
      'Access-Control-Allow-Headers': 'Content-Type',
      'Access-Control-Max-Age': '86400',
    });
  };
}
