// What a player types beside their name. It is stored as JSON, under the names that the board had at the time.
import { flag } from '../../../src/ui/attributes.js';
import { fieldKey, MAX_VALUE_LENGTH, type Field, type FieldType } from '../../../src/leaderboard/declared-fields.js';
import { mailboxOf, tidyEmail } from './mailbox.js';
import { Refusal, type Reason } from './refusal.js';

export type Fields = Record<string, string>;

/** The first of the names that stand for each field. */
export function distinctFields(names: string[]): string[] {
  return names.filter((name, index) => names.findIndex((other) => fieldKey(other) === fieldKey(name)) === index);
}

export const storedFields = (json: string | null): [name: string, value: string][] =>
  Object.entries(JSON.parse(json ?? '{}') as Fields);

/** The stored values that are not empty, by key. */
export function valuesIn(json: string | null): Map<string, string> {
  return new Map(storedFields(json).flatMap(([name, value]) => (value ? [[fieldKey(name), value]] : [])));
}

export const valueIn = (json: string | null, name: string): string => valuesIn(json).get(fieldKey(name)) ?? '';

/** The stored fields, with those that were sent in place of the earlier ones. */
export function mergeFields(json: string | null, sent: Fields): string {
  const replaced = Object.keys(sent).map(fieldKey);
  const kept = storedFields(json).filter(([name]) => !replaced.includes(fieldKey(name)));
  return JSON.stringify({ ...Object.fromEntries(kept), ...sent });
}

export function fieldRefusal({ name }: Pick<Field, 'name'>, problem: string, reason?: Reason): Refusal {
  return new Refusal('fields', `${name} ${problem}.`, { reason, field: name });
}

function readText(field: Field, value: unknown): string {
  const text = typeof value === 'object' ? undefined : String(value).trim();
  if (text === undefined || text.length > MAX_VALUE_LENGTH || /(?![\t\r\n])[\p{Cc}\p{Cs}]/u.test(text)) {
    throw fieldRefusal(field, `takes text of up to ${MAX_VALUE_LENGTH} characters, with no control character`);
  }
  return text;
}

function readPhone(text: string): string | undefined {
  // A phone's contacts put unseen marks of direction round a number that is copied.
  const number = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();
  const digits = number.match(/\p{Nd}/gu)?.length ?? 0;
  return /^\(?\+?[\p{Nd}\p{Pd} ()./]+$/u.test(number) && digits >= 5 && digits <= 20 ? number : undefined;
}

function readOption(text: string, { options = [] }: Field): string | undefined {
  return (
    options.find((option) => option === text) ?? options.find((option) => option.toLowerCase() === text.toLowerCase())
  );
}

/** Only a plain yes is a consent. */
function readConsent(text: string): string | undefined {
  const isGiven = flag.read(text);
  return isGiven === undefined ? undefined : isGiven ? 'yes' : 'no';
}

/** Each is given text that is not empty, and gives `undefined` for what it does not take. */
const READERS: Record<FieldType, { takes: string; read(text: string, field: Field): string | undefined }> = {
  text: { takes: 'text', read: (text) => text },
  email: { takes: 'an email address, such as ada@example.com', read: (text) => mailboxOf(text) && tidyEmail(text) },
  tel: { takes: 'a phone number', read: readPhone },
  select: { takes: 'one of its options', read: readOption },
  consent: { takes: 'true or false', read: readConsent },
};

/**
 * The values of the fields that a board declares. Any other is dropped, so that nothing is stored unasked. An empty
 * email address counts as none.
 */
export function readFields(form: Field[], sent: Record<string, unknown>): Fields {
  const byKey = new Map(Object.entries(sent).map(([name, value]) => [fieldKey(name), value]));
  const fields = new Map<string, string>();
  for (const field of form) {
    const { name, type } = field;
    const given = byKey.get(fieldKey(name)) ?? null;
    if (given === null) continue;
    const text = readText(field, given);
    const value = text && READERS[type].read(text, field);
    if (value === undefined)
      throw fieldRefusal(field, `takes ${READERS[type].takes}`, type === 'text' ? undefined : type);
    if (value || type !== 'email') fields.set(name, value);
  }
  return Object.fromEntries(fields);
}
