// The tokens for /admin: the admin's, and those that open one board each. Of one that the server makes, it keeps only
// the digest.
import { SetupError } from './config.js';
import type { Database } from './db/tables.js';
import { digest, findSecret, keepSecret, randomId, same } from './secrets.js';

/** The right token is never locked out, so its length is all that stops guessing. */
const MIN_LENGTH = 16;

/** What the name of a board's token begins with, among the secrets. */
const BOARD = 'board/';

const makeToken = (): string => randomId(24);

export function checkOwnToken(token: string): void {
  if (token.length >= MIN_LENGTH && !/[^ -~]/.test(token)) return;
  throw new SetupError(
    `ADMIN_TOKEN takes at least ${MIN_LENGTH} ASCII characters that nobody can guess. Leave it out to have one made.`,
  );
}

/** Makes a token if the database has none, and returns it only then. */
export async function makeFirstToken(db: Database): Promise<string | undefined> {
  const token = makeToken();
  return (await keepSecret(db, 'admin', digest(token))) === digest(token) ? token : undefined;
}

async function setSecret(db: Database, name: string, value: string): Promise<void> {
  await db
    .insertInto('secrets')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

/** Replaces the admin token, or with `board` that board's own. The earlier one stops working at once, on every instance. */
export async function replaceToken(db: Database, board?: string): Promise<string> {
  const token = makeToken();
  await setSecret(db, board ? BOARD + board : 'admin', digest(token));
  return token;
}

/** The row stays, empty, so that restoring a backup does not bring the token back. */
export async function revokeBoardToken(db: Database, board: string): Promise<void> {
  await db
    .updateTable('secrets')
    .set({ value: '' })
    .where('name', '=', BOARD + board)
    .execute();
}

export const hasBoardToken = async (db: Database, board: string): Promise<boolean> =>
  Boolean(await findSecret(db, BOARD + board));

/** The id of the board that a token is for, if it is any board's. */
export async function boardOfToken(db: Database, token: string): Promise<string | undefined> {
  const secret = db.selectFrom('secrets').select('name').where('name', 'like', `${BOARD}%`);
  return (await secret.where('value', '=', digest(token)).executeTakeFirst())?.name.slice(BOARD.length);
}

export async function isAdminToken(db: Database, ownToken: string | undefined, token: string): Promise<boolean> {
  return ownToken ? same(token, ownToken) : same(digest(token), (await findSecret(db, 'admin')) ?? '');
}
