// Counts that hold across restarts and instances. A counter's name is a keyed hash, so no row leads to a person.
import type { Database } from './db/tables.js';
import { keyedDigest, playersKey } from './secrets.js';

export interface Counter {
  /** What is counted, in parts. */
  of: string[];
  /** A count begins again this long after its first use. */
  lastsMs: number;
}

export interface Limit extends Counter {
  most: number;
}

const nameOf = async (db: Database, { of }: Counter): Promise<string> => keyedDigest(await playersKey(db), ...of);

async function read(db: Database, name: string, now: number) {
  return db
    .selectFrom('counters')
    .selectAll()
    .where('name', '=', name)
    .where('expires_at', '>', now)
    .executeTakeFirst();
}

/** Counts a use, and gives the number so far. Call it in the turn of the board that the counter belongs to. */
export async function count(db: Database, counter: Counter, now: number): Promise<number> {
  const name = await nameOf(db, counter);
  const { uses = 0, expires_at = now + counter.lastsMs } = (await read(db, name, now)) ?? {};
  const row = { name, uses: uses + 1, expires_at };
  await db
    .insertInto('counters')
    .values(row)
    .onConflict((conflict) => conflict.column('name').doUpdateSet(row))
    .execute();
  return row.uses;
}

/** Counts a use against every limit, and gives 0. If one of them is reached, it counts nothing and gives the ms to wait. */
export async function spend(db: Database, limits: Limit[], now: number): Promise<number> {
  for (const limit of limits) {
    const row = await read(db, await nameOf(db, limit), now);
    if (row && row.uses >= limit.most) return row.expires_at - now;
  }
  for (const limit of limits) await count(db, limit, now);
  return 0;
}
