import { sql } from 'kysely';
import type { Field } from '../../../src/leaderboard/declared-fields.js';
import type { Board } from './boards.js';
import { consentIn, mergeConsents, readConsents, type ConsentAnswers } from './consents.js';
import type { Database, Player } from './db/tables.js';
import { fieldRefusal, mergeFields, readFields, valueIn, type Fields } from './fields.js';
import { readName, type Name } from './names/check.js';
import { Refusal } from './refusal.js';

/** What a player's row holds before they have given a name. */
export const NO_DETAILS: Omit<Player, 'id' | 'board'> = {
  name: '',
  name_state: 'shown',
  fields: null,
  consents: null,
  account: null,
  barred: 0,
  goal_at: null,
  entered_at: 0,
  mailbox: null,
  confirmed_email: null,
  confirmed_at: null,
  announced: 0,
};

/** Only the owner changes a bar, and nobody an account. */
const SAVED = Object.keys(NO_DETAILS).filter((column) => column !== 'barred' && column !== 'account');
const NEW_VALUES = Object.fromEntries(SAVED.map((column) => [column, sql.ref(`excluded.${column}`)]));

export function findPlayers(db: Database, ids: string[]): Promise<Player[]> {
  return db.selectFrom('players').selectAll().where('id', 'in', ids).execute();
}

export const findPlayer = async (db: Database, id: string): Promise<Player | undefined> =>
  (await findPlayers(db, [id]))[0];

/** Adds new players, and changes known ones. */
export async function savePlayers(db: Database, players: Player[]): Promise<void> {
  if (!players.length) return;
  await db
    .insertInto('players')
    .values(players)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(NEW_VALUES))
    .execute();
}

export function refuseIfBarred(player: Player | undefined): void {
  if (player?.barred) throw new Refusal('barred', 'You cannot take part in this board.');
}

/** What a player says of themselves with a score, as it was sent. */
export interface SentDetails {
  name?: string | null;
  fields?: Record<string, unknown> | null;
  /** The words that stood beside each consent's box. */
  shown?: Record<string, unknown> | null;
}

export interface Details {
  name?: Name;
  fields?: Fields;
  consents?: ConsentAnswers;
}

/** Throws the refusal of a name or a field that cannot be used. It needs neither the database nor the run. */
export function readDetails({ form }: Board, sent: SentDetails): Details {
  const name = readName(sent.name ?? '');
  if (!sent.fields || !form.length) return { name };
  const fields = readFields(form, sent.fields);
  return { name, fields, consents: readConsents(form, fields, sent.shown ?? {}) };
}

type Answers = Pick<Player, 'fields' | 'consents'>;

export function hasAnswered(player: Answers | undefined, { name, type }: Field): boolean {
  return !!player && !!(type === 'consent' ? consentIn(player.consents, name) : valueIn(player.fields, name));
}

/** The first required field that a player has not answered. */
export function missingField({ form }: Board, player: Answers | undefined): Field | undefined {
  return form.find((field) => field.required && !hasAnswered(player, field));
}

/** The address with which a player would win, or ''. */
export function emailOf({ prizeEmail }: Board, { fields }: Pick<Player, 'fields'>): string {
  return prizeEmail ? valueIn(fields, prizeEmail.name) : '';
}

/**
 * A player's name and answers once `details` are taken in. What is left out stays as it was. It throws the refusal of
 * a player who would be left with no name, or with a required field unanswered.
 */
export function withDetails(
  board: Board,
  known: Player | undefined,
  details: Details & { now: number },
): Pick<Player, 'name' | 'name_state'> & Answers {
  let { name, name_state, fields, consents } = known ?? NO_DETAILS;
  if (!name && !details.name) throw new Refusal('name-needed', 'A name is needed for the list.');
  if (details.name && details.name.text !== name) {
    // One whose name waits, or was rejected, cannot get past the owner by choosing another.
    name_state = board.approveNames || details.name.doubtful || name_state !== 'shown' ? 'held' : 'shown';
    name = details.name.text;
  }
  if (details.fields) fields = mergeFields(fields, details.fields);
  if (details.consents) consents = mergeConsents(consents, details.consents, details.now);
  const missing = missingField(board, { fields, consents });
  if (missing) throw fieldRefusal(missing, 'is required', 'required');
  return { name, name_state, fields, consents };
}
