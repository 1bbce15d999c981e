// Builds, runs every suite, and ends with one line of totals.
//   node scripts/test.js [rules] [browser] [e2e]   runs only those suites
//   --no-build                                     tests dist/ as it is
// With REQUIRE_ALL_BROWSERS set, a missing browser is a failure.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { BROWSER_NAMES, findBrowser, findOnPath, missingBrowser } from './browsers.js';
import { ROOT } from './games.js';
import { addTotals, formatTotals, readTotals } from './test/totals.js';

const SUITES = ['rules', 'browser', 'e2e'];
const TEST_RUNNER = join(ROOT, 'node_modules/@web/test-runner/dist/bin.js');
/** A test file that hangs is stopped after this long. */
const FILE_TIMEOUT_MS = 900_000;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { 'no-build': { type: 'boolean' } } });
const suites = positionals.length ? positionals : SUITES;
const scratch = mkdtempSync(join(tmpdir(), 'arcade-tests-'));
const totalsFile = join(scratch, 'totals');
const notes = [];
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

function stop(message) {
  console.error(message);
  process.exit(1);
}

function fail(note) {
  notes.push(note);
  addTotals({ failed: 1 }, totalsFile);
}

/** A step that fails with no failed test to show for it, as by a crash, counts as one failure. */
function step(name, [program, ...args], { env, afterwards } = {}) {
  console.log(`\n=== ${name}`);
  const [before, began] = [readTotals(totalsFile).failed, Date.now()];
  const options = { cwd: ROOT, stdio: 'inherit', env: { ...process.env, TEST_TOTALS: totalsFile, ...env } };
  const { status } = spawnSync(program, args, options);
  afterwards?.();
  console.log(`=== ${name}: ${Math.round((Date.now() - began) / 1000)} s`);
  if (readTotals(totalsFile).failed > before) notes.push(`Failed: ${name}.`);
  else if (status !== 0) fail(`Failed: ${name}.`);
}

function testInNode(suite) {
  const folder = join('tests', suite);
  const names = readdirSync(join(ROOT, folder), { recursive: true }).filter((name) => name.endsWith('.test.js'));
  const report = join(scratch, `${suite}.tap`);
  const reporters = Object.entries({ spec: 'stdout', tap: report }).flatMap(([reporter, destination]) => [
    `--test-reporter=${reporter}`,
    `--test-reporter-destination=${destination}`,
  ]);
  const options = ['--import=tsx', '--test', '--test-concurrency=2', `--test-timeout=${FILE_TIMEOUT_MS}`, ...reporters];
  const afterwards = () => {
    const text = existsSync(report) ? readFileSync(report, 'utf8') : '';
    const count = (name) => Number(new RegExp(`^# ${name} (\\d+)`, 'm').exec(text)?.[1] ?? 0);
    const failed = count('fail') + count('cancelled');
    addTotals({ passed: count('pass'), failed, skipped: count('skipped') + count('todo') }, totalsFile);
  };
  step(folder, [process.execPath, ...options, ...names.sort().map((name) => join(folder, name))], { afterwards });
}

/** WebKitGTK has no headless mode, so it gets a display of its own where that can be had. */
function displayFor(browser) {
  return browser === 'webkit' && findOnPath('xvfb-run') ? ['xvfb-run', '-a', '-s', '-screen 0 1280x1024x24'] : [];
}

/** Why a browser cannot be used, if it cannot. */
function problemWith(browser) {
  if (!findBrowser(browser)) return missingBrowser(browser);
  const hasDisplay = displayFor(browser).length || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  return browser === 'webkit' && !hasDisplay ? 'WebKit needs a display. Install xvfb and xauth.' : undefined;
}

function skip(what, problem) {
  if (process.env.REQUIRE_ALL_BROWSERS) fail(`Failed: ${what}. ${problem}`);
  else notes.push(`Not run: ${what}. ${problem}`);
}

const unknown = suites.find((suite) => !SUITES.includes(suite));
if (unknown) stop(`There is no suite "${unknown}". The suites are ${SUITES.join(', ')}.`);
if (suites.some((suite) => suite !== 'rules') && BROWSER_NAMES.every(problemWith)) {
  const advice = '`npm test -- rules` runs the tests that need none.';
  stop(['The tests need a browser.', ...BROWSER_NAMES.map(problemWith), advice].join('\n'));
}

if (!values['no-build']) step('the build', [process.execPath, 'scripts/build.js']);
if (suites.includes('rules')) testInNode('rules');
for (const browser of suites.includes('browser') ? BROWSER_NAMES : []) {
  const [name, problem] = [`tests/browser in ${browser}`, problemWith(browser)];
  if (problem) skip(name, problem);
  else step(name, [...displayFor(browser), process.execPath, TEST_RUNNER], { env: { TEST_BROWSER: browser } });
}
if (suites.includes('e2e')) {
  if (problemWith('chromium')) skip('tests/e2e', problemWith('chromium'));
  else testInNode('e2e');
}

const totals = readTotals(totalsFile);
console.log(['', ...notes, formatTotals(totals)].join('\n'));
process.exitCode = totals.failed ? 1 : 0;
