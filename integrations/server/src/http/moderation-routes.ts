// The routes under /admin/boards for a board's entries, players and coupons. The board's own token opens them too.
import { Hono, type Context } from 'hono';
import * as v from 'valibot';
import { MAX_CODES, problemWithCodes, tidyCode, TOO_MANY_CODES } from '../admin/coupon-codes.js';
import { barWinners, heldPrizes, releasePrizes } from '../admin/held-prizes.js';
import { barPlayer, hideEntry, judgeName } from '../admin/moderation.js';
import { entryPage, entryReplay, overview } from '../admin/views.js';
import { addCoupons, dropFreeCoupons } from '../coupons.js';
import type { Database } from '../db/tables.js';
import type { Wiper } from '../db/wiper.js';
import { erasePlayer } from '../erase.js';
import { Refusal } from '../refusal.js';
import { boardOf, count, id, limitBody, read, readJson, SMALL_BODY_BYTES, words, type Env } from './requests.js';

const COUPONS_BODY_BYTES = 4_194_304;

const ENTRY_QUERY = v.object({ edition: words, period: words, search: words, offset: count(0, 1e9) });
const HIDDEN_BODY = v.object({ hidden: v.boolean() });
const BARRED_BODY = v.object({ barred: v.boolean() });
const NAME_BODY = v.object({ name: v.string(), approved: v.boolean() });
const HELD_QUERY = v.object({ offset: count(0, 1e9) });
const CHOICE_BODY = v.union(
  [v.object({ player: id }), v.object({ upTo: v.pipe(v.number(), v.safeInteger()) })],
  'needs a player, or a time in upTo',
);

/** The list is counted before any of its codes is looked at. */
async function readCodes(c: Context): Promise<string[]> {
  const body: { codes?: unknown } | null = await c.req.json().catch(() => null);
  const sent = body?.codes;
  if (!Array.isArray(sent))
    throw new Refusal('bad-request', 'The body must be JSON such as { "codes": ["A1", "B2"] }.');
  if (sent.length > MAX_CODES) throw new Refusal('coupons', TOO_MANY_CODES);
  if (sent.some((code) => typeof code !== 'string')) {
    throw new Refusal('coupons', 'Every code must be text in quotes, since a number may have been rounded.');
  }
  const codes = sent.map(tidyCode);
  const problem = problemWithCodes(codes);
  if (problem) throw new Refusal('coupons', problem);
  return codes;
}

export function moderationRoutes(db: Database, wiper: Wiper): Hono<Env> {
  const small = limitBody(SMALL_BODY_BYTES);
  const app = new Hono<Env>();

  app.get('/:board', async (c) => c.json(await overview(db, boardOf(c), c.var.now)));

  app.get('/:board/entries', async (c) => {
    return c.json(await entryPage(db, boardOf(c), read(ENTRY_QUERY, c.req.query()), c.var.now));
  });

  app.get('/:board/entries/:entry/replay', async (c) => {
    return c.json(await entryReplay(db, boardOf(c), read(id, c.req.param('entry'))));
  });

  app.put('/:board/entries/:entry/hidden', small, async (c) => {
    const { hidden } = await readJson(c, HIDDEN_BODY);
    await hideEntry(db, boardOf(c).id, read(id, c.req.param('entry')), hidden);
    return c.json({});
  });

  app.put('/:board/players/:player/name', small, async (c) => {
    const { name, approved } = await readJson(c, NAME_BODY);
    await judgeName(db, boardOf(c).id, read(id, c.req.param('player')), name, approved ? 'shown' : 'rejected');
    return c.json({});
  });

  app.put('/:board/players/:player/barred', small, async (c) => {
    const { barred } = await readJson(c, BARRED_BODY);
    await barPlayer(db, boardOf(c), read(id, c.req.param('player')), barred, c.var.now);
    return c.json({});
  });

  app.delete('/:board/players/:player', async (c) => {
    await erasePlayer(db, boardOf(c), read(id, c.req.param('player')), c.var.now);
    await wiper.afterErasure();
    return c.json({});
  });

  app.get('/:board/held-prizes', async (c) => {
    return c.json(await heldPrizes(db, boardOf(c), read(HELD_QUERY, c.req.query()).offset));
  });

  app.post('/:board/held-prizes/release', small, async (c) => {
    return c.json({ count: await releasePrizes(db, boardOf(c), await readJson(c, CHOICE_BODY), c.var.now) });
  });

  app.post('/:board/held-prizes/bar', small, async (c) => {
    return c.json({ count: await barWinners(db, boardOf(c), await readJson(c, CHOICE_BODY)) });
  });

  app.post('/:board/coupons', limitBody(COUPONS_BODY_BYTES), async (c) => {
    return c.json(await addCoupons(db, boardOf(c), await readCodes(c), c.var.now));
  });

  app.delete('/:board/coupons', async (c) => {
    await dropFreeCoupons(db, boardOf(c).id);
    return c.json({});
  });

  return app;
}
