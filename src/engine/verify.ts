import { ArcadeError, causeOf, quote } from './error.js';
import { Playback } from './playback.js';
import { checkLimit, readReplay } from './replay.js';
import type { BaseSettings, Outcome, Rules } from './rules.js';
import type { Run } from './run.js';
import { readSettings, writeSettings, type RawValues } from './settings.js';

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

/** What a replay must match. A setting that is not named must be at its default; any other part may be left open. */
export interface Expected {
  game?: string;
  revision?: number;
  seed?: string;
  settings: RawValues;
}

function checkExpected({ rules, revision, seed, settings }: Run, expected: Expected): void {
  if (expected.revision !== undefined && expected.revision !== revision) {
    throw new ArcadeError('revision', `The replay is of revision ${revision} of the rules, not ${expected.revision}.`);
  }
  if (expected.seed !== undefined && expected.seed !== seed) {
    throw new ArcadeError('seed', `The replay has the seed ${quote(seed)}, not ${quote(expected.seed)}.`);
  }
  const stored = (values: BaseSettings): RawValues => JSON.parse(writeSettings(rules.settings, values)) as RawValues;
  const found = stored(settings);
  const wanted = stored(readSettings(rules.settings, expected.settings));
  const show = (value: unknown): string => (value === undefined ? 'the default' : quote(value));
  for (const name of Object.keys(rules.settings)) {
    if (JSON.stringify(found[name]) === JSON.stringify(wanted[name])) continue;
    const message = `The replay's ${name} (${show(found[name])}) is not the expected one (${show(wanted[name])}).`;
    throw new ArcadeError('settings', message);
  }
}

/** Works a replay's score out afresh. Everything cheap is checked before a tick is played. Never throws. */
export function verify(
  text: unknown,
  rulesOf: (game: string) => Rules,
  expect?: () => Expected,
  maxWork?: number,
): Verdict {
  try {
    const replay = readReplay(text);
    const expected = expect?.();
    checkLimit('work', replay.work, maxWork);
    const playback = new Playback(rulesOf(expected?.game ?? replay.game), replay);
    if (expected) checkExpected(playback.run, expected);
    const { revision, seed, settings, score, outcome, tick } = playback.finish();
    return { valid: true, game: replay.game, revision, seed, settings: { ...settings }, score, outcome, ticks: tick };
  } catch (error) {
    const reason = error instanceof ArcadeError ? (error.code as Reason) : 'malformed';
    return { valid: false, reason, message: causeOf(error) };
  }
}
