import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Database } from './db/tables.js';

export const randomId = (bytes = 16): string => randomBytes(bytes).toString('hex');

/** 128 bits of SHA-256. In hex, since an id that began with `-` would be defused in the export. */
export const digest = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 32);

export const same = (a: string, b: string): boolean => timingSafeEqual(Buffer.from(digest(a)), Buffer.from(digest(b)));

/** A digest that only a holder of the key can work out. */
export function keyedDigest(key: string, ...parts: string[]): string {
  return createHmac('sha256', key).update(parts.join(' ')).digest('base64url').slice(0, 22);
}

export async function findSecret(db: Database, name: string): Promise<string | undefined> {
  return (await db.selectFrom('secrets').select('value').where('name', '=', name).executeTakeFirst())?.value;
}

/** The key behind players' secrets and every keyed digest. It is read each time, since a restore can replace it. */
export async function playersKey(db: Database): Promise<string> {
  return (await findSecret(db, 'players')) ?? keepSecret(db, 'players', randomId(32));
}

/** The value that the database has under a name. The first instance to ask stores its `offer`. */
export async function keepSecret(db: Database, name: string, offer: string): Promise<string> {
  await db
    .insertInto('secrets')
    .values({ name, value: offer })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await findSecret(db, name))!;
}
