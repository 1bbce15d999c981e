import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Every game's tag: the folders of `src/games`. */
export const TAGS = readdirSync(new URL('../src/games', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

// The elements that are no games.
export const LEADERBOARD = 'arcade-leaderboard';
export const PICKER = 'arcade-picker';
export const CAMPAIGN = 'arcade-campaign';
