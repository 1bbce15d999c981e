import { dayOfSeed, isTodaySomewhere } from './daily.js';
import { ArcadeError, causeOf, quote } from './error.js';
import { Playback } from './playback.js';
import { checkLimit, readReplay } from './replay.js';
import type { BaseSettings, Outcome, Rules } from './rules.js';
import type { Run } from './run.js';
import { readSettings, writeSettings, type RawValues } from './settings.js';

/** The work that the leaderboard server allows one replay, unless its owner sets another limit. */
export const DEFAULT_BOARD_WORK = 50_000_000;

export type Reason =
  'malformed' | 'checksum' | 'format' | 'limit' | 'game' | 'revision' | 'seed' | 'settings' | 'level' | 'mismatch';

export type Verdict =
  | {
      valid: true;
      game: string;
      revision: number;
      seed: string;
      settings: BaseSettings & RawValues;
      score: number;
      outcome: Outcome;
      ticks: number;
    }
  | { valid: false; reason: Reason; message: string };

/**
 * What a replay must match. A setting that is not named must be at its default, and with no `revision` the rules must
 * be the newest. The game and the seed may be left open.
 */
export interface Expected {
  game?: string;
  revision?: number | 'any';
  seed?: string;
  /** In place of a seed: the replay must be the daily of a date that is today somewhere at this time. */
  dailyAt?: number;
  settings: RawValues;
}

/** Returns the settings of the daily that has this seed. Throws if that is today's nowhere. */
function checkDaily(rules: Rules, seed: string, now: number): RawValues | undefined {
  const day = dayOfSeed(seed);
  if (day !== undefined && isTodaySomewhere(day, now)) return rules.daily?.(day);
  throw new ArcadeError('seed', `The replay has the seed ${quote(seed)}, which is today's daily in no time zone.`);
}

function checkExpected({ rules, revision, seed, settings }: Run, expected: Expected, newest: number): void {
  const { revision: wantedRevision = newest } = expected;
  if (wantedRevision !== 'any' && wantedRevision !== revision) {
    throw new ArcadeError('revision', `The replay is of revision ${revision} of the rules, not ${wantedRevision}.`);
  }
  if (expected.seed !== undefined && expected.seed !== seed) {
    throw new ArcadeError('seed', `The replay has the seed ${quote(seed)}, not ${quote(expected.seed)}.`);
  }
  const ofDay = expected.dailyAt === undefined ? {} : checkDaily(rules, seed, expected.dailyAt);
  const stored = (values: BaseSettings): RawValues => JSON.parse(writeSettings(rules.settings, values)) as RawValues;
  const found = stored(settings);
  const wanted = stored(readSettings(rules.settings, { ...ofDay, ...expected.settings }));
  const show = (value: unknown): string => (value === undefined ? 'the default' : quote(value));
  for (const name of Object.keys(rules.settings)) {
    if (JSON.stringify(found[name]) === JSON.stringify(wanted[name])) continue;
    const message = `The replay's ${name} (${show(found[name])}) is not the expected one (${show(wanted[name])}).`;
    throw new ArcadeError('settings', message);
  }
}

/** Makes every check that needs no tick to be played, and gives the replay ready to play. Throws if one fails. */
export function checkReplay(
  text: unknown,
  rulesOf: (game: string) => Rules,
  expect?: () => Expected,
  maxWork?: number,
): Playback {
  const replay = readReplay(text);
  const expected = expect?.();
  checkLimit('work', replay.work, maxWork);
  const rules = rulesOf(expected?.game ?? replay.game);
  const playback = new Playback(rules, replay);
  if (expected) checkExpected(playback.run, expected, rules.revision);
  return playback;
}

export function failureOf(error: unknown): Verdict & { valid: false } {
  const reason = error instanceof ArcadeError ? (error.code as Reason) : 'malformed';
  return { valid: false, reason, message: causeOf(error) };
}

/** Works a replay's score out afresh. Everything cheap is checked before a tick is played. Never throws. */
export function verify(...checks: Parameters<typeof checkReplay>): Verdict {
  try {
    const playback = checkReplay(...checks);
    const { game } = playback.replay;
    const { revision, seed, settings, score, outcome, tick } = playback.finish();
    return { valid: true, game, revision, seed, settings: { ...settings }, score, outcome, ticks: tick };
  } catch (error) {
    return failureOf(error);
  }
}
