// What a player types beside their name. It is stored as JSON, under the names that the board had at the time.
import { mailboxOf, tidyEmail } from './mailbox.js';
import { Refusal } from './refusal.js';

const MAX_LENGTH = 500;
const EMAIL = 'email';

export type Fields = Record<string, string>;

/** Names with the same key, such as `email`, `Email` and `E-Mail`, are the same field. */
export function fieldKey(name: string): string {
  const key = name.toLowerCase();
  return key === 'e-mail' ? EMAIL : key;
}

/** The first of the names that stand for each field. */
export function distinctFields(names: string[]): string[] {
  return names.filter((name, index) => names.findIndex((other) => fieldKey(other) === fieldKey(name)) === index);
}

export const emailField = (names: string[]): string | undefined => names.find((name) => fieldKey(name) === EMAIL);

export const storedFields = (json: string | null): [name: string, value: string][] =>
  Object.entries(JSON.parse(json ?? '{}') as Fields);

/** The stored values that are not empty, by key. */
export function valuesIn(json: string | null): Map<string, string> {
  return new Map(storedFields(json).flatMap(([name, value]) => (value ? [[fieldKey(name), value]] : [])));
}

export const emailIn = (json: string | null): string => valuesIn(json).get(EMAIL) ?? '';

/** The stored fields, with those that were sent in place of the earlier ones. */
export function mergeFields(json: string | null, sent: Fields): string {
  const replaced = Object.keys(sent).map(fieldKey);
  const kept = storedFields(json).filter(([name]) => !replaced.includes(fieldKey(name)));
  return JSON.stringify({ ...Object.fromEntries(kept), ...sent });
}

export function withoutEmail(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => fieldKey(name) !== EMAIL));
}

function readText(name: string, value: unknown): string {
  const text = typeof value === 'object' ? undefined : String(value).trim();
  if (text === undefined || text.length > MAX_LENGTH || /(?![\t\r\n])[\p{Cc}\p{Cs}]/u.test(text)) {
    throw new Refusal('fields', `${name} takes text of up to ${MAX_LENGTH} characters, with no control character.`);
  }
  return text;
}

/**
 * The values of the fields that a board names. Any other is dropped, so that nothing is stored unasked. An empty email
 * address counts as none.
 */
export function readFields(names: string[], sent: Record<string, unknown>): Fields {
  const byKey = new Map(Object.entries(sent).map(([name, value]) => [fieldKey(name), value]));
  const fields = new Map<string, string>();
  for (const name of names) {
    const value = byKey.get(fieldKey(name)) ?? null;
    if (value === null) continue;
    const text = readText(name, value);
    if (fieldKey(name) !== EMAIL) fields.set(name, text);
    else if (mailboxOf(text)) fields.set(name, tidyEmail(text));
    else if (text) {
      throw new Refusal('fields', `${name} takes an email address, such as ada@example.com.`, { reason: 'email' });
    }
  }
  return Object.fromEntries(fields);
}
