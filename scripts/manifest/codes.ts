import type { ErrorCode } from '../../src/element/events.js';

/** The `code` of `game-error`. */
export const ERROR_CODES: Record<ErrorCode, string> = {
  attribute: 'An attribute has a value that it does not take, so its default is used.',
  picture: 'A picture failed to load, so ours is used.',
  sound: 'A sound failed to load, so ours is used.',
  replay: 'The replay given to `watch()` or `ghost` was refused.',
  level: 'A level was refused or failed to load.',
  script: 'The loader or the picker could not fetch the script of the tag in `game`.',
  storage: 'Storage is denied, full or lost. Progress stays in memory until it is back.',
  'save-damaged': 'The stored save was damaged. It is moved to a backup key.',
  'save-newer': 'The stored save is of a newer format. It is left as it is.',
};

/** The `code` of the error with which `importSave()` rejects. */
export const IMPORT_CODES = {
  'save-damaged': 'The text is not a save.',
  'save-newer': 'The save is of a newer format.',
  'save-game': "The save is another game's.",
  'save-size': 'The save is over the size limit.',
};

/** The `reason` of `verifyReplay()`, and the `code` of what the rules throw. */
export const RULES_CODES = {
  malformed: 'The text is not a replay.',
  checksum: 'The replay was cut or altered.',
  format: 'The replay is of a newer format.',
  limit: 'The replay is over a limit on size or work.',
  game: 'The game is unknown, or not the expected one.',
  revision: 'The replay is of a revision of the rules that this release lacks, or not of the expected one.',
  seed: 'The seed is not the expected one.',
  settings: 'A setting is unknown, bad, or not the expected one.',
  level: 'The level was refused.',
  mismatch: 'The inputs do not fit the run.',
  input: '`run.step()` was given an input that the game does not take.',
};
