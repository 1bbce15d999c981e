// What the server knows of the games. The build copies their rules into the package.
import { rulesAt, type Rules } from '../../../src/engine/rules.js';
import { readSettings, writeSettings, type RawValues } from '../../../src/engine/settings.js';
import { GAMES } from '../../../src/games/list.js';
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
