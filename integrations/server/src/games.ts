// What the server knows of the games. The build copies their rules into the package.
import { rulesAt, type Rules } from '../../../src/engine/rules.js';
import { readSettings, writeSettings, type RawValues } from '../../../src/engine/settings.js';
import { GAMES } from '../../../src/games/list.js';
import { overloadOf } from '../../../src/games/python-birds/rules/cost.js';
import { levelOf, pythonBirdsRules } from '../../../src/games/python-birds/rules/index.js';
import type { GameName } from '../../../src/rules.js';

export type { GameName, RawValues };

export const GAME_NAMES = Object.keys(GAMES) as GameName[];

export const rulesOf = (game: GameName): Rules => GAMES[game];

export const newestRevision = (game: GameName): number => rulesOf(game).revision;

/** Equal settings give equal text, however they were written. Throws on a bad or unknown one. */
export function settingsKey(game: GameName, raw: RawValues): string {
  const readers = rulesOf(game).settings;
  return writeSettings(readers, readSettings(readers, raw));
}

/**
 * Throws on a bad or unknown setting, and on a level of which some honest run might be too long or too costly to
 * verify. The other games have no last tick, so no setting of theirs can promise that.
 */
export function checkSettings(game: GameName, raw: RawValues, maxWork: number): void {
  settingsKey(game, raw);
  if (game !== 'python-birds') return;
  const overload = overloadOf(levelOf(readSettings(pythonBirdsRules.settings, raw).level), maxWork);
  if (!overload) return;
  const { unit, amount, limit, advice, fitsAReplay } = overload;
  const excess = `a run could take up to ${amount} ${unit}, and the limit is ${limit}`;
  const otherWay = fitsAReplay ? ` Or raise limits.work to ${amount}.` : '';
  throw new Error(`level is too heavy to verify: ${excess}. ${advice}${otherWay}`);
}

export interface Traits {
  /** Every setting, so that none is left to the page or the player. */
  settings: RawValues;
  /** The least time in which a tick can be played. A game that waits for its player can be hurried, and has 0. */
  msPerTick: number;
  /** False where one player's inputs would earn the same score with another's seed. */
  seeded: boolean;
}

/** Throws if this release lacks the revision. */
export function traitsOf(game: GameName, revision: number, key: string): Traits {
  const rules = rulesAt(rulesOf(game), revision);
  const changed = JSON.parse(key) as RawValues;
  const settings = readSettings(rules.settings, changed);
  const firstState = (seed: string): string => JSON.stringify(rules.create(settings, seed));
  return {
    settings: { ...settings, ...changed },
    msPerTick: rules.atRest ? 0 : rules.tickMs / settings.speed,
    seeded: firstState('a') !== firstState('b'),
  };
}
