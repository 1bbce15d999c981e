// The part of the second migration that needs more than SQL.
import { valueIn } from '../fields.js';
import { mailboxDigest, mailboxOf } from '../mailbox.js';
import { playersKey } from '../secrets.js';
import { inBatches } from './long-work.js';
import type { Database, Tables } from './tables.js';

/**
 * Makes a winner of each player who had reached the goal. One who has a coupon keeps it, and their mailbox cannot win
 * again. One who was waiting for a coupon is still owed it, unless their mailbox has won, or their board collects
 * addresses and they gave none.
 */
export async function adoptWinners(db: Database): Promise<void> {
  for (const { id: board } of await db.selectFrom('boards').select('id').execute()) {
    const key = await playersKey(db);
    const players = db.selectFrom('players').where('players.board', '=', board);
    const withEmail = players.select('id').where((row) => row(row.fn('lower', ['fields']), 'like', '%"email":%'));
    const collectsEmail = Boolean(await withEmail.limit(1).executeTakeFirst());
    const atGoal = players
      .leftJoin('coupons', 'coupons.player', 'players.id')
      .select(['id', 'goal_at', 'fields'])
      .where('goal_at', 'is not', null);
    const taken = new Set<string>();
    for (const state of ['given', 'owed'] as const) {
      const query = atGoal.where('code', state === 'given' ? 'is not' : 'is', null);
      for await (const batch of inBatches(query, 'goal_at', 'id')) {
        const rows: Omit<Tables['winners'], 'shared_code'>[] = [];
        for (const { id: player, goal_at, fields } of batch) {
          const address = mailboxOf(valueIn(fields, 'email'));
          const mailbox = address && !taken.has(address) ? mailboxDigest(key, board, address) : null;
          if (address) taken.add(address);
          if (state === 'given' || mailbox || !collectsEmail) {
            rows.push({ player, board, state, mailbox, won_at: goal_at! });
          }
        }
        if (rows.length) await db.insertInto('winners').values(rows).execute();
      }
    }
  }
}
