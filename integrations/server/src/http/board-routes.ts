// The routes under /boards, which pages call.
import { Hono, type Context } from 'hono';
import * as v from 'valibot';
import { isRecord } from '../../../../src/engine/settings.js';
import { periodOf } from '../boards.js';
import type { BoardStore } from '../campaigns/board-store.js';
import { claimPrize } from '../claim.js';
import type { Config } from '../config.js';
import { askForCode, confirmAddress } from '../confirmation/confirm.js';
import { hasCoupons } from '../coupons.js';
import type { Database } from '../db/tables.js';
import type { Wiper } from '../db/wiper.js';
import { eraseOwnDetails } from '../erase.js';
import { newIdentity, playerBehind, recognise, type Credentials, type Identity } from '../identity.js';
import { describeCampaign } from '../page/campaign.js';
import { DailyAllowance, MINUTE_MS, Rate } from '../rate.js';
import { Recorder, type Answer } from '../recorder.js';
import { Refusal } from '../refusal.js';
import { takeScore } from '../scores.js';
import { TicketQueue } from '../ticket-queue.js';
import { dealTicket, isTicketWaiting, refuseUnlessOpen } from '../tickets.js';
import type { Verifier } from '../verifier.js';
import { boardView, replayView, standingView } from '../views.js';
import { allowOrigins, revalidation } from './origins.js';
import { boardOf, count, findBoard, id, limitBody, read, readJson, SMALL_BODY_BYTES, type Env } from './requests.js';

/** The longest replay, with room for a name and fields. */
const SCORE_BODY_BYTES = 524_288;
/** A page may have inputs that its board does not keep. */
const MAX_SENT_FIELDS = 200;
/** Short, since this is how long an entry can outlast being hidden. */
const CACHING = 'public, max-age=5';

const optionalText = v.nullish(v.string());
const periodName = v.nullish(v.pipe(v.string(), v.trim(), v.maxLength(20, 'is too long')));
const credentials = { player: optionalText, token: optionalText };
/** Whoever guessed a newcomer's request would be given their secret, so a short one is refused. */
const request = v.nullish(v.pipe(v.string(), v.regex(/^[\w-]{16,64}$/, 'takes 16 to 64 random letters and digits')));

const BOARD_QUERY = v.object({ period: periodName, limit: count(10, 100), offset: count(0, 10_000) });
const TICKET_BODY = v.object({ ...credentials, request });
const STANDING_BODY = v.object({ ...credentials, request, period: periodName });
const ERASE_BODY = v.object(credentials);
const PRIZE_BODY = v.object({ ...credentials, email: v.string() });
const CODE_BODY = v.object({ ...credentials, request, email: v.string() });
const CONFIRM_BODY = v.object({ ...credentials, code: v.string() });
const fields = v.pipe(
  v.custom<Record<string, unknown>>(isRecord, 'must be an object'),
  v.check((sent) => Object.keys(sent).length <= MAX_SENT_FIELDS, `can have up to ${MAX_SENT_FIELDS} names`),
);
const SCORE_BODY = v.object({
  ticket: id,
  // The rules ignore white space in a replay, so it neither makes another run nor is stored.
  replay: v.pipe(
    v.string(),
    v.transform((text) => text.replace(/\s/g, '')),
  ),
  name: optionalText,
  fields: v.nullish(fields),
  shown: v.nullish(fields),
});

interface Parts extends Pick<Config, 'origins' | 'limits'> {
  db: Database;
  boards: BoardStore;
  wiper: Wiper;
  verifier: Verifier;
}

