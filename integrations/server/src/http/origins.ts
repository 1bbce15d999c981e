import type { Context, MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { etag, RETAINED_304_HEADERS } from 'hono/etag';
import type { Board } from '../boards.js';
import { Refusal } from '../refusal.js';
import type { Env } from './requests.js';

/** The sites that may use and frame a board: the server's and the board's own. With `undefined`, any site may. */
export function originsOf(board: Board | undefined, ofServer: string[] | undefined): string[] | undefined {
  return board?.origins?.length ? [...(ofServer ?? []), ...board.origins] : ofServer;
}

/** A proxy may have changed the host, so the browser's own word counts too. */
function isOwnPage({ req }: Context, origin: string): boolean {
  return req.header('sec-fetch-site') === 'same-origin' || origin.split('://')[1] === new URL(req.url).host;
}

/** Lets the pages of a board's origins, and the server's own, call a route. */
export function allowOrigins(ofServer: string[] | undefined): MiddlewareHandler<Env>[] {
  // CORS alone would only hide the answer from another site's page, which could still spend a try.
  const refuseOthers: MiddlewareHandler<Env> = (c, next) => {
    const origin = c.req.header('origin');
    if (!origin || isOwnPage(c, origin) || (originsOf(c.var.board, ofServer)?.includes(origin) ?? true)) return next();
    throw new Refusal('origin', `Pages of ${origin} cannot use this board: it is not among its origins.`);
  };
  const headers = cors({
    origin: (origin, c) => (originsOf(c.var.board, ofServer) ? origin : '*'),
    allowMethods: ['GET', 'POST'],
    allowHeaders: ['Content-Type'],
    exposeHeaders: ['Retry-After'],
    maxAge: 86_400,
  });
  return [refuseOthers, headers];
}

/** Hono's ETag, with a 304 that keeps the headers by which another origin's page may read it. */
export function revalidation(): MiddlewareHandler {
  return etag({
    retainedHeaders: [...RETAINED_304_HEADERS, 'access-control-allow-origin', 'access-control-expose-headers'],
  });
}
