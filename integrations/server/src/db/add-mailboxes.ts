// The part of the fourth migration that needs more than SQL.
import { sql } from 'kysely';
import { valueIn } from '../fields.js';
import { mailboxKey } from '../mailbox.js';
import { playersKey } from '../secrets.js';
import { inBatches } from './long-work.js';
import type { Database } from './tables.js';

/** Gives each player with an email address its digest, by which a draw counts two players as one person. */
export async function addMailboxes(db: Database): Promise<void> {
  const players = db.selectFrom('players').select(['id', 'board', 'fields']).where('fields', 'is not', null);
  for await (const batch of inBatches(players, 'id')) {
    const key = await playersKey(db);
    const cases = batch.map(({ id, board, fields }) => {
      return sql`when ${id} then ${mailboxKey(key, board, valueIn(fields, 'email')) ?? null}`;
    });
    const ids = batch.map(({ id }) => id);
    const mailbox = sql<string | null>`case id ${sql.join(cases, sql` `)} end`;
    await db.updateTable('players').set({ mailbox }).where('id', 'in', ids).execute();
  }
}
