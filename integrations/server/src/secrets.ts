import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Database } from './db/tables.js';

export const randomId = (bytes = 16): string => randomBytes(bytes).toString('hex');

/** 128 bits of SHA-256. In hex, since an id that began with `-` would be defused in the export. */
export const digest = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 32);

export const same = (a: string, b: string): boolean => timingSafeEqual(Buffer.from(digest(a)), Buffer.from(digest(b)));

/** The value that the database has under a name. The first instance to ask stores its `offer`. */
export async function keepSecret(db: Database, name: string, offer: string): Promise<string> {
  await db
    .insertInto('secrets')
    .values({ name, value: offer })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await db.selectFrom('secrets').select('value').where('name', '=', name).executeTakeFirstOrThrow()).value;
}