export function boardRoutes({ db, boards, wiper, verifier, origins, limits }: Parts): Hono<Env> {
  const addressRate = new Rate(limits.requestsPerMinute, MINUTE_MS, 'Too many requests come from this network.');
  const newcomers = new DailyAllowance(limits.newPlayersPerDay, 'Too many new players come from this network.');
  const playerRate = new Rate(limits.playerRequestsPerMinute, MINUTE_MS, 'Too many requests. Wait a minute.');
  const scoring = { db, verifier, recorder: new Recorder(db, newcomers), playerRate, queue: new TicketQueue<Answer>() };
  const app = new Hono<Env>({ strict: false });

  /** The player that a request names. A stranger is made a new one, unless the board is for accounts. */
  async function playerOrNewcomer(c: Context<Env>, body: Credentials & { request?: string | null }): Promise<Identity> {
    const board = boardOf(c);
    const known = await recognise(db, board, body, c.var.now);
    if (!known && board.tokenSecret) throw new Refusal('token', 'Sign in to take part in this board.');
    const identity = known ?? (await newIdentity(db, board, body.request));
    playerRate.spend(identity.id, c.var.now);
    return identity;
  }

  async function knownPlayer(c: Context<Env>, body: Credentials): Promise<Identity> {
    const identity = await recognise(db, boardOf(c), body, c.var.now);
    if (!identity) throw new Refusal('token', 'This needs the player or the token with which the details were given.');
    playerRate.spend(identity.id, c.var.now);
    return identity;
  }

  function presentStanding(c: Context<Env>, id: string | undefined) {
    const board = boardOf(c);
    return standingView(db, board, id, board.calendar.periodAt(c.var.now), c.var.now);
  }

  app.use('/:board/*', findBoard(boards), ...allowOrigins(origins), (c, next) => {
    addressRate.spend(c.var.address, c.var.now);
    return next();
  });

  app.get('/:board', revalidation(), async (c) => {
    const board = boardOf(c);
    const query = read(BOARD_QUERY, c.req.query());
    const period = periodOf(board, query.period, c.var.now);
    const view = await boardView(db, board, { ...query, period }, c.var.now);
    c.header('Cache-Control', CACHING);
    return c.json(view);
  });

  app.get('/:board/campaign', async (c) => {
    const board = boardOf(c);
    return c.json(describeCampaign(board, c.var.now, await hasCoupons(db, board)));
  });

  app.get('/:board/entries/:entry/replay', async (c) => {
    return c.json(await replayView(db, boardOf(c), read(id, c.req.param('entry')), c.var.now));
  });

  app.post('/:board/standing', limitBody(SMALL_BODY_BYTES), async (c) => {
    const { now } = c.var;
    const board = boardOf(c);
    const body = await readJson(c, STANDING_BODY);
    const identity = await recognise(db, board, body, now);
    const standing = await standingView(db, board, identity?.id, periodOf(board, body.period, now), now);
    const ticketWaiting =
      identity && body.request && (await isTicketWaiting(db, board, identity.device, body.request, now));
    return c.json({ ...standing, ticketWaiting: Boolean(ticketWaiting) });
  });

  app.post('/:board/tickets', limitBody(SMALL_BODY_BYTES), async (c) => {
    const { now } = c.var;
    const board = boardOf(c);
    const body = await readJson(c, TICKET_BODY);
    refuseUnlessOpen(board, now);
    return c.json(await dealTicket(db, board, await playerOrNewcomer(c, body), now, body.request));
  });

  app.post('/:board/scores', limitBody(SCORE_BODY_BYTES), async (c) => {
    const { now, address } = c.var;
    const board = boardOf(c);
    return c.json(await takeScore(scoring, board, await readJson(c, SCORE_BODY), { address, now }));
  });

  app.post('/:board/prize', limitBody(SMALL_BODY_BYTES), async (c) => {
    const { now, address } = c.var;
    const board = boardOf(c);
    const body = await readJson(c, PRIZE_BODY);
    const identity = await recognise(db, board, body, now);
    if (identity) playerRate.spend(identity.id, now);
    await claimPrize(db, board, identity?.id, body.email, { address, now });
    return c.json(await presentStanding(c, identity?.id));
  });

  app.post('/:board/code', limitBody(SMALL_BODY_BYTES), async (c) => {
    const { now, address } = c.var;
    const body = await readJson(c, CODE_BODY);
    const { id, device, secret } = await playerOrNewcomer(c, body);
    await askForCode(db, boardOf(c), device, body.email, { address, now });
    return c.json({ ...(await presentStanding(c, id)), player: secret });
  });

  app.post('/:board/confirm', limitBody(SMALL_BODY_BYTES), async (c) => {
    const { now, address } = c.var;
    const body = await readJson(c, CONFIRM_BODY);
    const { device } = await knownPlayer(c, body);
    await confirmAddress(db, boardOf(c), device, body.code, { address, now });
    return c.json(await presentStanding(c, await playerBehind(db, device)));
  });

  app.post('/:board/erase', limitBody(SMALL_BODY_BYTES), async (c) => {
    // A player who is not recognised must not be told that they are erased.
    const { id } = await knownPlayer(c, await readJson(c, ERASE_BODY));
    if (await eraseOwnDetails(db, boardOf(c), id, c.var.now)) await wiper.afterErasure();
    return c.json(await presentStanding(c, id));
  });

  return app;
}
