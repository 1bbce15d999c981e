// The file of boards.
import { DateTime, IANAZone } from 'luxon';
import * as v from 'valibot';
import { REPLAY_LIMITS } from '../../../src/engine/replay.js';
import { DEFAULT_BOARD_WORK } from '../../../src/engine/verify.js';
import { Calendar, PERIOD_KINDS } from './calendar.js';
import { distinctFields } from './fields.js';
import { checkSettings, GAME_NAMES } from './games.js';

/** A mistake of the owner's, which stops the start. Its message says all: no stack is shown. */
export class SetupError extends Error {}

const notAList = v.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'takes an object',
);

/** An object with these fields and no other, so that a misspelt one is not passed over. */
function only<Entries extends v.ObjectEntries>(entries: Entries) {
  const known = Object.keys(entries).join(', ');
  const message = ({ expected }: v.BaseIssue<unknown>): string =>
    expected === 'never' ? `is not a field. The fields are ${known}` : 'is required';
  return v.pipe(
    notAList as v.GenericSchema<v.InferInput<v.ObjectSchema<Entries, undefined>>>,
    v.strictObject(entries, message),
  );
}

const takes =
  (what: string) =>
  ({ received }: v.BaseIssue<unknown>): string =>
    `takes ${what}, not ${received}`;

const text = (what: string) => v.pipe(v.string(takes(what)), v.trim());

function word<const Word extends string>(words: readonly Word[]) {
  const what = `one of ${words.join(', ')}`;
  return v.pipe(text(what), v.toLowerCase(), v.picklist(words, takes(what)));
}

function whole(min: number, max: number) {
  const message = takes(`a whole number from ${min} to ${max}`);
  const number = v.union([v.number(), v.pipe(v.string(), v.trim(), v.digits(message), v.transform(Number))], message);
  return v.pipe(number, v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

const A_DATE = 'a date such as 2027-03-01, or a time such as 2027-03-01T09:00';
const date = v.pipe(
  text(A_DATE),
  v.transform((value) => value.toUpperCase().replace(' ', 'T')),
  v.check((value) => /^\d{4}-\d\d-\d\d(T|$)/.test(value) && DateTime.fromISO(value).isValid, takes(A_DATE)),
);

const A_ZONE = 'a time zone such as Europe/Berlin';
const timeZone = v.pipe(text(A_ZONE), v.check(IANAZone.isValidZone, takes(A_ZONE)));

const AN_ORIGIN = 'an origin such as https://shop.example';
const origin = v.pipe(
  text(AN_ORIGIN),
  v.check((value) => /^https?:\/\/[^*]+$/i.test(value) && URL.canParse(value), takes(AN_ORIGIN)),
  v.transform((value) => new URL(value).origin),
);

const A_FIELD = 'the name of a form field, of up to 64 characters';
const fieldName = v.pipe(text(A_FIELD), v.regex(/^\P{C}{1,64}$/u, takes(A_FIELD)));
const fields = v.pipe(
  v.array(fieldName, takes('a list of names')),
  v.maxLength(20, 'takes up to 20'),
  v.transform(distinctFields),
);
const A_SECRET = 'takes text of at least 32 characters';

const board = v.pipe(
  only({
    game: word(GAME_NAMES),
    settings: v.optional(notAList, {}),
    period: v.optional(word(PERIOD_KINDS), 'all'),
    timeZone: v.optional(timeZone, 'UTC'),
    opens: v.optional(date),
    closes: v.optional(date),
    tries: v.optional(whole(1, 1_000_000)),
    goal: v.optional(whole(1, 1_000_000_000)),
    couponsPerAddress: v.optional(whole(0, 1_000_000_000), 5),
    fields: v.optional(fields, []),
    approveNames: v.optional(v.boolean(takes('true or false')), false),
    tokenSecret: v.optional(v.pipe(v.string(A_SECRET), v.minLength(32, A_SECRET))),
    ticketMinutes: v.optional(whole(1, 43_200), 1440),
  }),
);

const limits = only({
  requestsPerMinute: v.optional(whole(1, 1e9), 30_000),
  newPlayersPerDay: v.optional(whole(1, 1e9), 3000),
  playerRequestsPerMinute: v.optional(whole(1, 1e9), 240),
  work: v.optional(whole(1, REPLAY_LIMITS.work), DEFAULT_BOARD_WORK),
});

const boardId = v.pipe(
  v.string(),
  v.regex(/^[a-z\d][\w-]{0,63}$/i, 'is not an id of up to 64 letters, digits, - and _'),
);

const config = only({
  origins: v.optional(v.array(origin, takes('a list of origins'))),
  boards: v.pipe(
    notAList,
    v.record(boardId, board),
    v.check((boards) => Object.keys(boards).length > 0, 'needs a board'),
  ),
  limits: v.optional(limits, {}),
});

export type Config = v.InferOutput<typeof config>;
export type BoardConfig = Config['boards'][string];

export const DEFAULT_CONFIG = { boards: Object.fromEntries(GAME_NAMES.map((game) => [game, { game }])) };

/** The mistakes that lie between two fields of a board, or between a board and the server's limits. */
function mistakesOf(id: string, board: BoardConfig, { work }: Config['limits']): string[] {
  const mistakes: string[] = [];
  const { opens, closes } = new Calendar(board);
  if (closes <= opens) mistakes.push(`boards.${id}.closes is not after opens.`);
  try {
    checkSettings(board.game, board.settings, work);
  } catch (error) {
    mistakes.push(`boards.${id}.settings: ${(error as Error).message}`);
  }
  return mistakes;
}

/** Throws a `SetupError` that names each field with a mistake. */
export function readConfig(raw: unknown): Config {
  const result = v.safeParse(config, raw, { abortPipeEarly: true });
  const mistakes = result.success
    ? Object.entries(result.output.boards).flatMap(([id, board]) => mistakesOf(id, board, result.output.limits))
    : result.issues.map((issue) => `${v.getDotPath(issue) ?? 'The whole'} ${issue.message}.`);
  if (!result.success || mistakes.length)
    throw new SetupError(['The boards cannot be used:', ...mistakes].join('\n  '));
  return result.output;
}
