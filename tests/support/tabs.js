// Chromium as a visitor has it. Playwright keeps every page focused and visible, and turns the back/forward cache off.
import { once } from 'node:events';
import { puppeteerCore } from '@web/test-runner-chrome';
import { CHROMIUM_ARGS, requireBrowser } from '../../scripts/browsers.js';
import { pilotScript, settle } from './hosts.js';
import { SEED_RUNS } from './seeded-page.js';

const PATIENCE_MS = 120_000;

/** `profile` is a folder that outlives the browser. */
export function launchWithTabs(profile) {
  return puppeteerCore.launch({
    executablePath: requireBrowser('chromium'),
    args: CHROMIUM_ARGS,
    userDataDir: profile,
    defaultViewport: { width: 480, height: 400 },
    timeout: PATIENCE_MS,
  });
}

/** A new tab, in front, on a page whose element `#game` has settled. */
export async function openTab(browser, url, options) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  await page.evaluateOnNewDocument(`${SEED_RUNS};${pilotScript(options)}`);
  await page.goto(url);
  await settle(page);
  return page;
}

/** Kills the browser and all its processes at once, as a power cut would. */
export async function kill(browser) {
  const child = browser.process();
  const ended = once(child, 'exit');
  process.kill(process.platform === 'win32' ? child.pid : -child.pid, 'SIGKILL');
  await ended;
}
