// The routes under /admin/boards, which the admin page calls.
import { Readable } from 'node:stream';
import { Hono } from 'hono';
import * as v from 'valibot';
import { readCouponList } from '../admin/coupon-list.js';
import { exportCsv } from '../admin/export.js';
import { barPlayer, erasePlayer, hideEntry, judgeName } from '../admin/moderation.js';
import { entryPage, entryReplay, overview } from '../admin/views.js';
import { periodOf, type Board } from '../boards.js';
import { addCoupons, dropFreeCoupons } from '../coupons.js';
import type { Database } from '../db/tables.js';
import { MINUTE_MS, Rate } from '../rate.js';
import { Refusal } from '../refusal.js';
import { digest, same } from '../secrets.js';
import { boardOf, count, id, limitBody, read, readJson, type Env } from './requests.js';

const WRONG_TOKENS_A_MINUTE = 20;
const BODY_BYTES = 4_194_304;

const words = v.optional(v.pipe(v.string(), v.trim(), v.regex(/^\P{Cc}{0,200}$/u, 'takes up to 200 characters')));
const list = { edition: words, period: words };
const ENTRY_QUERY = v.object({ ...list, search: words, offset: count(0, 1e9) });
const EXPORT_QUERY = v.object({ ...list, top: count(0, 1e9), delimiter: v.optional(v.picklist([',', ';']), ',') });
const HIDDEN_BODY = v.object({ hidden: v.boolean() });
const BARRED_BODY = v.object({ barred: v.boolean() });
const NAME_BODY = v.object({ name: v.string(), approved: v.boolean() });

interface Parts {
  db: Database;
  boards: Map<string, Board>;
  adminHash: string;
}

export function adminRoutes({ db, boards, adminHash }: Parts): Hono<Env> {
  const guesses = new Rate(WRONG_TOKENS_A_MINUTE, MINUTE_MS, 'Too many wrong tokens. Wait a minute.');
  const app = new Hono<Env>();

  app.use((c, next) => {
    const { address, now } = c.var;
    guesses.check(address, now);
    const token = /^Bearer +(.+)$/i.exec(c.req.header('authorization') ?? '')?.[1];
    if (token && same(digest(token), adminHash)) return next();
    if (token) guesses.spend(address, now);
    c.header('WWW-Authenticate', 'Bearer');
    throw new Refusal('admin-token', 'This is not the admin token.');
  }, limitBody(BODY_BYTES));

  app.get('/', (c) => c.json({ boards: [...boards.keys()] }));
  app.get('/:board', async (c) => c.json(await overview(db, boardOf(c, boards), c.var.now)));

  app.get('/:board/entries', async (c) => {
    return c.json(await entryPage(db, boardOf(c, boards), read(ENTRY_QUERY, c.req.query()), c.var.now));
  });

  app.get('/:board/entries/:entry/replay', async (c) => {
    return c.json(await entryReplay(db, boardOf(c, boards), read(id, c.req.param('entry'))));
  });

  app.put('/:board/entries/:entry/hidden', async (c) => {
    const { hidden } = await readJson(c, HIDDEN_BODY);
    await hideEntry(db, boardOf(c, boards).id, read(id, c.req.param('entry')), hidden);
    return c.json({});
  });

  app.put('/:board/players/:player/name', async (c) => {
    const { name, approved } = await readJson(c, NAME_BODY);
    await judgeName(db, boardOf(c, boards).id, read(id, c.req.param('player')), name, approved ? 'shown' : 'rejected');
    return c.json({});
  });

  app.put('/:board/players/:player/barred', async (c) => {
    const { barred } = await readJson(c, BARRED_BODY);
    await barPlayer(db, boardOf(c, boards).id, read(id, c.req.param('player')), barred);
    return c.json({});
  });

  app.delete('/:board/players/:player', async (c) => {
    await erasePlayer(db, boardOf(c, boards).id, read(id, c.req.param('player')));
    return c.json({});
  });

  app.post('/:board/coupons', async (c) => {
    return c.json(await addCoupons(db, boardOf(c, boards).id, readCouponList(await c.req.text())));
  });

  app.delete('/:board/coupons', async (c) => {
    await dropFreeCoupons(db, boardOf(c, boards).id);
    return c.json({});
  });

  app.get('/:board/export.csv', (c) => {
    const board = boardOf(c, boards);
    const query = read(EXPORT_QUERY, c.req.query());
    // A misspelt period must not pass for one in which nobody played.
    if (!query.edition) periodOf(board, query.period, c.var.now);
    const bytes = Readable.from(exportCsv(db, board, query), { objectMode: false });
    return c.body(Readable.toWeb(bytes) as ReadableStream, 200, {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="${board.id}.csv"`,
    });
  });

  return app;
}
