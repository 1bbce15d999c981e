// An export's columns for the form's fields. A consent has two more, with its words and its time.
import { fieldKey } from '../../../../src/leaderboard/declared-fields.js';
import type { Board } from '../boards.js';
import { storedConsents, type Consent } from '../consents.js';
import { inBatches } from '../db/long-work.js';
import type { Database, Player } from '../db/tables.js';
import { distinctFields, storedFields, valuesIn } from '../fields.js';
import type { Cell } from './csv.js';

/** A player's values and consents, by key. */
interface Answers {
  values: Map<string, string>;
  consents: Map<string, Consent>;
}

export interface FieldColumn {
  heading: string;
  cellOf(answers: Answers): Cell;
}

export function answersOf({ fields, consents }: Pick<Player, 'fields' | 'consents'>): Answers {
  const byKey = storedConsents(consents).map(([name, consent]) => [fieldKey(name), consent] as const);
  return { values: valuesIn(fields), consents: new Map(byKey) };
}

function valueColumn(name: string): FieldColumn {
  return { heading: name, cellOf: ({ values }) => values.get(fieldKey(name)) };
}

function consentColumns({ calendar }: Board, name: string): FieldColumn[] {
  const column = (part: string, cellOf: (consent: Consent) => Cell): FieldColumn => ({
    heading: `${name} ${part}`,
    cellOf: ({ consents }) => (consents.has(fieldKey(name)) ? cellOf(consents.get(fieldKey(name))!) : null),
  });
  return [column('words', ({ words }) => words), column('time', ({ at }) => ({ moment: calendar.format(at) }))];
}

export function fieldColumns(board: Board): FieldColumn[] {
  return board.form.flatMap(({ name, type }) => [
    valueColumn(name),
    ...(type === 'consent' ? consentColumns(board, name) : []),
  ]);
}

/** The names under which a board's players have given a value, and a consent. It reads every player. */
export async function answeredNames(db: Database, board: Board): Promise<Record<'filled' | 'agreed', Set<string>>> {
  const [filled, agreed] = [new Set<string>(), new Set<string>()];
  const players = db
    .selectFrom('players')
    .select(['id', 'entered_at', 'fields', 'consents'])
    .where('board', '=', board.id);
  for await (const batch of inBatches(players, 'entered_at', 'id')) {
    for (const [name, value] of batch.flatMap(({ fields }) => storedFields(fields))) if (value) filled.add(name);
    for (const [name] of batch.flatMap(({ consents }) => storedConsents(consents))) agreed.add(name);
  }
  return { filled, agreed };
}

/** The columns for what players gave and the board no longer asks, as after a renaming. */
export async function formerFieldColumns(db: Database, board: Board): Promise<FieldColumn[]> {
  const { filled, agreed } = await answeredNames(db, board);
  const beyond = (present: Board['form'], found: Set<string>): string[] =>
    distinctFields([...present.map(({ name }) => name), ...[...found].sort()]).slice(present.length);
  const consents = board.form.filter(({ type }) => type === 'consent');
  return [
    ...beyond(board.form, filled).map(valueColumn),
    ...beyond(consents, agreed).flatMap((name) => consentColumns(board, name)),
  ];
}
