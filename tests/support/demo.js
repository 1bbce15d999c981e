// The built demo, served under a base path, in a real Chromium. It needs `npm run build:demo` first.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { ROOT } from '../../scripts/games.js';
import { driver } from '../../src/games/blappy-fird/driver.js';
import { launchChromium, startSite } from './site.js';

/** A window that is quick to paint without a GPU. */
export const SMALL = { viewport: { width: 420, height: 740 } };

/** A menu that does not move leaves the processor to the test. */
const STILL = { reducedMotion: 'reduce' };

/** Each game's declaration in custom-elements.json. */
export const ELEMENTS = JSON.parse(readFileSync(join(ROOT, 'custom-elements.json'), 'utf8'))
  .modules.flatMap((module) => module.declarations)
  .filter(({ tagName, game }) => tagName && game);

/**
 * Serves the demo for one test file. A test fails if one of its pages throws, or asks any other host for
 * anything.
 */
export function useDemo() {
  const faults = [];
  const demo = {
    /** A page in a profile of its own, which is closed after the test. `url` may be a path on the demo. */
    async open(url, options = SMALL) {
      const context = await demo.browser.newContext({ ...STILL, ...options });
      context.on('weberror', (error) => faults.push(error.error().stack));
      await context.route(
        ({ hostname, protocol }) => hostname !== '127.0.0.1' && protocol !== 'file:',
        (route) => {
          faults.push(`A request for ${route.request().url()}`);
          return route.abort();
        },
      );
      const page = await context.newPage();
      if (url !== undefined) await page.goto(new URL(url, demo.base).href);
      return page;
    },
  };

  before(async () => {
    [demo.site, demo.browser] = await Promise.all([startSite(), launchChromium()]);
    demo.base = `${demo.site.origin}/dist/demo/`;
  });
  afterEach(async () => {
    await Promise.all(demo.browser.contexts().map((context) => context.close()));
    assert.deepEqual(faults.splice(0), []);
  });
  after(async () => {
    await demo.browser?.close();
    demo.site?.close();
  });
  return demo;
}

export const part = (game, name) => game.locator(`[part~=${name}]`).first();

export const openDetails = (page) =>
  page.locator('details').evaluateAll((all) => all.forEach((each) => (each.open = true)));

export async function reachScreen(game, screen) {
  await game.and(game.page().locator(`:state(${screen})`)).waitFor();
}

/** Presses Play, and then Space where the game waits for a first press. */
export async function startPlaying(game) {
  await part(game, 'play').click();
  if ((await game.evaluate((element) => element.screen)) === 'ready') await game.page().keyboard.press('Space');
  await reachScreen(game, 'playing');
}

/** Flies a Blappy Fird through its gaps by key events until it has `score`, and then lets it fall. */
export async function flyTo(game, score) {
  const clock = game.page().clock;
  await startPlaying(game);
  const choose = await game.page().evaluateHandle(`({ keys: ${driver.score} })`);
  await game.evaluate(
    (element, [score, choose]) => {
      const press = (type) =>
        element.shadowRoot.activeElement.dispatchEvent(
          new KeyboardEvent(type, { code: 'Space', key: ' ', bubbles: true, composed: true }),
        );
      const steer = () => {
        if (element.score >= score || element.screen !== 'playing') return;
        if (choose.keys(element[Symbol.for('arcade-elements.run')]).length) ['keydown', 'keyup'].forEach(press);
        requestAnimationFrame(steer);
      };
      steer();
    },
    [score, choose],
  );
  for (let second = 0; !(await part(game, 'watch').isVisible()); second++) {
    assert.ok(second < 60, 'The run never ended.');
    await clock.runFor(1000);
  }
}

/** A clock that moves only when the test says so, which makes play the same on a slow machine. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}
