import { Refusal } from './refusal.js';

const MAX_LENGTH = 500;

/** The values of the fields that a board names. Any other is dropped, so that nothing is stored unasked. */
export function readFields(names: string[], sent: Record<string, unknown>): Record<string, string> {
  const given = names.filter((name) => Object.hasOwn(sent, name) && sent[name] !== null);
  return Object.fromEntries(
    given.map((name) => {
      const value = sent[name];
      const text = typeof value === 'object' ? undefined : String(value).trim();
      if (text === undefined || text.length > MAX_LENGTH || /(?![\t\r\n])[\p{Cc}\p{Cs}]/u.test(text)) {
        throw new Refusal('fields', `${name} takes text of up to ${MAX_LENGTH} characters, with no control character.`);
      }
      return [name, text];
    }),
  );
}
