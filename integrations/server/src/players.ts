import type { Board } from './boards.js';
import type { Database, Player } from './db/tables.js';
import { readFields } from './fields.js';
import { checkName, tidyName } from './names.js';
import { Refusal } from './refusal.js';

export function findPlayers(db: Database, ids: string[]): Promise<Player[]> {
  return db.selectFrom('players').selectAll().where('id', 'in', ids).execute();
}

export const findPlayer = async (db: Database, id: string): Promise<Player | undefined> =>
  (await findPlayers(db, [id]))[0];

/** Adds new players, and of known ones changes what a score can change. */
export async function savePlayers(db: Database, players: Player[]): Promise<void> {
  if (!players.length) return;
  await db
    .insertInto('players')
    .values(players)
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet(({ ref }) => ({
        name: ref('excluded.name'),
        name_state: ref('excluded.name_state'),
        fields: ref('excluded.fields'),
        goal_at: ref('excluded.goal_at'),
      })),
    )
    .execute();
}

export function refuseIfBarred(player: Player | undefined): void {
  if (player?.barred) throw new Refusal('barred', 'You cannot take part in this board.');
}

/** What a player says of themselves with a score. */
export interface Details {
  name?: string | null;
  fields?: Record<string, unknown> | null;
}

/** A player's name and fields once `details` are taken in. What is left out stays as it was. */
export function withDetails(
  board: Board,
  known: Player | undefined,
  details: Details,
): Pick<Player, 'name' | 'name_state' | 'fields'> {
  let { name = '', name_state = 'shown', fields = null } = known ?? {};
  const sent = tidyName(details.name ?? '');
  if (sent && sent !== name) {
    const { doubtful } = checkName(sent);
    // One whose name waits, or was rejected, cannot get past the owner by choosing another.
    name_state = board.approveNames || doubtful || name_state !== 'shown' ? 'held' : 'shown';
    name = sent;
  }
  if (!name) throw new Refusal('name-needed', 'A name is needed for the list.');
  if (details.fields && board.fields.length) {
    fields = JSON.stringify({ ...JSON.parse(fields ?? '{}'), ...readFields(board.fields, details.fields) });
  }
  return { name, name_state, fields };
}
