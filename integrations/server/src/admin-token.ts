// The token for /admin. The owner sets one, or the server makes one and keeps only its digest.
import { SetupError } from './config.js';
import type { Database } from './db/tables.js';
import { digest, findSecret, keepSecret, randomId, same } from './secrets.js';

/** The right token is never locked out, so its length is all that stops guessing. */
const MIN_LENGTH = 16;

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

/** The earlier token stops working at once, on every instance. */
export async function replaceToken(db: Database): Promise<string> {
  const token = makeToken();
  await db
    .insertInto('secrets')
    .values({ name: 'admin', value: digest(token) })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value: digest(token) }))
    .execute();
  return token;
}

export async function isAdminToken(db: Database, ownToken: string | undefined, token: string): Promise<boolean> {
  return ownToken ? same(token, ownToken) : same(digest(token), (await findSecret(db, 'admin')) ?? '');
}
