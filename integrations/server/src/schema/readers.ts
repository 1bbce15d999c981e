// The small schemas that a board's is made of. Each message completes a sentence that begins with the field's name.
import { DateTime, IANAZone } from 'luxon';
import * as v from 'valibot';
import { isRecord } from '../../../../src/engine/settings.js';

const MAX_QUOTED = 60;

export const anObject = v.custom<Record<string, unknown>>(isRecord, 'takes an object');

/** An object with these fields and no other, so that a misspelt one is not passed over. */
export function only<Entries extends v.ObjectEntries>(entries: Entries) {
  const known = Object.keys(entries).join(', ');
  const message = ({ expected }: v.BaseIssue<unknown>): string =>
    expected === 'never' ? `is not a field. The fields are ${known}` : 'is required';
  return v.pipe(
    anObject as v.GenericSchema<v.InferInput<v.ObjectSchema<Entries, undefined>>>,
    v.strictObject(entries, message),
  );
}

export const takes =
  (what: string) =>
  ({ received }: v.BaseIssue<unknown>): string =>
    `takes ${what}, not ${received.length > MAX_QUOTED ? `${received.slice(0, MAX_QUOTED)}…` : received}`;

export const text = (what: string) => v.pipe(v.string(takes(what)), v.trim());

export const flag = v.boolean(takes('true or false'));

/** `null` and blank text are as good as none. */
export function optional<Schema extends v.GenericSchema>(schema: Schema) {
  const isBlank = (value: unknown): boolean => value === null || (typeof value === 'string' && !value.trim());
  const given = v.transform((value: unknown) => (isBlank(value) ? undefined : value));
  return v.optional(v.pipe(v.unknown(), given, v.optional(schema)));
}

export function word<const Word extends string>(words: readonly Word[]) {
  const what = `one of ${words.join(', ')}`;
  return v.pipe(text(what), v.toLowerCase(), v.picklist(words, takes(what)));
}

export function whole(min: number, max: number) {
  const message = takes(`a whole number from ${min} to ${max}`);
  const number = v.union([v.number(), v.pipe(v.string(), v.trim(), v.digits(message), v.transform(Number))], message);
  return v.pipe(number, v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

function plainText(max: number, tidy: (value: string) => string) {
  return v.pipe(
    text('text'),
    v.transform(tidy),
    v.nonEmpty('cannot be empty'),
    v.maxLength(max, ({ received }) => `takes up to ${max} characters, not ${received}`),
    v.check((value) => !/(?!\n)[\p{Cc}\p{Cs}]/u.test(value), 'takes text with no control character'),
  );
}

/** Text that players read, on one line. */
export const line = (max: number) => plainText(max, (value) => value.replace(/[\t\r\n ]+/g, ' '));

/** Text that players read, with its line breaks. */
export const lines = (max: number) => plainText(max, (value) => value.replace(/\r\n?/g, '\n').replace(/\t/g, ' '));

const A_DATE = 'a date such as 2027-03-01, or a time such as 2027-03-01T09:00';
export const date = v.pipe(
  text(A_DATE),
  v.transform((value) => value.toUpperCase().replace(' ', 'T')),
  v.check((value) => /^\d{4}-\d\d-\d\d(T|$)/.test(value) && DateTime.fromISO(value).isValid, takes(A_DATE)),
);

const A_ZONE = 'a time zone such as Europe/Berlin';
export const timeZone = v.pipe(text(A_ZONE), v.check(IANAZone.isValidZone, takes(A_ZONE)));

/** A host may hold `;` and `,`, which would end the list of origins in a header. */
const isOrigin = (value: string): boolean =>
  /^https?:\/\/[^*]+$/i.test(value) && URL.canParse(value) && /^[\w.:[\]-]+$/.test(new URL(value).host);

const AN_ORIGIN = 'an origin such as https://shop.example';
const origin = v.pipe(
  text(AN_ORIGIN),
  v.check(isOrigin, takes(AN_ORIGIN)),
  v.transform((value) => new URL(value).origin),
);
export const origins = v.array(origin, takes('a list of origins'));

/** The standard form of an `https:` address, or `undefined` for any other text. */
export function toHttpsUrl(value: string): string | undefined {
  return /^https:\/\/./i.test(value) && value.length <= 2000 && URL.canParse(value) ? new URL(value).href : undefined;
}

const AN_ADDRESS = 'an address that starts with https://';
export const httpsUrl = v.pipe(
  text(AN_ADDRESS),
  v.check((value) => !!toHttpsUrl(value), takes(AN_ADDRESS)),
  v.transform((value) => toHttpsUrl(value)!),
);
