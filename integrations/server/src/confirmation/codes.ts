// The six-digit codes that confirm an email address: who is mailed one, and how often it may be guessed.
//
// Anybody can type anybody's address, so no limit here may let a stranger lock its owner out. Each code that is mailed
// brings its own guesses. Once a mailbox has had all its mails, a player is instead asked for the code in any of those,
// which only the mailbox's owner has.
import { randomInt } from 'node:crypto';
import type { Board } from '../boards.js';
import { spend, type Limit } from '../counters.js';
import type { Database, Tables } from '../db/tables.js';
import { mailboxKey } from '../mailbox.js';
import { codeMail } from '../outbox/mails.js';
import { addMessages } from '../outbox/outbox.js';
import type { Visit } from '../prizes.js';
import { DAY_MS, HOUR_MS, tooMany } from '../rate.js';
import { Refusal } from '../refusal.js';
import { playersKey, same } from '../secrets.js';

/** A code works for this long after its mail went out. The limits on mails and guesses count over the same time. */
const CODE_MS = DAY_MS;
const MAILS = { toMailbox: 5, toMailboxForPlayer: 3, forPlayer: 6 };
/** The last two are shared by all who were asked for a code that was mailed for somebody else. */
const GUESSES = { forPlayer: 5, sharedInNetwork: 25, shared: 50 };
/** Asking again this soon is a double tap, or a repeat after a lost answer. */
const REPEAT_MS = 30_000;

/** The address that a player is confirming, with the code that they must type. */
export type CodeRequest = Tables['code_requests'] & Pick<Tables['codes'], 'code' | 'mailbox'>;

/** Gives a request only while its code can still be typed. */
export function findRequest(db: Database, player: string, now: number): Promise<CodeRequest | undefined> {
  return db
    .selectFrom('code_requests')
    .innerJoin('codes', 'codes.mail', 'code_requests.mail')
    .selectAll('code_requests')
    .select(['code', 'mailbox'])
    .where('player', '=', player)
    .where('expires_at', '>', now)
    .where('guesses', '<', GUESSES.forPlayer)
    .executeTakeFirst();
}

/** A code's day begins when its mail has gone out, however long the mail server was away. */
export async function startCodes(db: Database, mails: string[], now: number): Promise<void> {
  await db
    .updateTable('codes')
    .set({ expires_at: now + CODE_MS })
    .where('mail', 'in', mails)
    .execute();
}

/** The codes of a mailbox that still work, the newest first. `attempts` is null once a code's mail has gone out. */
function codesOf(db: Database, mailbox: string, now: number) {
  return db
    .selectFrom('codes')
    .leftJoin('outbox', 'outbox.id', 'codes.mail')
    .select(['mail', 'code', 'attempts'])
    .where('mailbox', '=', mailbox)
    .where('expires_at', '>', now)
    .orderBy('expires_at', 'desc')
    .execute();
}

async function isRepeat(db: Database, { mail, asked_at }: CodeRequest, now: number): Promise<boolean> {
  const waiting = db.selectFrom('outbox').select('id').where('id', '=', mail).where('due_at', 'is not', null);
  return now < asked_at + REPEAT_MS || !!(await waiting.executeTakeFirst());
}

function mailLimits(board: Board, player: string, mailbox: string, network: string): Limit[] {
  return [
    { of: ['mails', player, mailbox], most: MAILS.toMailboxForPlayer, lastsMs: CODE_MS },
    { of: ['mails', player], most: MAILS.forPlayer, lastsMs: CODE_MS },
    { of: ['mails', board.id, network], most: board.mailsPerNetwork, lastsMs: HOUR_MS },
  ];
}

/** Stores a code and its mail, and gives the mail's id. */
async function addCode(
  db: Database,
  board: Board,
  to: Pick<CodeRequest, 'player' | 'email' | 'mailbox' | 'code'>,
  now: number,
) {
  const { player, email, mailbox, code } = to;
  const content = codeMail(board, email, code);
  const message = { channel: 'mail', type: 'code', player, content, isUrgent: true } as const;
  const [mail] = await addMessages(db, board.id, [message], now);
  await db
    .insertInto('codes')
    .values({ mail, board: board.id, mailbox, code, expires_at: now + CODE_MS })
    .execute();
  return mail;
}

