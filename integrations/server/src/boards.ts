import { Calendar, type Period } from './calendar.js';
import { SetupError, type BoardConfig } from './config.js';
import type { Database, Tables } from './db/tables.js';
import { inTurn } from './db/turn.js';
import { newestRevision, settingsKey, traitsOf, type GameName, type Traits } from './games.js';
import { Refusal } from './refusal.js';
import { digest } from './secrets.js';

/** How long after the end of its period a run that was begun in it may still arrive. */
export const GRACE_MS = 3_600_000;

export interface Edition extends Traits {
  id: string;
  game: GameName;
  revision: number;
}

export interface Board extends BoardConfig {
  id: string;
  calendar: Calendar;
  /** The edition for which tickets are dealt now. */
  edition: Edition;
}

function toEdition({ id, game, revision, settings }: Tables['editions']): Edition {
  return { id, game, revision, ...traitsOf(game, revision, settings) };
}

export function editionsOf(db: Database, board: string): Promise<Tables['editions'][]> {
  return db.selectFrom('editions').selectAll().where('board', '=', board).execute();
}

/** The board's present edition, or one that it had before its file was changed. */
export async function findEdition(db: Database, board: Board, id: string): Promise<Edition | undefined> {
  if (id === board.edition.id) return board.edition;
  const row = (await editionsOf(db, board.id)).find((edition) => edition.id === id);
  return row && toEdition(row);
}

/** Finds a board's edition in the database, or begins one under the revision that the board has for this game. */
export async function openBoard(db: Database, id: string, config: BoardConfig): Promise<Board> {
  const { game, period: kind } = config;
  const settings = settingsKey(game, config.settings);
  await db
    .insertInto('boards')
    .values({ id, turn: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const row = await inTurn(db, id, async (db) => {
    const earlier = (await editionsOf(db, id)).find((edition) => edition.game === game);
    const revision = earlier?.revision ?? newestRevision(game);
    const row = {
      id: digest([id, game, kind, settings].join()).slice(0, 12),
      board: id,
      game,
      kind,
      settings,
      revision,
    };
    await db
      .insertInto('editions')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return row;
  });
  if (row.revision > newestRevision(game)) {
    throw new SetupError(
      `The board ${id} began with revision ${row.revision} of ${game}, which needs a newer release.`,
    );
  }
  return { ...config, id, calendar: new Calendar(config), edition: toEdition(row) };
}

/** The period that a request names, or else the present one. */
export function periodOf({ calendar }: Board, name: string | null | undefined, now: number): Period {
  const present = calendar.periodAt(now);
  const period = name ? calendar.named(name) : present;
  if (!period) throw new Refusal('bad-request', `period takes a name such as ${present.name}.`);
  return period;
}

/** Where a run could be copied, it is shown only once no ticket of its period can be used. */
export function replaysArePublic({ edition }: Board, period: Period, now: number): boolean {
  return edition.seeded || now >= period.ends + GRACE_MS;
}
