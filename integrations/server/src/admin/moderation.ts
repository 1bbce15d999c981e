// What the owner does to entries and players.
import type { Board } from '../boards.js';
import { serveWaiting } from '../coupons.js';
import type { Database, NameState, Player } from '../db/tables.js';
import { inTurn } from '../db/turn.js';
import { findPlayer } from '../players.js';
import { tally } from '../ranking.js';
import { Refusal } from '../refusal.js';

export async function requirePlayer(db: Database, board: string, id: string): Promise<Player> {
  const player = await findPlayer(db, id);
  if (player?.board !== board) throw new Refusal('not-found', 'This board has no such player.');
  return player;
}

/** Lists each of a player's entries that is not hidden, or with `barred` none. */
export async function relist(db: Database, player: string, barred: boolean): Promise<void> {
  const entries = await db
    .selectFrom('entries')
    .select(['id', 'edition', 'period', 'position', 'hidden', 'listed'])
    .where('player', '=', player)
    .execute();
  for (const entry of entries) {
    const listed = Number(!barred && !entry.hidden);
    if (listed === entry.listed) continue;
    await db.updateTable('entries').set({ listed }).where('id', '=', entry.id).execute();
    await tally(db, entry, [[entry.position, listed - entry.listed]]);
  }
}

export function hideEntry(db: Database, board: string, id: string, hidden: boolean): Promise<void> {
  return inTurn(db, board, async (db) => {
    const entry = await db
      .updateTable('entries')
      .set({ hidden: Number(hidden) })
      .where('id', '=', id)
      .returning('player')
      .executeTakeFirst();
    if (!entry) throw new Refusal('not-found', 'This board has no such entry.');
    const { barred } = await requirePlayer(db, board, entry.player);
    await relist(db, entry.player, Boolean(barred));
  });
}

/** `name` is the one that the owner saw, so that another cannot be slipped in before the approval. */
export function judgeName(db: Database, board: string, id: string, name: string, state: NameState): Promise<void> {
  return inTurn(db, board, async (db) => {
    const player = await requirePlayer(db, board, id);
    if (player.name !== name) throw new Refusal('name', 'The player has changed this name since. Look again.');
    await db.updateTable('players').set({ name_state: state }).where('id', '=', id).execute();
  });
}

/** Call it in the board's turn. */
export async function setBarred(db: Database, id: string, barred: boolean): Promise<void> {
  await db
    .updateTable('players')
    .set({ barred: Number(barred) })
    .where('id', '=', id)
    .execute();
  await relist(db, id, barred);
}

export function barPlayer(db: Database, board: Board, id: string, barred: boolean, now: number): Promise<void> {
  return inTurn(db, board.id, async (db) => {
    await requirePlayer(db, board.id, id);
    await setBarred(db, id, barred);
    await serveWaiting(db, board, now);
  });
}
