// A board's `fields`.
import * as v from 'valibot';
import {
  FIELD_TYPES,
  fieldKey,
  MAX_LABEL_LENGTH,
  toField,
  typeByName,
  type DeclaredField,
  type Field,
} from '../../../../src/leaderboard/declared-fields.js';
import { mistake, type Mistake } from './mistakes.js';
import { flag, line, only, optional, takes, text, word } from './readers.js';

const MAX_FIELDS = 20;
const MAX_OPTIONS = 300;

const A_NAME = 'the name of a form field, of up to 64 characters';
const name = v.pipe(text(A_NAME), v.regex(/^\P{C}{1,64}$/u, takes(A_NAME)));

const options = v.pipe(
  v.array(line(200), takes('a list of texts')),
  v.maxLength(MAX_OPTIONS, `takes up to ${MAX_OPTIONS}`),
  v.transform((list) => [...new Set(list)]),
);

const described = v.pipe(
  only({
    name,
    type: optional(word(FIELD_TYPES)),
    label: optional(line(MAX_LABEL_LENGTH)),
    required: v.optional(flag, false),
    options: optional(options),
  }),
  v.transform((field): Field => ({ ...field, type: field.type ?? typeByName(field.name) })),
);

const keyOf = (field: DeclaredField): string => fieldKey(toField(field).name);

/** A name that is given twice says nothing new, and is passed over. */
const withoutRepeatedNames = (list: DeclaredField[]): DeclaredField[] =>
  list.filter((field, at) => typeof field !== 'string' || !list.slice(0, at).map(keyOf).includes(keyOf(field)));

export const fields = v.pipe(
  v.array(
    v.lazy((field) => (typeof field === 'object' ? described : name)),
    takes('a list of fields'),
  ),
  v.maxLength(MAX_FIELDS, `takes up to ${MAX_FIELDS}`),
  v.transform(withoutRepeatedNames),
);

/** The mistakes that lie between two parts of a field, or between two fields. */
export function fieldMistakes(list: DeclaredField[]): Mistake[] {
  return list.map(toField).flatMap(({ name, type, label, options }, at) => {
    const problems = {
      name: list.slice(0, at).map(keyOf).includes(fieldKey(name)) && 'is the name of an earlier field',
      type: typeByName(name) === 'email' && type !== 'email' && `must be email for a field named ${name}`,
      label: type === 'consent' && !label && 'needs the words that the player agrees to',
      options:
        type === 'select' ? !options?.length && 'needs at least one choice' : options?.length && 'is only for a select',
    };
    return Object.entries(problems).flatMap(([part, problem]) =>
      problem ? mistake(`fields.${at}.${part}`, problem) : [],
    );
  });
}
