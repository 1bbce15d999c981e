import { gzipSync } from 'node:zlib';
import type { Files } from './files.js';

// These catch an accident, such as a heavy dependency. When honest work passes one, raise it.
export const MAX_GAME_BYTES = 84_000;
export const MAX_ARCADE_BYTES = 152_000;
/** Every reader of a page pays for the loader, so this one is a promise. */
export const MAX_LOADER_BYTES = 2500;

/** Level 9 is not always the smaller, and servers use both. */
export function gzippedSize(code: string | Uint8Array): number {
  return Math.max(gzipSync(code).length, gzipSync(code, { level: 9 }).length);
}

/** The most that a file of `dist/cdn` may weigh. A game's budget is for its English script. */
function budgetOf(file: string): number {
  if (file === 'arcade.js') return MAX_ARCADE_BYTES;
  if (file === 'arcade-loader.js') return MAX_LOADER_BYTES;
  return /^[^.]+\.js$/.test(file) ? MAX_GAME_BYTES : Infinity;
}

/** A message for each of `scripts` (code by file name) that is over its budget. */
export function overBudget(scripts: Files<string | Uint8Array>): string[] {
  return Object.entries(scripts)
    .filter(([file]) => budgetOf(file) < Infinity)
    .map(([file, code]) => [file, gzippedSize(code), budgetOf(file)] as const)
    .filter(([, bytes, budget]) => bytes > budget)
    .map(([file, bytes, budget]) => `${file} is ${bytes} bytes gzipped, over its budget of ${budget}.`);
}

/** A table with a row for each game and a column for each language. */
export function sizeTable(scripts: Files): Record<string, Record<string, number>> {
  const table: Record<string, Record<string, number>> = {};
  for (const [file, code] of Object.entries(scripts)) {
    const [, name, language = 'en'] = /^([^.]+)(?:\.(\w+))?\.js$/.exec(file)!;
    (table[name] ??= {})[/^arcade(-(loader|picker|campaign))?$/.test(name) ? 'all' : language] = gzippedSize(code);
  }
  return table;
}
