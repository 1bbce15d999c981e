// The entry `arcade-elements/rules`: every game without its element, for Node and workers. It has no dependency.
import { asksForDaily, dayAt } from './engine/daily.js';
import { ArcadeError, quote } from './engine/error.js';
import { rulesAt, type BaseSettings, type Difficulty, type Outcome, type Rules } from './engine/rules.js';
import { Run } from './engine/run.js';
import { freshSeed, resolveSeed, seedReader } from './engine/seed.js';
import { readSetting, readSettings, tidy, toNumber, wholeNumberIn, type RawValues } from './engine/settings.js';
import { verify, type Expected, type Verdict as AnyVerdict } from './engine/verify.js';
import { GAMES } from './games/list.js';

export { Actor, Bird, Obstacle, Phase, Pig, Point, RedBird, YellowBird } from './games/python-birds/rules/classes.js';
export type { Level } from './games/python-birds/rules/level.js';
export type { Reason } from './engine/verify.js';
export type { Difficulty, Outcome };

export type GameName = keyof typeof GAMES;

/** Rules that are declared as `Rules` lose the names of their actions, which are given here instead. */
interface NamedInputs {
  'blappy-fird': { hop?: boolean };
  'the-runner': { jump?: boolean; duck?: boolean };
  'python-birds': { launch?: number };
  'bb-tan': { launch?: number; recall?: boolean };
  'earth-chase': { left?: boolean; right?: boolean; jump?: boolean; chaserLeft?: boolean; chaserRight?: boolean };
}

type InputOf<Actions> = { -readonly [Name in keyof Actions]?: ValueOf<Actions[Name]> };
type ValueOf<Kind> = Kind extends 'angle' ? number : boolean;
type Inputs = {
  [Game in GameName]: Game extends keyof NamedInputs ? NamedInputs[Game] : InputOf<(typeof GAMES)[Game]['actions']>;
};

/** One tick's input. Angles are in degrees. */
export type GameInput<Game extends GameName> = Inputs[Game];
export type GameState<Game extends GameName> = ReturnType<(typeof GAMES)[Game]['create']>;
export type GameSettings<Game extends GameName> = Parameters<(typeof GAMES)[Game]['create']>[0];

/**
 * The attributes that bear on a game's rules, in camelCase, and the `revision` of those rules. Each also takes the
 * text that its attribute does.
 */
export type RunOptions<Game extends GameName, Revision = number> = Game extends GameName
  ? { seed?: string | number; revision?: Revision } & Partial<BaseSettings> & {
        [Name in Exclude<keyof GameSettings<Game>, keyof BaseSettings>]?:
          GameSettings<Game>[Name] | string | (Name extends 'level' ? object : never);
      }
  : never;

/**
 * What a replay must match. Every setting that is not named must be at its default. With no `revision` the rules must
 * be the newest, and `any` takes them all.
 */
export type ExpectedRun = { [Game in GameName]: { game?: Game } & RunOptions<Game, number | 'any'> }[GameName];

export interface VerifyOptions {
  /** A lower limit on work than the 200,000,000 units that any replay may take. It bounds the time spent. */
  maxWork?: number;
}

export type Verdict = (AnyVerdict & { valid: true; game: GameName }) | (AnyVerdict & { valid: false });

export interface GameRun<Game extends GameName = GameName> {
  /** The revision of the rules in use. */
  readonly revision: number;
  /** The seed in use, also where none or `daily` was asked for. */
  readonly seed: string;
  readonly settings: Readonly<GameSettings<Game>>;
  /** The number of ticks played. */
  readonly tick: number;
  readonly score: number;
  /** Plain JSON data, which each step changes in place. */
  readonly state: GameState<Game>;
  readonly outcome: Outcome;
  /** True while only an input can change anything, as when aiming. */
  readonly atRest: boolean;
  /** Plays one tick. After the outcome it does nothing. */
  step(input?: GameInput<Game>): void;
  /** The run so far, as short URL-safe text. */
  replay(): string;
}

