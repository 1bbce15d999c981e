// The routes under /admin that need a token, and what each token opens.
import { Hono, type MiddlewareHandler } from 'hono';
import { summaryOf } from '../admin/views.js';
import { boardOfToken, isAdminToken } from '../admin-token.js';
import type { Database } from '../db/tables.js';
import { isPrivate } from '../ip.js';
import type { Transports } from '../outbox/outbox.js';
import { MINUTE_MS, Rate } from '../rate.js';
import { Refusal } from '../refusal.js';
import { editorRoutes, type EditorParts } from './editor-routes.js';
import { moderationRoutes } from './moderation-routes.js';
import { outboxRoutes } from './outbox-routes.js';
import { findBoard, noBoard, type Env } from './requests.js';
import { resultRoutes } from './result-routes.js';

const WRONG_TOKENS_A_MINUTE = 20;

interface Parts extends EditorParts {
  transports: Transports;
  /** The owner's own token, if they have set one. */
  adminToken?: string;
}

/** A right token always passes, or anybody on the owner's network could lock them out. */
function requireToken(db: Database, adminToken?: string): MiddlewareHandler<Env> {
  const guesses = new Rate(WRONG_TOKENS_A_MINUTE, MINUTE_MS, 'Too many wrong tokens. Wait a minute.');
  return async (c, next) => {
    const token = /^Bearer +(.+)$/i.exec(c.req.header('authorization') ?? '')?.[1];
    if (token) {
      if (await isAdminToken(db, adminToken, token)) return next();
      c.set('ownBoard', await boardOfToken(db, token));
      if (c.var.ownBoard) return next();
      guesses.spend(c.var.address, c.var.now);
    }
    c.header('WWW-Authenticate', 'Bearer');
    throw new Refusal('admin-token', 'This is not the admin token.');
  };
}

/** To a board's token, every other board is one that does not exist. */
const hideOtherBoards: MiddlewareHandler<Env> = (c, next) => {
  const { ownBoard } = c.var;
  if (ownBoard && ownBoard !== c.req.param('board')) throw noBoard();
  return next();
};

const requireAdmin: MiddlewareHandler<Env> = (c, next) => {
  if (c.var.ownBoard) throw new Refusal('admin-only', 'This needs the admin token.');
  return next();
};

export function adminRoutes(parts: Parts): Hono<Env> {
  const { db, boards, wiper, transports, abilities, adminToken } = parts;
  const app = new Hono<Env>();

  app.use('/:any/*', requireToken(db, adminToken));
  app.use('/boards/:board/*', hideOtherBoards, findBoard(boards));

  app.get('/boards', async (c) => {
    const { address, now, ownBoard } = c.var;
    const open = (await boards.all(now)).filter(({ id }) => !ownBoard || id === ownBoard);
    return c.json({
      boards: open.map((board) => summaryOf(board, now)),
      isAdmin: !ownBoard,
      canMail: abilities.canMail,
      address,
      addressIsPrivate: isPrivate(address.split('/')[0]),
    });
  });

  return app
    .route('/boards', moderationRoutes(db, wiper))
    .route('/boards', resultRoutes(db))
    .use('/:any/*', requireAdmin)
    .route('/boards', outboxRoutes(db, transports))
    .route('/', editorRoutes(parts));
}
