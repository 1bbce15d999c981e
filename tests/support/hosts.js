// Host pages for the built scripts, in a real Chromium. They need `npm run build` first.
/* global game, heard, pilot -- in the page */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { ROOT, TAGS } from '../../scripts/games.js';
import { createRun } from '../../src/rules.ts';
import { DRIVERS } from './drivers.js';
import { itSharedFor, testedAmong } from './matrix.js';
import { installPilot } from './pilot.js';
import { launchChromium, startSite } from './site.js';

export const TESTED_TAGS = testedAmong(TAGS);
export const WINDOW = { viewport: { width: 640, height: 520 } };
export const TOUCH = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const PATIENCE_MS = 60_000;
/** How many frames `stepUntil` steps between two checks, and in all. */
const STRIDE = 15;
const MAX_FRAMES = 20_000;

/** Runs in each page before its own scripts. `pilot` plays any game; `heard` and `violations` collect events. */
function preparePage(installPilot, drivers, realFrames) {
  const { requestAnimationFrame, cancelAnimationFrame } = window;
  const pilot = installPilot(window);
  if (realFrames) Object.assign(window, { requestAnimationFrame, cancelAnimationFrame });
  for (const move of ['begin', 'score', 'lose', 'finish']) {
    pilot[move] = (element) => pilot.drive(drivers[element.localName])[move](element);
  }
  pilot.drivers = drivers;
  pilot.part = (element, name) => element.shadowRoot.querySelector(`[part~="${name}"]`);
  /** Waits for the browser's own frames, after which every observer of a size or a place has been told. */
  pilot.layout = async () => {
    // Observers of a place are told in a task, which a busy browser may put off until after the next frame.
    await new Promise((resolve) => {
      const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
      observer.observe(document.documentElement);
    });
    await new Promise((resolve) => requestAnimationFrame.call(window, resolve));
  };
  /** Waits until the element has its save, its size, its HTML and its picture. */
  pilot.settle = async (element) => {
    await element.loaded;
    await pilot.layout();
    await element.updateComplete;
    pilot.frames();
  };
  const [heard, violations] = [[], []];
  for (const name of ['start', 'pause', 'resume', 'save', 'score', 'goal', 'over', 'exit', 'error']) {
    addEventListener(`game-${name}`, ({ type, detail }) => heard.push({ type, ...detail }), true);
  }
  addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective), true);
  // Some errors, such as a loop of resizes, reach only this listener.
  addEventListener('error', ({ message }) => message && console.error(`Uncaught ${message}`));
  Object.assign(window, { pilot, heard, violations });
}

/** The source of `preparePage`, ready to run. */
export function pilotScript({ realFrames = false } = {}) {
  const drivers = Object.entries(DRIVERS).map(
    ([tag, driver]) => `'${tag}': { ...${JSON.stringify(driver)}, score: ${driver.score}, lose: ${driver.lose} }`,
  );
  return `(${preparePage})(${installPilot}, {${drivers}}, ${realFrames})`;
}

export const tickMsOf = (tag) => createRun(tag, { seed: 'any' }).rules.tickMs;
export const builtScript = (name) => readFileSync(join(ROOT, 'dist/cdn', `${name}.js`), 'latin1');
export const scriptTag = (name, more = 'defer') => `<script src="/dist/cdn/${name}.js" ${more}></script>`;

/** A game's tag, with what its driver needs. A page's scripts know it as `game`, unless it gets another `id`. */
export function markupOf(tag, attributes = {}, children = '') {
  const all = { id: 'game', muted: '', ...DRIVERS[tag].attributes, ...attributes };
  const written = Object.entries(all)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => ` ${name}="${value.replaceAll('"', '&quot;')}"`);
  return `<${tag}${written.join('')}>${children}</${tag}>`;
}

export function documentOf(body, head = '') {
  return `<!doctype html><html lang="en"><head><title>Host</title>
<meta name="viewport" content="width=device-width">${head}</head><body>${body}</body></html>`;
}

/** Waits until `check`, run in the page or frame, gives something true, and returns that. */
export async function until(page, check, value) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await delay(20)) {
    const result = await page.evaluate(check, value);
    if (result) return result;
    assert.ok(Date.now() < deadline, `This never came true: ${check}`);
  }
}

/** As `until`, while the game's frames go by. */
export async function stepUntil(page, check, value) {
  for (let frames = 0; !(await page.evaluate(check, value)); frames += STRIDE) {
    assert.ok(frames < MAX_FRAMES, `This never came true: ${check}`);
    await page.evaluate((count) => pilot.unseen(game, () => pilot.frames(count)), STRIDE);
  }
}

/** Steps `count` frames, and gives the run's state. */
export function stateAfter(page, count) {
  return page.evaluate((count) => (pilot.frames(count), pilot.runOf(game).state), count);
}

export async function settle(page) {
  await until(page, () => window.game?.shadowRoot && true);
  await page.evaluate(() => pilot.settle(game));
}

export async function reload(page) {
  await page.reload();
  await settle(page);
}

export const screenOf = (page) => page.evaluate(() => game.screen);
export const errorsOf = (page) => page.evaluate(() => heard.filter(({ type }) => type === 'game-error'));

/** Clicks Play as a visitor would, then scores and loses. Gives the detail of `game-over`. */
export async function playThrough(page) {
  await page.locator('#game [part~=play]').click();
  const over = await page.evaluate(async () => {
    await pilot.finish(game);
    return heard.findLast(({ type }) => type === 'game-over');
  });
  assert.ok(over.score > 0);
  assert.ok(await page.evaluate(() => pilot.shareOfPixels(game, (red, green, blue, alpha) => alpha > 0) > 0.02));
  return over;
}

/** A site and a browser for one test file. A test fails if a page of its own throws or asks another host. */
export function useHosts() {
  const faults = [];
  const hosts = {
    /** An empty page in a profile of its own, which closes after the test. Its frames are stepped by `pilot`. */
    async newPage({ device = WINDOW, init, realFrames } = {}) {
      const context = await hosts.browser.newContext(device);
      context.setDefaultTimeout(PATIENCE_MS);
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on('console', (message) => message.text().startsWith('Uncaught') && faults.push(message.text()));
      context.on('request', (request) => {
        if (!/^(data:|blob:|file:|http:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
      });
      await context.addInitScript(pilotScript({ realFrames }));
      if (init) await context.addInitScript(init);
      return context.newPage();
    },

    /** A page with one game's script and, by default, its tag. It waits for the element `#game`. */
    async open(tag, { body = markupOf(tag), head = scriptTag(tag), headers, ...options } = {}) {
      const page = await hosts.newPage(options);
      await page.goto(hosts.site.add(documentOf(body, head), headers));
      if (body.includes('id="game"')) await settle(page);
      return page;
    },

    /** Describes the same tests for each game. */
    forEachGame(describeGame) {
      for (const tag of TESTED_TAGS) {
        describe(`<${tag}>`, () => {
          const open = (options) => hosts.open(tag, options);
          describeGame({ tag, driver: DRIVERS[tag], open, itShared: itSharedFor(tag, it) });
        });
      }
    },
  };

  before(async () => {
    [hosts.site, hosts.browser] = await Promise.all([startSite(), launchChromium()]);
    hosts.site.add('', {}, 'favicon.ico');
  });
  afterEach(async () => {
    await Promise.all(hosts.browser.contexts().map((context) => context.close()));
    assert.deepEqual(faults.splice(0), []);
  });
  after(async () => {
    await hosts.browser?.close();
    hosts.site?.close();
  });
  return hosts;
}
