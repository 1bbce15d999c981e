import { createHmac } from 'node:crypto';
import { verify } from 'hono/jwt';
import type { Board } from './boards.js';
import { Refusal } from './refusal.js';
import { digest, randomId, same } from './secrets.js';

export interface Identity {
  /** What the browser keeps, and sends as `player`. */
  secret: string;
  /** What the database knows the player by. It differs from board to board. */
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

async function accountOf(token: string, secret: string, now: number): Promise<string> {
  const refusal = (why: string): Refusal => new Refusal('token', `The site's token ${why}.`);
  // The times are checked below, by the server's own clock.
  const claims = await verify(token, secret, { alg: 'HS256', exp: false, nbf: false, iat: false }).catch(() => {
    throw refusal("is not a JWT signed with this board's secret by HS256");
  });
  const { sub, exp = Infinity, nbf = 0 } = claims;
  if (!(now / 1000 < Number(exp) + LEEWAY_SECONDS)) throw refusal('has expired. Load the page again');
  if (!(now / 1000 >= Number(nbf) - LEEWAY_SECONDS)) throw refusal('is not valid yet');
  const account = typeof sub === 'string' || typeof sub === 'number' ? String(sub) : '';
  if (!/^[^\p{Cc}\p{Cs}]{1,255}$/u.test(account)) throw refusal('needs a sub of up to 255 characters');
  return account;
}

/** Makes players' secrets and knows them again. They are signed, so one that never scores needs no row. */
export class Identities {
  readonly #key: string;

  constructor(key: string) {
    this.#key = key;
  }

  create(board: Board): Identity {
    return this.#identity(board, randomId());
  }

  /** Gives `undefined` for a stranger. On a board with accounts only the token counts, and a bad one is refused. */
  async recognise(board: Board, { player, token }: Credentials, now: number): Promise<Identity | undefined> {
    if (board.tokenSecret) {
      if (!token) return undefined;
      const account = await accountOf(token.trim(), board.tokenSecret, now);
      return this.#identity(board, this.#sign(`account ${board.id} ${account}`), account);
    }
    if (!player) return undefined;
    const identity = this.#identity(board, player.split('.')[0]);
    return same(identity.secret, player) ? identity : undefined;
  }

  #identity(board: Board, stem: string, account: string | null = null): Identity {
    return { secret: `${stem}.${this.#sign(`player ${stem}`)}`, id: digest(`${board.id} ${stem}`), account };
  }

  #sign(text: string): string {
    return createHmac('sha256', this.#key).update(text).digest('base64url').slice(0, 22);
  }
}
