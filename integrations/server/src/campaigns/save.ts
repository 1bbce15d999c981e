// Stores a board that came from the editor or the route.
import { addBoardRow, editionIdOf, keepEdition, type Board } from '../boards.js';
import type { Database } from '../db/tables.js';
import { inTurn } from '../db/turn.js';
import { Refusal } from '../refusal.js';
import type { BoardConfig } from '../schema/board.js';
import { randomId } from '../secrets.js';
import { deleteExpired } from './delete.js';
import { keepFilesOf } from './files.js';

export interface SaveOptions {
  now: number;
  /** The version that the change was made to, or `null` for a board that must be new. By default, any will do. */
  expected?: string | null;
  /** For a trial: when it goes, and the board on whose revision of the rules it is played. */
  trial?: { expires: number; of?: string };
}

export function refuseIfFixed(board: Board | undefined): void {
  if (board?.source === 'file') throw new Refusal('fixed', `${board.id} is in the boards file, and is changed there.`);
  if (board?.source === 'example') throw new Refusal('fixed', `${board.id} is an example. Copy it to another id.`);
}

/** Gives the board's new version. Saving what is stored already succeeds, so a request can be sent again. */
export async function saveBoard(db: Database, id: string, wanted: BoardConfig, options: SaveOptions): Promise<string> {
  const { now, expected, trial } = options;
  const config = { ...wanted, look: await keepFilesOf(db, wanted.look, now) };
  const row = { id, config: JSON.stringify(config), version: randomId(8), expires_at: trial?.expires ?? null };
  // A board whose deletion was cut short must not pass its entrants on.
  await deleteExpired(db, now, id);
  await addBoardRow(db, id);
  return inTurn(db, id, async (db) => {
    const before = await db.selectFrom('campaigns').selectAll().where('id', '=', id).executeTakeFirst();
    if (!trial && before?.expires_at === 0) throw new Refusal('changed', 'This board is being deleted.');
    if (!trial && before?.config === row.config) return before.version;
    if (expected !== undefined && expected !== (before?.version ?? null)) {
      throw new Refusal(
        'changed',
        expected ? 'Somebody else has changed this board.' : `There is a board ${id} already.`,
      );
    }
    await keepEdition(db, id, config, trial?.of);
    await db
      .insertInto('campaigns')
      .values(row)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      .execute();
    return row.version;
  });
}

/** Ends play now. A board that has not opened yet never does. */
export async function closeBoard(db: Database, board: Board, now: number): Promise<void> {
  const { id, config, calendar, version } = board;
  if (calendar.stateAt(now) === 'closed') return;
  const closes = Math.floor(now / 1000) * 1000;
  const closed = {
    ...config,
    opens: calendar.opens < closes ? config.opens : undefined,
    closes: calendar.toIso(closes),
  };
  await saveBoard(db, id, closed, { now, expected: version });
}

export async function countEntrants(db: Database, id: string): Promise<number> {
  const players = db.selectFrom('players').where('board', '=', id);
  return (await players.select(({ fn }) => fn.countAll<number>().as('count')).executeTakeFirstOrThrow()).count;
}

/** What the owner should know before `config` is saved under an id, where `board` is now. */
export async function effectsOf(db: Database, id: string, board: Board | undefined, config: BoardConfig) {
  return {
    exists: !!board,
    beginsNewRanking: !!board && board.edition.id !== editionIdOf(id, config),
    /** A new board has some if one that was taken out of the file had its id. */
    entrants: await countEntrants(db, id),
  };
}

export type Effects = Awaited<ReturnType<typeof effectsOf>>;
