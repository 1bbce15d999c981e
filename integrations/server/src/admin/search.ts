// Finds players by what they typed. Neither database can be relied on to ignore case beyond ASCII, so it is done here.
import { inBatches } from '../db/long-work.js';
import { snapshotOf } from '../db/snapshot.js';
import type { Database } from '../db/tables.js';
import { valuesIn } from '../fields.js';

export const MAX_MATCHES = 1000;

/** Drops case and accents, so that `Özgür`, `özgür` and `OZGUR` are equal. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036F]/g, '')
    .toLowerCase()
    .toUpperCase();
}

async function scan(db: Database, board: string, search: string): Promise<string[]> {
  const wanted = fold(search);
  const players = db
    .selectFrom('players')
    .select(['id', 'entered_at', 'name', 'account', 'fields'])
    .where('board', '=', board);
  const found: string[] = [];
  for await (const batch of inBatches(players, 'entered_at', 'id')) {
    for (const { id, name, account, fields } of batch) {
      const texts = [name, account, ...valuesIn(fields).values()].join('\n');
      if (id === search || fold(texts).includes(wanted)) found.push(id);
    }
    if (found.length >= MAX_MATCHES) break;
  }
  return found.slice(0, MAX_MATCHES);
}

/** The ids of the players with this id, or with this text in their name, their account or a field's value. */
export function searchPlayers(db: Database, board: string, search: string): Promise<string[]> {
  return snapshotOf(db).execute((snapshot) => scan(snapshot, board, search));
}
