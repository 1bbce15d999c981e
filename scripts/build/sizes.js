import { gzipSync } from 'node:zlib';

const MAX_GAME_BYTES = 35_000;
const MAX_ARCADE_BYTES = 90_000;

/** Level 9 is not always the smaller, and servers use both. */
export function gzippedSize(code) {
  return Math.max(gzipSync(code).length, gzipSync(code, { level: 9 }).length);
}

/** The most that a file of `dist/cdn` may weigh. A game's budget is for its English script. */
function budgetOf(file) {
  if (file === 'arcade.js') return MAX_ARCADE_BYTES;
  return /^[^.]+\.js$/.test(file) ? MAX_GAME_BYTES : Infinity;
}

/** A message for each of `scripts` (code by file name) that is over its budget. */
export function overBudget(scripts) {
  return Object.entries(scripts)
    .map(([file, code]) => [file, gzippedSize(code), budgetOf(file)])
    .filter(([, bytes, budget]) => bytes > budget)
    .map(([file, bytes, budget]) => `${file} is ${bytes} bytes gzipped, over its budget of ${budget}.`);
}

/** A table with a row for each game and a column for each language. */
export function sizeTable(scripts) {
  const table = {};
  for (const [file, code] of Object.entries(scripts)) {
    const [, name, language = 'en'] = /^([^.]+)(?:\.(\w+))?\.js$/.exec(file);
    (table[name] ??= {})[name === 'arcade' ? 'all' : language] = gzippedSize(code);
  }
  return table;
}