/** Mails a player a code, or gives the refusal of a limit. `email` must be an address. Call it in the board's turn. */
export async function mailCode(db: Database, board: Board, player: string, email: string, visit: Visit) {
  const { address, now } = visit;
  const mailbox = mailboxKey(await playersKey(db), board.id, email)!;
  const found = await findRequest(db, player, now);
  const earlier = found?.mailbox === mailbox ? found : undefined;
  if (earlier?.email === email && (await isRepeat(db, earlier, now))) return undefined;
  const waitMs = await spend(db, mailLimits(board, player, mailbox, address), now);
  if (waitMs) return tooMany('Too many codes have been asked for. Try again later.', waitMs, 'codes');

  const mailed = await codesOf(db, mailbox, now);
  const isFull = mailed.length >= MAILS.toMailbox;
  if (isFull && earlier && !earlier.is_shared) return tooMany('This address has had enough mails.', HOUR_MS, 'codes');
  // A second mail repeats the code, so that the first still works if it was only slow.
  const kept = earlier?.is_shared || isFull ? undefined : earlier;
  const code = kept?.code ?? String(randomInt(1_000_000)).padStart(6, '0');
  const mail = isFull ? mailed[0].mail : await addCode(db, board, { player, email, mailbox, code }, now);
  const row = {
    player,
    board: board.id,
    email,
    mail,
    is_shared: Number(isFull),
    guesses: kept?.guesses ?? 0,
    asked_at: now,
  };
  await db
    .insertInto('code_requests')
    .values(row)
    .onConflict((conflict) => conflict.column('player').doUpdateSet(row))
    .execute();
  return undefined;
}

/** The digits of a code as a keyboard or a paste gives them: with spaces or a dash, full-width or Arabic. */
export function readCode(typed: string): string {
  const code = typed
    .normalize('NFKC')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[\s\p{Pd}\p{Cf}.]/gu, '');
  if (!/^\d{6}$/.test(code)) throw new Refusal('wrong-code', 'A code has six digits.');
  return code;
}

/**
 * Gives the request that a code is right for. It gives its refusal, and does not throw it, since a wrong guess must
 * stay counted. Call it in the board's turn.
 */
export async function checkCode(db: Database, player: string, code: string, { address, now }: Visit) {
  const request = await findRequest(db, player, now);
  if (!request) return new Refusal('old-code', 'This code no longer works. Ask for a new one.');
  if (request.is_shared) {
    const limits = [
      { of: ['guesses', request.mailbox, address], most: GUESSES.sharedInNetwork, lastsMs: CODE_MS },
      { of: ['guesses', request.mailbox], most: GUESSES.shared, lastsMs: CODE_MS },
    ];
    const waitMs = await spend(db, limits, now);
    if (waitMs) return tooMany('Too many codes have been tried for this address. Try again later.', waitMs, 'codes');
  }
  // A mail that has not left can be taken back and then costs nothing, so its code must not be open to guessing.
  const sent = (await codesOf(db, request.mailbox, now)).filter(({ attempts }) => attempts !== 0);
  const isRight = sent.some((mailed) => same(code, mailed.code));
  if (isRight && (request.is_shared || same(code, request.code))) return request;
  const guesses = request.guesses + 1;
  await db.updateTable('code_requests').set({ guesses }).where('player', '=', player).execute();
  if (guesses < GUESSES.forPlayer) return new Refusal('wrong-code', 'This is not the code that was mailed.');
  return new Refusal('old-code', 'This was the last try at that code. Ask for a new one.');
}

/**
 * Forgets what a player was confirming. With a `mailbox`, it also takes back the mails to it that others asked for. A
 * mail that never left does not count against its mailbox.
 */
export async function dropCodes(db: Database, player: string, mailbox: string | null): Promise<void> {
  const toMailbox = await db
    .selectFrom('codes')
    .select('mail')
    .where('mailbox', '=', mailbox ?? '')
    .execute();
  const mails = ['', ...toMailbox.map(({ mail }) => mail)];
  const own = db.deleteFrom('outbox').where('player', '=', player).where('type', '=', 'code');
  const others = db.deleteFrom('outbox').where('id', 'in', mails);
  for (const deleting of [own, others]) {
    const unsent = (await deleting.returning(['id', 'attempts']).execute()).filter(({ attempts }) => !attempts);
    for (const { id } of unsent) await db.deleteFrom('codes').where('mail', '=', id).execute();
  }
  await db.deleteFrom('code_requests').where('player', '=', player).execute();
  await db.deleteFrom('code_requests').where('mail', 'in', mails).execute();
}

/** Deletes the codes that are past their day, with the addresses that waited for them. */
export async function sweepCodes(db: Database, now: number): Promise<void> {
  await db
    .deleteFrom('codes')
    .where('expires_at', '<=', now)
    .where(({ not, exists, selectFrom }) => not(exists(selectFrom('outbox').select('id').whereRef('id', '=', 'mail'))))
    .execute();
  await db
    .deleteFrom('code_requests')
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('codes').select('code').whereRef('codes.mail', '=', 'code_requests.mail'))),
    )
    .execute();
}
