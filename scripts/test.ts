// Builds, runs tests side by side, and ends with one line of totals. docs/testing.md has the arguments.
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { SAMPLE_GAME } from '../tests/support/matrix.js';
import { BROWSER_NAMES } from './browsers.js';
import { ROOT, TAGS } from './games.js';
import { browserJob, nodeJob, problemWith, runJobs, type Job } from './test/jobs.js';
import { buildsAfresh, findTests, isAboutAny, isQuick, suiteOf, SUITE_NAMES } from './test/suites.js';
import { formatTotals } from './test/totals.js';

const VITE = 'node_modules/vite/bin/vite.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: 'boolean' },
    full: { type: 'boolean' },
    browser: { type: 'string', multiple: true },
    game: { type: 'string', multiple: true },
    grep: { type: 'string' },
    'no-build': { type: 'boolean' },
  },
});

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

function requireAmong(kind: string, names: string[] | undefined, known: string[]): void {
  const unknown = names?.find((name) => !known.includes(name));
  if (unknown !== undefined) stop(`There is no ${kind} "${unknown}". The ${kind}s are ${known.join(', ')}.`);
}

function chooseFiles(): string[] {
  const names = positionals.length ? positionals : SUITE_NAMES;
  const missing = names.find((name) => !findTests(name).length);
  if (missing) stop(`"${missing}" holds no test. Name a file, a folder or a suite: ${SUITE_NAMES.join(', ')}.`);
  const files = [...new Set(names.flatMap(findTests))];
  if (values.quick) return files.filter(isQuick);
  return positionals.length || values.full ? files : files.filter((file) => !buildsAfresh(file));
}

function runBuild(...args: string[]): void {
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' });
  if (status !== 0) stop(`Failed: the build.\n${formatTotals({ passed: 0, failed: 1, skipped: 0 })}`);
}

/** Builds what these tests need, once for all of them. */
function build(files: string[]): void {
  // A whole run also holds the scripts to their budget. Any other builds them only if the source has changed.
  const games = positionals.length || values.quick ? 'demo/build/update-games.js' : 'scripts/build.ts';
  if (!values['no-build']) runBuild('--import=tsx', games);
  // These two are quick, and copy the games' scripts, so they follow even a build that was made by hand.
  if (files.some((file) => /^tests.(server|e2e.leaderboard)/.test(file))) {
    runBuild('--import=tsx', 'integrations/server/build.ts', '--keep-games');
  }
  if (files.some((file) => file.startsWith('tests/e2e/demo/'))) runBuild(VITE, 'build', 'demo', '--logLevel=error');
}

requireAmong('browser', values.browser, BROWSER_NAMES);
requireAmong('game', values.game, TAGS);
const files = chooseFiles();
const filesOf = (suite: string): string[] => files.filter((file) => suiteOf(file) === suite);
const usable = BROWSER_NAMES.filter((browser) => !problemWith(browser));
if (!usable.length && files.some((file) => ['contract', 'e2e'].includes(suiteOf(file)!))) {
  const advice = '`npm test -- unit server` runs the tests that need none.';
  stop(['The tests need a browser.', ...BROWSER_NAMES.map(problemWith), advice].join('\n'));
}

const browsers = values.browser ?? (values.quick ? usable.slice(0, 1) : BROWSER_NAMES);
const filter = {
  grep: values.grep,
  games: values.game ?? (values.quick ? [SAMPLE_GAME] : undefined),
  full: values.full,
};
const jobs: Job[] = [];
const notes: string[] = [];
const totals = { passed: 0, failed: 0, skipped: 0 };

/** Queues jobs that need a browser. One that is missing fails the run only if it was asked for. */
function addWith(browser: string, what: string, more: Job[]): void {
  const problem = problemWith(browser);
  if (!problem) return void jobs.push(...more);
  const required = process.env.REQUIRE_ALL_BROWSERS || values.browser?.includes(browser);
  notes.push(`${required ? 'Failed' : 'Not run'}: ${what}. ${problem}`);
  if (required) totals.failed++;
}

// The longest jobs go first, so that the short ones fill the gaps at the end.
for (const browser of browsers) {
  // The first browser checks every game, and the others only the sample.
  const isFirst = browser === browsers.find((name) => usable.includes(name));
  const games = filter.games ?? (isFirst || values.full ? undefined : [SAMPLE_GAME]);
  const wanted = filesOf('contract').filter((file) => positionals.includes(file) || isAboutAny(file, games ?? TAGS));
  if (wanted.length)
    addWith(browser, `tests/contract in ${browser}`, [browserJob(browser, wanted, { ...filter, games })]);
}
const inNode = (suite: string): Job[] => filesOf(suite).map((file) => nodeJob(file, filter));
if (filesOf('e2e').length) addWith('chromium', 'tests/e2e', inNode('e2e'));
jobs.push(...inNode('server'), ...inNode('unit'));
if (filesOf('server').length && !process.env.TEST_DATABASE_URL) {
  notes.push('Not run: tests/server on PostgreSQL. `npm run with-postgres -- npm test -- server` runs it.');
}

build(files);
for (const { name, passed, failed, skipped, failures } of await runJobs(jobs, availableParallelism())) {
  totals.passed += passed;
  totals.failed += failed;
  totals.skipped += skipped;
  if (failed) notes.push(`Failed: ${name}.\n${failures}`.trim());
}
if (!totals.passed && !totals.failed) stop('No test was run.');
console.log(['', ...notes, formatTotals(totals)].join('\n'));
process.exitCode = totals.failed ? 1 : 0;
