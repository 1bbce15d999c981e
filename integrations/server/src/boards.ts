import { prizeEmailOf, toField, type Field } from '../../../src/leaderboard/declared-fields.js';
import { Calendar, type Period } from './calendar.js';
import { SetupError } from './config.js';
import type { Database, Tables } from './db/tables.js';
import { newestRevision, settingsKey, traitsOf, type GameName, type Traits } from './games.js';
import { Refusal } from './refusal.js';
import type { BoardConfig } from './schema/board.js';
import { digest } from './secrets.js';

/** How long after the end of its period a run that was begun in it may still arrive. */
export const GRACE_MS = 3_600_000;

export interface Edition extends Traits {
  id: string;
  game: GameName;
  revision: number;
}

/** Where a board is defined. A server with no file has examples, and a trial is the editor's preview. */
export type Source = 'file' | 'example' | 'editor' | 'trial';

export interface Board extends BoardConfig {
  id: string;
  source: Source;
  /** The board as it is written, which is also spread into this object. */
  config: BoardConfig;
  /** Changes with each save of a board that the database holds. */
  version?: string;
  /** `fields`, each in its long form. */
  form: Field[];
  /** The field whose address can win only once. */
  prizeEmail?: Field;
  /** Whether that address must be confirmed, by the board's own word or by default. */
  confirmEmail: boolean;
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

/** The board's present edition, or one that it had before it was changed. */
export async function findEdition(db: Database, board: Board, id: string): Promise<Edition | undefined> {
  if (id === board.edition.id) return board.edition;
  const row = (await editionsOf(db, board.id)).find((edition) => edition.id === id);
  return row && toEdition(row);
}

export function findEditionRow(db: Database, id: string): Promise<Tables['editions'] | undefined> {
  return db.selectFrom('editions').selectAll().where('id', '=', id).executeTakeFirst();
}

export function editionIdOf(board: string, { game, period, settings }: BoardConfig): string {
  return digest([board, game, period, settingsKey(game, settings)].join()).slice(0, 12);
}

/** A board needs this row before it can have a turn. */
export async function addBoardRow(db: Database, id: string): Promise<void> {
  await db
    .insertInto('boards')
    .values({ id, turn: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Finds a board's edition, or begins one under the revision that `model` has for this game. Call it in the board's turn. */
export async function keepEdition(db: Database, board: string, config: BoardConfig, model = board) {
  const { game, period: kind } = config;
  const earlier = (await editionsOf(db, model)).find((edition) => edition.game === game);
  const revision = earlier?.revision ?? newestRevision(game);
  const settings = settingsKey(game, config.settings);
  const row = { id: editionIdOf(board, config), board, game, kind, settings, revision };
  await db
    .insertInto('editions')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return row;
}

export function toBoard(config: BoardConfig, edition: Tables['editions'], source: Source, canMail: boolean): Board {
  const { board: id, game, revision } = edition;
  if (revision > newestRevision(game)) {
    throw new SetupError(`The board ${id} began with revision ${revision} of ${game}, which needs a newer release.`);
  }
  const form = config.fields.map(toField);
  const calendar = new Calendar(config);
  const prizeEmail = prizeEmailOf(form);
  const confirmEmail = !!prizeEmail && (config.confirmEmail ?? canMail);
  return { ...config, id, source, config, form, prizeEmail, confirmEmail, calendar, edition: toEdition(edition) };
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
