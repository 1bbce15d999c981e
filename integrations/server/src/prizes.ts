// Who wins a board's prize. A mailbox wins once, and past a few wins a day from one network the owner decides.
import type { Board } from './boards.js';
import { count } from './counters.js';
import { giveCoupons } from './coupons.js';
import type { Database, Player } from './db/tables.js';
import { isUnconfirmed, mailboxKeyOf } from './entrants.js';
import { DAY_MS } from './rate.js';
import { playersKey } from './secrets.js';

/** What a player is told: nothing before the goal, and then one of these. */
export interface Prize {
  coupon?: string;
  couponsGone?: true;
  prizeState?: 'needs-email' | 'needs-code' | 'email-used' | 'held';
}

/** From where and when a request came. */
export interface Visit {
  address: string;
  now: number;
}

function findWin(db: Database, by: 'player' | 'mailbox', value: string) {
  return db
    .selectFrom('winners')
    .leftJoin('coupons', 'coupons.player', 'winners.player')
    .select(['winners.player', 'state', 'code', 'shared_code'])
    .where(`winners.${by}`, '=', value)
    .executeTakeFirst();
}

type Win = NonNullable<Awaited<ReturnType<typeof findWin>>>;

function prizeIn({ state, code, shared_code }: Win): Prize {
  const coupon = code ?? shared_code;
  if (coupon !== null) return { coupon };
  return state === 'held' ? { prizeState: 'held' } : { couponsGone: true };
}

/** What is decided of a player's prize. With no `prize`, nothing keeps them from winning with `mailbox`. */
interface Decision {
  prize?: Prize;
  mailbox?: string | null;
  /** A win that waits for a coupon or for the owner. Only for a confirmed address can it be another player's. */
  waiting?: Win;
}

async function decisionFor(db: Database, board: Board, id: string, player?: Player): Promise<Decision> {
  const own = await findWin(db, 'player', id);
  if (own?.state === 'given') return { prize: prizeIn(own) };
  if (!player || (player.goal_at === null && !player.confirmed_email)) return { prize: {} };
  const mailbox = board.prizeEmail ? mailboxKeyOf(await playersKey(db), board, player) : null;
  if (isUnconfirmed(board, player)) return { prize: { prizeState: mailbox ? 'needs-code' : 'needs-email' } };
  if (own) return { waiting: own };
  const other = mailbox ? await findWin(db, 'mailbox', mailbox) : undefined;
  // A mailbox's coupon belongs to whoever confirms it, even if it was won before addresses were confirmed.
  if (other?.state === 'given' && player.confirmed_email) return { prize: prizeIn(other) };
  if (player.goal_at === null) return { prize: {} };
  if (board.prizeEmail && !mailbox) return { prize: { prizeState: 'needs-email' } };
  return other && !player.confirmed_email ? { prize: { prizeState: 'email-used' } } : { mailbox, waiting: other };
}

/** A winner who has erased their details has an `id` but no `player`, and keeps their coupon. */
export async function prizeOf(db: Database, board: Board, id: string, player?: Player): Promise<Prize> {
  const { prize, waiting } = await decisionFor(db, board, id, player);
  if (waiting) return prizeIn(waiting);
  // A mailbox is free again if its first winner was erased before getting a coupon. Sending it again then wins.
  return prize ?? (board.prizeEmail ? { prizeState: 'needs-email' } : {});
}

/** Those of these players whose address can no longer change, since it is confirmed or has won. */
export async function withFixedEmail(db: Database, players: Player[]): Promise<string[]> {
  const confirmed = players.filter(({ confirmed_email }) => confirmed_email).map(({ id }) => id);
  const ids = players.filter(({ goal_at, fields }) => goal_at !== null && fields).map(({ id }) => id);
  if (!ids.length) return confirmed;
  const winners = db.selectFrom('winners').select('player').where('player', 'in', ids).where('mailbox', 'is not', null);
  return [...confirmed, ...(await winners.execute()).map(({ player }) => player)];
}

async function addWin(db: Database, board: Board, player: string, mailbox: string | null, { address, now }: Visit) {
  const network = { of: ['network', board.id, board.calendar.dayAt(now), address], lastsMs: 2 * DAY_MS };
  const state = (await count(db, network, now)) > board.couponsPerAddress ? 'held' : 'owed';
  await db.insertInto('winners').values({ player, board: board.id, state, mailbox, won_at: now }).execute();
  return state;
}

/** Decides the prize of a player who has reached the goal, unless they have won already. Call it in the board's turn. */
export async function awardPrize(db: Database, board: Board, player: Player, visit: Visit): Promise<Prize> {
  const { prize, mailbox = null, waiting } = await decisionFor(db, board, player.id, player);
  if (prize) return prize;
  if (waiting && waiting.player !== player.id) {
    await db.updateTable('winners').set({ player: player.id }).where('player', '=', waiting.player).execute();
  }
  const state = waiting?.state ?? (await addWin(db, board, player.id, mailbox, visit));
  if (state === 'held') return { prizeState: 'held' };
  const [coupon] = await giveCoupons(db, board, [player.id], visit.now);
  return coupon ? { coupon } : { couponsGone: true };
}
