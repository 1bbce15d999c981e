import { verify } from 'hono/jwt';
import { subjectOf } from '../../../src/engine/token.js';
import type { Board } from './boards.js';
import type { Database } from './db/tables.js';
import { Refusal } from './refusal.js';
import { digest, keyedDigest, playersKey, randomId, same } from './secrets.js';

export interface Identity {
  /** What the browser keeps, and sends as `player`. */
  secret: string;
  /** The hash of the secret. It differs from board to board. */
  device: string;
  /** What the database knows the player by. It is `device`, unless that has been joined to another player. */
  id: string;
  /** The `sub` of the site's token. */
  account: string | null;
}

export interface Credentials {
  player?: string | null;
  token?: string | null;
}

/** How far the site's clock may be from ours. */
const LEEWAY_SECONDS = 60;
const HS256 = { name: 'HMAC', hash: 'SHA-256' };

async function accountOf(token: string, secret: string, now: number): Promise<string> {
  const refusal = (why: string): Refusal => new Refusal('token', `The site's token ${why}.`);
  // Given text, the library would take a secret with PUBLIC or PRIVATE in it for a PEM key.
  const key = await crypto.subtle.importKey('raw', Buffer.from(secret), HS256, false, ['verify']);
  // The times are checked below, by the server's own clock.
  const claims = await verify(token, key, { alg: 'HS256', exp: false, nbf: false, iat: false }).catch(() => {
    throw refusal("is not a JWT signed with this board's secret by HS256");
  });
  const { exp = Infinity, nbf = 0 } = claims;
  if (!(now / 1000 < Number(exp) + LEEWAY_SECONDS)) throw refusal('has expired. Load the page again');
  if (!(now / 1000 >= Number(nbf) - LEEWAY_SECONDS)) throw refusal('is not valid yet');
  const account = subjectOf(token);
  if (!/^[^\p{Cc}\p{Cs}]{1,255}$/u.test(account)) throw refusal('needs a sub of up to 255 characters');
  return account;
}

export async function playerBehind(db: Database, device: string): Promise<string> {
  const alias = await db.selectFrom('aliases').select('player').where('id', '=', device).executeTakeFirst();
  return alias?.player ?? device;
}

/** A secret is signed, so a player who never scores needs no row. */
async function identityOf(
  db: Database,
  key: string,
  board: Board,
  stem: string,
  account: string | null = null,
): Promise<Identity> {
  const device = digest(`${board.id} ${stem}`);
  return { secret: `${stem}.${keyedDigest(key, 'player', stem)}`, device, id: await playerBehind(db, device), account };
}

/** A stranger who repeats a `request` is made the same player again, since the first answer may have been lost. */
export async function newIdentity(db: Database, board: Board, request?: string | null): Promise<Identity> {
  const key = await playersKey(db);
  return identityOf(db, key, board, request ? keyedDigest(key, 'newcomer', board.id, request) : randomId());
}

/** Gives `undefined` for a stranger. On a board with accounts only the token counts, and a bad one is refused. */
export async function recognise(
  db: Database,
  board: Board,
  { player, token }: Credentials,
  now: number,
): Promise<Identity | undefined> {
  if (board.tokenSecret) {
    if (!token) return undefined;
    const account = await accountOf(token.trim(), board.tokenSecret, now);
    const key = await playersKey(db);
    return identityOf(db, key, board, keyedDigest(key, 'account', board.id, account), account);
  }
  if (!player) return undefined;
  const identity = await identityOf(db, await playersKey(db), board, player.split('.')[0]);
  return same(identity.secret, player) ? identity : undefined;
}
