// Who wins a board's prize. A mailbox wins once, and past a few wins a day from one network the owner decides.
import type { Board } from './boards.js';
import { giveCoupons } from './coupons.js';
import type { Database, Player } from './db/tables.js';
import { inTurn } from './db/turn.js';
import { mergeFields, readFields } from './fields.js';
import { mailboxDigest, mailboxOf } from './mailbox.js';
import { emailOf, findPlayer, refuseIfBarred, savePlayers } from './players.js';
import { DAY_MS } from './rate.js';
import { Refusal } from './refusal.js';
import { keyedDigest, playersKey } from './secrets.js';

/** What a player is told: nothing before the goal, and then one of these. */
export interface Prize {
  coupon?: string;
  couponsGone?: true;
  prizeState?: 'needs-email' | 'email-used' | 'held';
}

/** From where and when a request came. */
export interface Visit {
  address: string;
  now: number;
}

/** The prize of a player who has won, or else `undefined`. */
async function prizeWon(db: Database, player: string): Promise<Prize | undefined> {
  const winner = await db
    .selectFrom('winners')
    .leftJoin('coupons', 'coupons.player', 'winners.player')
    .select(['state', 'code', 'shared_code'])
    .where('winners.player', '=', player)
    .executeTakeFirst();
  if (!winner) return undefined;
  const coupon = winner.code ?? winner.shared_code;
  if (coupon !== null) return { coupon };
  return winner.state === 'held' ? { prizeState: 'held' } : { couponsGone: true };
}

/** The digest under which a player's mailbox would win, or the reason why it cannot. */
async function checkMailbox(db: Database, board: Board, player: Player): Promise<string | Prize> {
  const address = mailboxOf(emailOf(board, player));
  if (!address) return { prizeState: 'needs-email' };
  const mailbox = mailboxDigest(await playersKey(db), board.id, address);
  const earlier = await db.selectFrom('winners').select('player').where('mailbox', '=', mailbox).executeTakeFirst();
  return earlier ? { prizeState: 'email-used' } : mailbox;
}

/** A winner who has erased their details has an `id` but no `player`, and keeps their coupon. */
export async function prizeOf(db: Database, board: Board, id?: string, player?: Player): Promise<Prize> {
  const won = id ? await prizeWon(db, id) : undefined;
  if (won || !board.prizeEmail || !player || player.goal_at === null) return won ?? {};
  const mailbox = await checkMailbox(db, board, player);
  // A mailbox is free again if its first winner was erased before getting a coupon. Sending it again then wins.
  return typeof mailbox === 'string' ? { prizeState: 'needs-email' } : mailbox;
}

/** Those of these players who have won with a mailbox. Their address stays the one that won. */
export async function withWinningEmail(db: Database, players: Player[]): Promise<string[]> {
  const ids = players.filter(({ goal_at, fields }) => goal_at !== null && fields).map(({ id }) => id);
  if (!ids.length) return [];
  const winners = db.selectFrom('winners').select('player').where('player', 'in', ids).where('mailbox', 'is not', null);
  return (await winners.execute()).map(({ player }) => player);
}

/** Counts a win for the visitor's network, and gives the number that it has had today. */
async function countWin(db: Database, board: Board, { address, now }: Visit): Promise<number> {
  const network = keyedDigest(await playersKey(db), 'network', board.id, board.calendar.dayAt(now), address);
  const { wins } = await db
    .insertInto('network_wins')
    .values({ network, wins: 1, expires_at: now + 2 * DAY_MS })
    .onConflict((conflict) =>
      conflict.column('network').doUpdateSet((row) => ({ wins: row('network_wins.wins', '+', 1) })),
    )
    .returning('wins')
    .executeTakeFirstOrThrow();
  return wins;
}

/** Decides the prize of a player who has reached the goal, unless they have won already. Call it in the board's turn. */
export async function awardPrize(db: Database, board: Board, player: Player, visit: Visit): Promise<Prize> {
  const won = await prizeWon(db, player.id);
  if (won) return won;
  const mailbox = board.prizeEmail && (await checkMailbox(db, board, player));
  if (typeof mailbox === 'object') return mailbox;
  const state = (await countWin(db, board, visit)) > board.couponsPerAddress ? 'held' : 'owed';
  await db
    .insertInto('winners')
    .values({ player: player.id, board: board.id, state, mailbox: mailbox ?? null, won_at: visit.now })
    .execute();
  if (state === 'held') return { prizeState: 'held' };
  const [coupon] = await giveCoupons(db, board, [player.id]);
  return coupon ? { coupon } : { couponsGone: true };
}

/** Takes the email address of a player who reached the goal without one, so that the prize costs no further try. */
export function claimPrize(db: Database, board: Board, id: string | undefined, email: string, visit: Visit) {
  const field = board.prizeEmail;
  const sent = field ? readFields([field], { [field.name]: email }) : {};
  return inTurn(db, board.id, async (db) => {
    const known = id ? await findPlayer(db, id) : undefined;
    refuseIfBarred(known);
    if (!known || known.goal_at === null) throw new Refusal('no-prize', 'This player has not reached the goal.');
    if (await prizeWon(db, known.id)) return;
    const player = { ...known, fields: mergeFields(known.fields, sent) };
    await savePlayers(db, [player]);
    await awardPrize(db, board, player, visit);
  });
}
