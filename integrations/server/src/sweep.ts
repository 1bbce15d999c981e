import type { BoardStore } from './campaigns/board-store.js';
import { deleteExpired } from './campaigns/delete.js';
import { sweepFiles } from './campaigns/files.js';
import { sweepCodes } from './confirmation/codes.js';
import { BATCH_ROWS, untilDone } from './db/long-work.js';
import type { Database } from './db/tables.js';
import { DAY_MS } from './rate.js';

/** How long an expired ticket is kept, to give its answer again. */
const TICKET_KEPT_MS = 7 * DAY_MS;

/** How long a mail or an event that was given up can still be sent again by hand. */
const GIVEN_UP_KEPT_MS = 30 * DAY_MS;

/** Deletes what is no longer needed: old tickets, trials, counts, codes and messages, and unused files. */
export async function sweep(db: Database, boards: BoardStore, now: number): Promise<void> {
  const old = db
    .selectFrom('tickets')
    .select('id')
    .where('expires_at', '<', now - TICKET_KEPT_MS)
    .limit(BATCH_ROWS);
  await untilDone(async () => {
    const { numDeletedRows } = await db.deleteFrom('tickets').where('id', 'in', old).executeTakeFirstOrThrow();
    return Number(numDeletedRows);
  });
  await db.deleteFrom('counters').where('expires_at', '<', now).execute();
  await db
    .deleteFrom('outbox')
    .where('due_at', 'is', null)
    .where('created_at', '<', now - GIVEN_UP_KEPT_MS)
    .execute();
  await sweepCodes(db, now);
  await deleteExpired(db, now);
  await sweepFiles(db, await boards.looks(), now);
}
