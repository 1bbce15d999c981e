// Erases a player, at the owner's word or their own.
import { relist, requirePlayer } from './admin/moderation.js';
import type { Board } from './boards.js';
import { dropCodes } from './confirmation/codes.js';
import type { Database, Player } from './db/tables.js';
import { inTurn } from './db/turn.js';
import { isUnconfirmed } from './entrants.js';
import { addEvents } from './outbox/events.js';
import { findPlayer, NO_DETAILS } from './players.js';
import { randomId } from './secrets.js';

/** The ids that a player's other devices had before they were joined. */
async function aliasesOf(db: Database, id: string): Promise<string[]> {
  return (await db.selectFrom('aliases').select('id').where('player', '=', id).execute()).map(({ id }) => id);
}

/** Takes back the mails and events about a player that have not gone out, and tells the webhook that they are erased. */
async function withdrawMessages(db: Database, board: Board, player: Player, aliases: string[], now: number) {
  // An address that is not confirmed may be somebody else's, whose mails must still go out.
  await dropCodes(db, player.id, player.confirmed_email ? player.mailbox : null);
  await db.deleteFrom('outbox').where('player', '=', player.id).execute();
  if (!player.name || (!player.announced && isUnconfirmed(board, player))) return;
  await addEvents(db, board, [{ type: 'entrant.erased', data: { player: player.id, aliases } }], now);
}

/**
 * Deletes all that the player typed or played, and a prize that they have not been given. Their place in a draw stays,
 * without them. It gives the ids under which they may have tickets.
 */
async function deleteDetails(db: Database, board: Board, player: Player, now: number): Promise<string[]> {
  const { id } = player;
  const aliases = await aliasesOf(db, id);
  const ids = [id, ...aliases];
  await withdrawMessages(db, board, player, aliases, now);
  await relist(db, id, true);
  await db.deleteFrom('entries').where('player', '=', id).execute();
  await db.deleteFrom('tickets').where('player', 'in', ids).where('answer', 'is not', null).execute();
  await db.deleteFrom('players').where('id', '=', id).execute();
  await db.deleteFrom('winners').where('player', '=', id).where('state', '!=', 'given').execute();
  await db.updateTable('draw_winners').set({ erased: 1 }).where('player', '=', id).execute();
  return ids;
}

/**
 * Their plays still count and their coupon stays given, under an id that leads to nobody. If they had a coupon or were
 * drawn, the digest of their mailbox stays too, so that it cannot win again.
 */
export function erasePlayer(db: Database, board: Board, id: string, now: number): Promise<void> {
  return inTurn(db, board.id, async (db) => {
    const ids = await deleteDetails(db, board, await requirePlayer(db, board.id, id), now);
    await db.deleteFrom('tickets').where('player', 'in', ids).execute();
    await db.deleteFrom('aliases').where('player', '=', id).execute();
    const nobody = { player: randomId() };
    for (const table of ['plays', 'coupons', 'winners', 'draw_winners'] as const) {
      await db.updateTable(table).set(nobody).where('board', '=', board.id).where('player', '=', id).execute();
    }
  });
}

/**
 * Their used tries, unused tickets, coupon and bar stay under their id, which is a hash. Otherwise erasing would be a way to
 * fresh tries and a second prize. It says whether there was anything to erase.
 */
export function eraseOwnDetails(db: Database, board: Board, id: string, now: number): Promise<boolean> {
  return inTurn(db, board.id, async (db) => {
    const player = await findPlayer(db, id);
    // One who has not played may have asked for a code.
    if (!player) return dropCodes(db, id, null).then(() => false);
    await deleteDetails(db, board, player, now);
    const nameless = { ...NO_DETAILS, id, board: board.id, barred: 1 };
    if (player.barred) await db.insertInto('players').values(nameless).execute();
    return true;
  });
}
