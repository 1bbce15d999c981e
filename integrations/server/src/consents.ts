// The record of what a player has agreed to. It is stored as JSON beside their fields, by the field's name.
import { fieldKey, MAX_LABEL_LENGTH, type Field } from '../../../src/leaderboard/declared-fields.js';
import { fieldRefusal, type Fields } from './fields.js';

export interface Consent {
  /** What stood beside the box that was ticked. */
  words: string;
  /** When the server was told. */
  at: number;
}

/** By field: the words that the player agreed to, or `null` where they did not. */
export type ConsentAnswers = Record<string, string | null>;

export const storedConsents = (json: string | null): [name: string, consent: Consent][] =>
  Object.entries(JSON.parse(json ?? '{}') as Record<string, Consent>);

export function consentIn(json: string | null, name: string): Consent | undefined {
  return storedConsents(json).find(([stored]) => fieldKey(stored) === fieldKey(name))?.[1];
}

/**
 * `shown` has the words that the player's browser showed, by field. They can differ from the label: the page may have
 * its own box, or the owner may have changed the label since. Without them, the label is taken.
 */
export function readConsents(form: Field[], fields: Fields, shown: Record<string, unknown>): ConsentAnswers {
  const shownByKey = new Map(Object.entries(shown).map(([name, words]) => [fieldKey(name), words]));
  const answered = form.filter(({ name, type }) => type === 'consent' && Object.hasOwn(fields, name));
  const wordsOf = (field: Field): string => {
    const words = shownByKey.get(fieldKey(field.name)) || field.label;
    if (typeof words === 'string' && words.length <= MAX_LABEL_LENGTH && !/[\p{Cc}\p{Cs}]/u.test(words)) return words;
    throw fieldRefusal(field, `takes words of up to ${MAX_LABEL_LENGTH} characters, on one line`);
  };
  return Object.fromEntries(
    answered.map((field) => [field.name, fields[field.name] === 'yes' ? wordsOf(field) : null]),
  );
}

/** A consent that is given again to the same words keeps its first time. One that is declined is forgotten. */
export function mergeConsents(json: string | null, answers: ConsentAnswers, now: number): string | null {
  const answered = Object.keys(answers).map(fieldKey);
  const consents = storedConsents(json).filter(([name]) => !answered.includes(fieldKey(name)));
  for (const [name, words] of Object.entries(answers)) {
    const before = consentIn(json, name);
    if (words !== null) consents.push([name, before?.words === words ? before : { words, at: now }]);
  }
  return consents.length ? JSON.stringify(Object.fromEntries(consents)) : null;
}
