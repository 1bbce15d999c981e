// What a board may hold. It checks the boards file, the admin routes and, through those, the editor's form.
import * as v from 'valibot';
import { prizeEmailOf, toField } from '../../../../src/leaderboard/declared-fields.js';
import { Calendar, PERIOD_KINDS } from '../calendar.js';
import { checkSettings, GAME_NAMES } from '../games.js';
import { LANGUAGES } from '../page/texts.js';
import { fieldMistakes, fields } from './fields.js';
import { readLook, type Look } from './look.js';
import { BoardMistakes, mistake, mistakesIn, type Mistake } from './mistakes.js';
import {
  anObject,
  date,
  flag,
  httpsUrl,
  line,
  lines,
  only,
  optional,
  origins,
  timeZone,
  whole,
  word,
} from './readers.js';
import { webhook } from './webhook.js';

export const BOARD_ID = /^[a-z\d][\w-]{0,63}$/i;
export const NOT_AN_ID = 'is not an id of up to 64 letters, digits, - and _';

export const NEEDS_MAIL = 'needs a server that can send mail: set SMTP_URL and MAIL_FROM';

const A_SECRET = 'takes text of at least 32 characters';

const board = only({
  game: word(GAME_NAMES),
  settings: v.optional(anObject, {}),
  period: v.optional(word(PERIOD_KINDS), 'all'),
  timeZone: v.optional(timeZone, 'UTC'),
  opens: optional(date),
  closes: optional(date),
  tries: optional(whole(1, 1_000_000)),
  goal: optional(whole(1, 1_000_000_000)),
  sharedCoupon: optional(line(200)),
  couponsPerAddress: v.optional(whole(0, 1_000_000_000), 5),
  fields: v.optional(fields, []),
  confirmEmail: optional(flag),
  mailsPerNetwork: v.optional(whole(1, 1_000_000_000), 30),
  webhook: optional(webhook),
  approveNames: v.optional(flag, false),
  // A blank secret is refused, since it would let anybody play on a board that is meant for accounts.
  tokenSecret: v.optional(v.pipe(v.string(A_SECRET), v.minLength(32, A_SECRET))),
  ticketMinutes: v.optional(whole(1, 43_200), 1440),
  origins: optional(v.pipe(origins, v.maxLength(50, 'takes up to 50'))),
  title: optional(line(120)),
  intro: optional(lines(2000)),
  prize: optional(line(300)),
  terms: optional(httpsUrl),
  privacy: optional(httpsUrl),
  lang: optional(word(LANGUAGES)),
  look: v.optional(anObject, {}),
});

type Parsed = v.InferOutput<typeof board>;
export type BoardConfig = Omit<Parsed, 'look'> & { look: Look };

/** No setting bears on whether another can be used, so each is checked alone, and named. */
function settingMistakes({ game, settings }: Parsed, maxWork: number): Mistake[] {
  return Object.entries(settings).flatMap(([name, value]) => {
    try {
      checkSettings(game, { [name]: value }, maxWork);
      return [];
    } catch (error) {
      return { field: `settings.${name}`, message: `settings: ${(error as Error).message}` };
    }
  });
}

function confirmationMistakes({ confirmEmail, fields }: Parsed, canMail: boolean): Mistake[] {
  if (confirmEmail && !canMail) return [mistake('confirmEmail', NEEDS_MAIL)];
  const lacksField = confirmEmail && !prizeEmailOf(fields.map(toField));
  return lacksField ? [mistake('confirmEmail', 'needs a field that asks for an email address')] : [];
}

/** What a board can ask of the server that it is on. */
export interface Abilities {
  /** The limit on the work of verifying one replay. */
  maxWork: number;
  canMail: boolean;
}

/** Throws `BoardMistakes`. */
export function readBoard(raw: unknown, { maxWork, canMail }: Abilities): BoardConfig {
  const result = v.safeParse(board, raw, { abortPipeEarly: true });
  if (!result.success) throw new BoardMistakes(mistakesIn(result.issues));
  const parsed = result.output;
  const { opens, closes } = new Calendar(parsed);
  const { look, mistakes } = readLook(parsed.game, parsed.look);
  mistakes.push(
    ...fieldMistakes(parsed.fields),
    ...settingMistakes(parsed, maxWork),
    ...confirmationMistakes(parsed, canMail),
  );
  if (closes <= opens) mistakes.push(mistake('closes', 'is not after opens'));
  if (parsed.sharedCoupon && !parsed.goal) mistakes.push(mistake('goal', 'is needed, or nobody can win the coupon'));
  if (mistakes.length) throw new BoardMistakes(mistakes);
  return { ...parsed, look };
}