function rulesOf(game: unknown): Rules {
  const name = tidy(game).toLowerCase();
  if (Object.hasOwn(GAMES, name)) return GAMES[name as GameName];
  throw new ArcadeError('game', `There is no game ${quote(game)}. The games are ${Object.keys(GAMES).join(', ')}.`);
}

/** A promise or a map would pass for an object that names nothing, so only a plain one will do. */
function readOptions(what: string, raw: unknown, example = "{ seed: 'abc' }"): RawValues {
  if (Object.prototype.toString.call(raw) === '[object Object]') return raw as RawValues;
  throw new ArcadeError('settings', `${what} must be a plain object, such as ${example}.`);
}

/** Reads a seed as the attribute does. A missing or blank one gives ''. */
function readSeed(raw: unknown): string {
  return readSetting('seed', seedReader, raw);
}

function readRevision(raw: unknown): number {
  const revision = toNumber(raw);
  if (Number.isInteger(revision) && revision > 0) return revision;
  throw new ArcadeError('revision', `revision takes a whole number from 1, not ${quote(raw)}.`);
}

const VERIFY_OPTIONS = { maxWork: wholeNumberIn(0, Number.MAX_SAFE_INTEGER, Infinity) };

/** A game, revision or seed that is named but empty is a look-up that failed, and must not let every replay through. */
function readExpected(raw: unknown): Expected {
  const options = readOptions('What is expected', raw);
  const { game, revision, seed, ...settings } = options;
  const expected: Expected = { settings };
  if ('game' in options) expected.game = rulesOf(game).game;
  if ('revision' in options)
    expected.revision = tidy(revision).toLowerCase() === 'any' ? 'any' : readRevision(revision);
  if (asksForDaily(readSeed(seed))) expected.dailyAt = Date.now();
  else if ('seed' in options) expected.seed = readSeed(seed);
  if (expected.seed === '') {
    throw new ArcadeError('seed', `The expected seed is ${quote(seed)}. To accept any seed, leave it out.`);
  }
  return expected;
}

/**
 * Starts a run with no element. Without a seed each run differs, and `daily` is today's game on this device.
 * Without a revision it has the newest rules.
 * Bad input throws an error whose `code` is `game`, `revision`, `settings` or `level`.
 *
 * @example
 * const run = createRun('blappy-fird', { seed: 'abc', difficulty: 'hard' });
 * while (!run.outcome) run.step({ hop: run.state.bird.y > 250 });
 */
export function createRun<Game extends GameName>(game: Game, options?: RunOptions<Game>): GameRun<Game> {
  const newest = rulesOf(game);
  const { seed, revision, ...settings } = readOptions('The settings', options ?? {});
  const rules = rulesAt(newest, readRevision(revision ?? newest.revision));
  const [asked, now] = [readSeed(seed), Date.now()];
  const ofDay = asksForDaily(asked) ? rules.daily?.(dayAt(now)) : {};
  return new Run(rules, resolveSeed(asked, now) || freshSeed(), { ...ofDay, ...settings }) as unknown as GameRun<Game>;
}

/**
 * Plays a replay again and works its score out afresh. It never throws. An unfinished run is valid, with no outcome.
 *
 * @param expected What the replay must match. Pass it whenever the score matters: without it, an easy or slowed run
 * of any game is valid too, under any revision of its rules.
 * @param options `maxWork` refuses a replay of more work than this, before a tick is played.
 *
 * @example
 * const verdict = verifyReplay(text, { game: 'blappy-fird', seed: 'abc' });
 * if (verdict.valid && verdict.score >= 10) sendCoupon();
 */
export function verifyReplay(text: unknown, expected?: ExpectedRun, options?: VerifyOptions): Verdict {
  try {
    const { maxWork } = readSettings(VERIFY_OPTIONS, readOptions('The options', options ?? {}, '{ maxWork: 1e6 }'));
    return verify(text, rulesOf, expected === undefined ? undefined : () => readExpected(expected), maxWork) as Verdict;
  } catch (error) {
    if (error instanceof ArcadeError) return { valid: false, reason: 'settings', message: error.message };
    // A getter of `expected` can throw something that cannot even be put into words.
    return { valid: false, reason: 'settings', message: 'What is expected cannot be read.' };
  }
}
