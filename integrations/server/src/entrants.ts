// An entrant is a player who has given their name with a score.
import type { Board } from './boards.js';
import type { Database, Player } from './db/tables.js';
import { mailboxKey } from './mailbox.js';
import { addEvents, entrantData } from './outbox/events.js';
import { emailOf, savePlayers } from './players.js';
import { playersKey } from './secrets.js';

/** Whether a player must confirm their address before the prize, the draw and the webhook count them. */
export function isUnconfirmed({ confirmEmail }: Board, player: Pick<Player, 'confirmed_email'>): boolean {
  return confirmEmail && !player.confirmed_email;
}

/** The digest of the address that a player has confirmed, or else of the one that they typed. */
export function mailboxKeyOf(key: string, board: Board, player: Player): string | null {
  return mailboxKey(key, board.id, player.confirmed_email ?? emailOf(board, player)) ?? null;
}

/** Saves players, and tells the webhook of those that it has not heard of. Call it in the board's turn. */
export async function saveEntrants(db: Database, board: Board, players: Player[], now: number): Promise<void> {
  const key = players.some(({ fields }) => fields) ? await playersKey(db) : '';
  const isNews = (player: Player): boolean =>
    !!board.webhook && !!player.name && !player.announced && !isUnconfirmed(board, player);
  const rows = players.map((player) => ({
    ...player,
    mailbox: mailboxKeyOf(key, board, player),
    announced: player.announced || Number(isNews(player)),
  }));
  await savePlayers(db, rows);
  const events = players
    .filter(isNews)
    .map((player) => ({ type: 'entrant.created' as const, data: entrantData(board, player) }));
  await addEvents(db, board, events, now);
}
