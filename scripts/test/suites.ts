// Which test files there are, and how each is run.
import { readdirSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { ROOT } from '../games.js';

const SUITES: Record<string, string[]> = {
  rules: ['tests/rooms', 'tests/rules'],
  browser: ['tests/browser'],
  e2e: ['tests/e2e'],
  server: ['tests/server'],
};

export const SUITE_NAMES = Object.keys(SUITES);

export function suiteOf(file: string): string | undefined {
  return SUITE_NAMES.find((suite) => SUITES[suite].some((folder) => file.startsWith(`${folder}/`)));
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
  const paths = Object.hasOwn(SUITES, name) ? SUITES[name] : [name];
  return paths.flatMap(filesAt).filter((file) => /\.test\.[jt]s$/.test(file) && suiteOf(file));
}

/** Node tests that play thousands of runs, or start the linter or the type checker. */
const SLOW = /-(fairness|balance|fuzz|properties)\.|\/(lint|manifest)\./;

/** What gives a first answer in about a minute: the Node tests that are not slow, and the contract for one game. */
export const QUICK = {
  game: 'blappy-fird',
  includes: (file: string): boolean =>
    suiteOf(file) === 'rules' ? !SLOW.test(file) : file === 'tests/contract/contract.test.js',
};
