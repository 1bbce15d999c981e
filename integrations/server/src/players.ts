import type { Board } from './boards.js';
import type { Database, Player } from './db/tables.js';
import { mergeFields, readFields, type Fields } from './fields.js';
import { readName, type Name } from './names/check.js';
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

/** What a player says of themselves with a score, as it was sent. */
export interface SentDetails {
  name?: string | null;
  fields?: Record<string, unknown> | null;
}

export interface Details {
  name?: Name;
  fields?: Fields;
}

/** Throws the refusal of a name or a field that cannot be used. It needs neither the database nor the run. */
export function readDetails(board: Board, { name, fields }: SentDetails): Details {
  return {
    name: readName(name ?? ''),
    fields: fields && board.fields.length ? readFields(board.fields, fields) : undefined,
  };
}

export function refuseIfNameless(known: Player | undefined, details: Details): void {
  if (!known && !details.name) throw new Refusal('name-needed', 'A name is needed for the list.');
}

/** A player's name and fields once `details` are taken in. What is left out stays as it was. */
export function withDetails(
  board: Board,
  known: Player | undefined,
  details: Details,
): Pick<Player, 'name' | 'name_state' | 'fields'> {
  refuseIfNameless(known, details);
  let { name = '', name_state = 'shown', fields = null } = known ?? {};
  if (details.name && details.name.text !== name) {
    // One whose name waits, or was rejected, cannot get past the owner by choosing another.
    name_state = board.approveNames || details.name.doubtful || name_state !== 'shown' ? 'held' : 'shown';
    name = details.name.text;
  }
  if (details.fields) fields = mergeFields(fields, details.fields);
  return { name, name_state, fields };
}
