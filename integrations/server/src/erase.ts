// Erases a player, at the owner's word or their own.
import { relist, requirePlayer } from './admin/moderation.js';
import type { Database } from './db/tables.js';
import { inTurn } from './db/turn.js';
import { findPlayer } from './players.js';
import { randomId } from './secrets.js';

/** Deletes all that the player typed or played, and a prize that they have not been given. */
async function deleteDetails(db: Database, id: string): Promise<void> {
  await relist(db, id, true);
  await db.deleteFrom('entries').where('player', '=', id).execute();
  await db.deleteFrom('tickets').where('player', '=', id).where('answer', 'is not', null).execute();
  await db.deleteFrom('players').where('id', '=', id).execute();
  await db.deleteFrom('winners').where('player', '=', id).where('state', '!=', 'given').execute();
}

/**
 * Their plays still count and their coupon stays given, under an id that leads to nobody. If they had a coupon, the
 * digest of their mailbox stays too, so that it cannot win another.
 */
export function erasePlayer(db: Database, board: string, id: string): Promise<void> {
  return inTurn(db, board, async (db) => {
    await requirePlayer(db, board, id);
    await deleteDetails(db, id);
    await db.deleteFrom('tickets').where('player', '=', id).execute();
    const nobody = { player: randomId() };
    await db.updateTable('plays').set(nobody).where('board', '=', board).where('player', '=', id).execute();
    await db.updateTable('coupons').set(nobody).where('player', '=', id).execute();
    await db.updateTable('winners').set(nobody).where('player', '=', id).execute();
  });
}

/**
 * Their used tries, unused tickets, coupon and bar stay under their id, which is a hash. Otherwise erasing would be a way to
 * fresh tries and a second prize. It says whether there was anything to erase.
 */
export function eraseOwnDetails(db: Database, board: string, id: string): Promise<boolean> {
  return inTurn(db, board, async (db) => {
    const player = await findPlayer(db, id);
    if (!player) return false;
    await deleteDetails(db, id);
    const nameless = { id, board, name: '', name_state: 'shown', barred: 1 } as const;
    if (player.barred) await db.insertInto('players').values(nameless).execute();
    return true;
  });
}
