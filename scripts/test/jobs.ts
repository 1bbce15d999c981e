// A job is one process: a test file in Node, or some test files in one browser.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser, findHeadlessShell, findOnPath, missingBrowser } from '../browsers.js';
import { freePort } from '../free-port.js';
import { ROOT } from '../games.js';
import { CONTRACT } from './suites.js';
import { formatTotals, readTotals } from './totals.js';

const TEST_RUNNER = join(ROOT, 'node_modules/@web/test-runner/dist/bin.js');
const ONE_PAGE = 'tests/contract/one-page.js';
/** A job that hangs is stopped after this long. */
const JOB_TIMEOUT_MS = 1_200_000;

interface Totals {
  passed: number;
  failed: number;
  skipped: number;
}

interface Result extends Totals {
  /** What the tests that failed said. */
  failures: string;
}

export interface Job {
  name: string;
  /** Runs the tests, prints what they say, and counts them. `report` is a path that it may write. */
  run(report: string): Promise<Result>;
}

export interface Filter {
  /** Only the tests whose names match. */
  grep?: string;
  /** Only these games, in the tests that run for each. */
  games?: string[];
  /** Every test for every game, in the whole Chromium and not its headless shell. */
  full?: boolean;
}

/** The settings that tests/support/matrix.js and the launchers read. */
function envFor({ games, full }: Filter): NodeJS.ProcessEnv {
  const depth = full ? { TEST_FULL: '1' } : { TEST_HEADLESS_SHELL: findHeadlessShell() };
  return { ...depth, ...(games && { TEST_TAGS: `${games}` }) };
}

/** A program's output is held until it ends, so that two jobs do not mix theirs. */
async function execute(
  [program, ...args]: string[],
  env: NodeJS.ProcessEnv,
): Promise<{ succeeded: boolean; printed: string }> {
  const child = spawn(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: JOB_TIMEOUT_MS,
  });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk: Buffer) => output.push(chunk));
  const [status] = await once(child, 'close');
  const printed = Buffer.concat(output).toString();
  process.stdout.write(printed);
  return { succeeded: status === 0, printed };
}

/** A job that fails with no failed test to show for it, as by a crash, counts as one failure. */
function withCrash(totals: Totals, succeeded: boolean): Totals {
  return { ...totals, failed: totals.failed || Number(!succeeded) };
}

function readTap(file: string): Totals {
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const count = (name: string): number => Number(new RegExp(`^# ${name} (\\d+)`, 'm').exec(text)?.[1] ?? 0);
  return {
    passed: count('pass'),
    failed: count('fail') + count('cancelled'),
    skipped: count('skipped') + count('todo'),
  };
}

export function nodeJob(file: string, filter: Filter): Job {
  return {
    name: file,
    async run(report) {
      const reporters = Object.entries({ spec: 'stdout', tap: report }).flatMap(([reporter, destination]) => [
        `--test-reporter=${reporter}`,
        `--test-reporter-destination=${destination}`,
      ]);
      const options = ['--import=tsx', ...reporters];
      if (filter.grep) options.push(`--test-name-pattern=${filter.grep}`);
      const { succeeded, printed } = await execute([process.execPath, ...options, file], envFor(filter));
      return { ...withCrash(readTap(report), succeeded), failures: printed.split('✖ failing tests:')[1] ?? '' };
    },
  };
}

/** WebKitGTK has no headless mode, so it gets a display of its own where that can be had. */
function displayFor(browser: string): string[] {
  return browser === 'webkit' && findOnPath('xvfb-run') ? ['xvfb-run', '-a', '-s', '-screen 0 1280x1024x24'] : [];
}

/** Why a browser cannot be used, if it cannot. */
export function problemWith(browser: string): string | undefined {
  if (!findBrowser(browser)) return missingBrowser(browser);
  const hasDisplay = displayFor(browser).length || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  return browser === 'webkit' && !hasDisplay ? 'WebKit needs a display. Install xvfb and xauth.' : undefined;
}

/**
 * Only one page of a browser can have the focus, so its tests run in turn. Two browsers do not disturb each other.
 * The contract defines the tags from the built scripts and the other files from the source, so they need a page each.
 */
export function browserJob(browser: string, files: string[], filter: Filter): Job {
  return {
    name: `tests/contract in ${browser}`,
    async run(report) {
      const fromSource = files.filter((file) => file !== CONTRACT);
      const pages = [...files.filter((file) => file === CONTRACT), ...(fromSource.length ? [ONE_PAGE] : [])];
      const options = ['--port', `${await freePort()}`, '--files', ...pages];
      const env = {
        TEST_BROWSER: browser,
        TEST_TOTALS: report,
        TEST_FILES: `${fromSource}`,
        ...(filter.grep && { TEST_GREP: filter.grep }),
        ...envFor(filter),
      };
      const { succeeded, printed } = await execute(
        [...displayFor(browser), process.execPath, TEST_RUNNER, ...options],
        env,
      );
      const totals = readTotals(report);
      const failures = printed.match(/^ {2}FAILED.*(\n {6}.*)*/gm)?.join('\n') ?? '';
      // The runner takes a test that the pattern leaves out for one that did not pass.
      return { ...withCrash(totals, succeeded || Boolean(filter.grep && totals.passed)), failures };
    },
  };
}

/** Runs the jobs in their order, `width` at a time. */
export async function runJobs(jobs: Job[], width: number): Promise<(Result & { name: string })[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'arcade-tests-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  const results: (Result & { name: string })[] = [];
  const waiting = jobs.entries();
  const work = async (): Promise<void> => {
    for (const [index, { name, run }] of waiting) {
      console.log(`=== ${name}: started`);
      const began = Date.now();
      const result = await run(join(scratch, `${index}`));
      console.log(`=== ${name}: ${formatTotals(result)} (${Math.round((Date.now() - began) / 1000)} s)\n`);
      results[index] = { name, ...result };
    }
  };
  await Promise.all(Array.from({ length: width }, work));
  return results;
}
