import { readText } from '../build/files.js';
import { TAGS } from '../games.js';

const GAME_LINES = /(^export .* from '\.\/games\/.*\n)+/m;

/** src/index.ts with a line for each game's folder, and its other lines as they are. */
export function writeMainEntry(): string {
  const lines = TAGS.map((tag) => `export * from './games/${tag}/index.js';\n`);
  return readText('src/index.ts').replace(GAME_LINES, lines.join(''));
}
