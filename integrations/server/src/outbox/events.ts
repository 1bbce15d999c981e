// The events that a board's webhook is sent. docs/server-reference.md describes their content.
import type { Board } from '../boards.js';
import { isoOrNull } from '../calendar.js';
import { storedConsents } from '../consents.js';
import type { Database, Player } from '../db/tables.js';
import { storedFields } from '../fields.js';
import { emailOf } from '../players.js';
import { addMessages } from './outbox.js';

type Entrant = Pick<Player, 'id' | 'name' | 'fields' | 'consents' | 'account' | 'confirmed_email'>;

export interface WebhookEvent {
  type: 'entrant.created' | 'prize.won' | 'entrant.erased' | 'test';
  data: { player: string } & Record<string, unknown>;
}

export function entrantData(board: Board, player: Entrant): WebhookEvent['data'] {
  const consents = storedConsents(player.consents).map(([name, { words, at }]) => [
    name,
    { words, time: isoOrNull(at) },
  ]);
  return {
    player: player.id,
    name: player.name,
    email: player.confirmed_email ?? (emailOf(board, player) || null),
    confirmed: Boolean(player.confirmed_email),
    fields: Object.fromEntries(storedFields(player.fields)),
    consents: Object.fromEntries(consents),
    account: player.account,
  };
}

/** A prize is either a coupon or a place in the draw with this number. */
export function prizeEvent(board: Board, player: Entrant, prize: { coupon: string } | { draw: number }): WebhookEvent {
  return { type: 'prize.won', data: { ...entrantData(board, player), coupon: null, draw: null, ...prize } };
}

export function payloadOf(board: Board, { type, data }: WebhookEvent, now: number): object {
  return { type, timestamp: isoOrNull(now), data: { board: board.id, ...data } };
}

/** It does nothing on a board with no webhook. Call it in the board's turn. */
export async function addEvents(db: Database, board: Board, events: WebhookEvent[], now: number): Promise<void> {
  if (!board.webhook) return;
  const messages = events.map((event) => ({
    channel: 'webhook' as const,
    type: event.type,
    // Erasing a player again must not take back the news of the first time.
    player: event.type === 'entrant.erased' ? null : event.data.player,
    content: payloadOf(board, event, now),
  }));
  await addMessages(db, board.id, messages, now);
}
