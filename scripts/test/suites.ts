// Which test files there are, and which of them each command runs.
import { readdirSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { ROOT } from '../games.js';

/** Each suite is the folder of that name in tests/. */
export const SUITE_NAMES = ['unit', 'contract', 'e2e', 'server'];

export const CONTRACT = 'tests/contract/contract.test.js';

/** Each file here begins with its game's tag. */
const GAME_TESTS = 'tests/contract/games/';
/** It needs PHP, MariaDB and WordPress, so `npm run test:wordpress` runs it apart. */
const WORDPRESS = 'tests/e2e/wordpress/';

export function suiteOf(file: string): string | undefined {
  return SUITE_NAMES.find((suite) => file.startsWith(`tests/${suite}/`));
}

function filesAt(path: string): string[] {
  const place = resolve(ROOT, path);
  const found = statSync(place, { throwIfNoEntry: false });
  if (!found) return [];
  const names = found.isDirectory() ? readdirSync(place, { recursive: true, encoding: 'utf8' }) : [''];
  return names.map((name) => relative(ROOT, join(place, name)).replaceAll('\\', '/')).sort();
}

/** The test files of a suite, a folder or a file, by path from the project's root. */
export function findTests(name: string): string[] {
  const files = filesAt(SUITE_NAMES.includes(name) ? `tests/${name}` : name);
  return files.filter((file) => /\.test\.[jt]s$/.test(file) && suiteOf(file) && !file.startsWith(WORDPRESS));
}

/** False for the own tests of a game that is not among these. */
export function isAboutAny(file: string, games: string[]): boolean {
  return !file.startsWith(GAME_TESTS) || games.some((tag) => file.startsWith(GAME_TESTS + tag));
}

/** Whether a test builds a fresh copy of the whole project. Such a test runs only with `--full`, or when it is named. */
export const buildsAfresh = (file: string): boolean => file.startsWith('tests/e2e/fresh-copy/');

/** Unit tests that play thousands of runs, or start the linter, the type checker or the build. */
const SLOW = /[-/](fairness|balance|fuzz|properties)\.|\/scripts\//;

/** Whether `npm run test:quick` runs a file: the unit tests that are not slow, and the contract. */
export function isQuick(file: string): boolean {
  return suiteOf(file) === 'unit' ? !SLOW.test(file) : file === CONTRACT;
}
