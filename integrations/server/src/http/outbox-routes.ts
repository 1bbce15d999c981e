// The routes under /admin/boards that show how a board's mails and events are going. Only the admin token opens them.
import { Hono, type MiddlewareHandler } from 'hono';
import * as v from 'valibot';
import type { Board } from '../boards.js';
import type { Database } from '../db/tables.js';
import { mailboxOf, tidyEmail } from '../mailbox.js';
import type { Transports } from '../outbox/outbox.js';
import { queueStatus, retryFailed, sendTest, testEvent, testMail } from '../outbox/status.js';
import { Refusal } from '../refusal.js';
import { boardOf, limitBody, read, readJson, SMALL_BODY_BYTES, type Env } from './requests.js';

const CHANNEL = v.picklist(['mail', 'webhook']);
const isAddress = (text: string): boolean => !!mailboxOf(text);
const MAIL_BODY = v.object({ email: v.pipe(v.string(), v.check(isAddress, 'takes an email address')) });

async function outboxView(db: Database, board: Board, { mail }: Transports) {
  return {
    webhook: { url: board.webhook?.url ?? null, ...(await queueStatus(db, board, 'webhook')) },
    mail: { isPossible: Boolean(mail), isUsed: board.confirmEmail, ...(await queueStatus(db, board, 'mail')) },
  };
}

export type OutboxView = Awaited<ReturnType<typeof outboxView>>;

/** Calls `wake` after each request that may have added to the outbox. A player's poll of their standing cannot. */
export function afterChanges(wake: () => void): MiddlewareHandler<Env> {
  return async (c, next) => {
    await next();
    const { board } = c.var;
    const sends = c.req.method === 'PUT' || board?.webhook || board?.confirmEmail;
    if (sends && c.req.method !== 'GET' && !/\/(standing|tickets)$/.test(c.req.path)) wake();
  };
}

export function outboxRoutes(db: Database, transports: Transports): Hono<Env> {
  const app = new Hono<Env>();

  app.get('/:board/outbox', async (c) => c.json(await outboxView(db, boardOf(c), transports)));

  app.post('/:board/outbox/:channel/retry', async (c) => {
    await retryFailed(db, boardOf(c), read(CHANNEL, c.req.param('channel')), c.var.now);
    return c.json({});
  });

  app.post('/:board/outbox/webhook/test', async (c) => {
    const board = boardOf(c);
    return c.json({ failure: await sendTest(transports.webhook!, board, testEvent(board, c.var.now)) });
  });

  app.post('/:board/outbox/mail/test', limitBody(SMALL_BODY_BYTES), async (c) => {
    const board = boardOf(c);
    const { email } = await readJson(c, MAIL_BODY);
    if (!transports.mail) throw new Refusal('bad-request', 'This server cannot send mail: SMTP_URL is not set.');
    return c.json({ failure: await sendTest(transports.mail, board, testMail(board, tidyEmail(email))) });
  });

  return app;
}
