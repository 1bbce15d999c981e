import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PICKER, ROOT, TAGS } from '../../../scripts/games.js';
import { part, useDemo } from '../../support/demo.js';
import { getsEveryTest } from '../../support/matrix.js';

const demo = useDemo();
const WINDOWS = [
  [280, 650],
  [375, 667],
  [667, 320],
  [820, 1180],
  [1280, 560],
  [1920, 1080],
];
const TEXT = '<p>The rest of the page.</p>';
const guide = readFileSync(join(ROOT, 'docs/embedding.md'), 'utf8');
const [, documentedCss] = /## Keep the page from shifting[^]*?```css\n([^]*?)```/.exec(guide);

/**
 * Paints the page and lets the games' script in. It gives the browser's layout shift score, the page's growth, and
 * the largest change in a game's width, which moves nothing else unless the font makes a line wrap anew.
 */
async function measure(page, url) {
  // The page before may still be fetching its games.
  await page.goto('about:blank');
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const isGameScript = ({ pathname }) => [PICKER, ...TAGS].some((name) => pathname.endsWith(`/${name}.js`));
  await page.route(isGameScript, (route) => released.then(() => route.continue()), { times: 1 });
  const settledHeight = () =>
    page.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return document.body.getBoundingClientRect().height;
    });
  const widths = () => page.locator(TAGS.join()).evaluateAll((games) => games.map((game) => game.offsetWidth));

  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForFunction(
    () => document.readyState === 'interactive' && performance.getEntriesByType('paint').length,
  );
  const before = await settledHeight();
  const widthsBefore = await widths();
  await page.evaluate(() => {
    window.shift = 0;
    const add = (list) => list.getEntries().forEach(({ value }) => (window.shift += value));
    new PerformanceObserver(add).observe({ type: 'layout-shift' });
  });
  release();
  await part(page, 'play').or(part(page, 'tile')).first().waitFor();
  const growth = Math.round(Math.abs((await settledHeight()) - before));
  const resize = Math.max(...(await widths()).map((width, index) => Math.abs(width - widthsBefore[index])));
  return { growth, resize, shift: await page.evaluate(() => window.shift) };
}

async function assertStill(url, windows = WINDOWS) {
  const page = await demo.open();
  for (const [width, height] of windows) {
    await page.setViewportSize({ width, height });
    assert.deepEqual(await measure(page, url), { growth: 0, resize: 0, shift: 0 }, `at ${width} by ${height}`);
  }
}

const pageWith = (markup) => demo.site.add(`<!doctype html>${TEXT}${markup}${TEXT}`);
const scriptFor = (tag) => `<script src="${demo.base}cdn/${tag}.js" defer></script>`;

test('with no CSS, the page does shift', async () => {
  const url = pageWith(`${scriptFor('blappy-fird')}<blappy-fird></blappy-fird>`);
  const { growth, shift } = await measure(await demo.open(), url);
  assert.ok(growth > 300 && shift > 0);
});

for (const tag of TAGS) {
  test(`the guide’s CSS keeps the room of ${tag}`, async () => {
    const element = `<${tag}>A game goes here.<p slot="goal">A prize</p></${tag}>`;
    await assertStill(pageWith(`<style>${documentedCss}</style>${scriptFor(tag)}${element}`));
  });
}

// room.test.js measures this CSS for every game.
for (const tag of TAGS.filter(getsEveryTest)) {
  test(`the configurator’s CSS keeps the room of ${tag}`, async () => {
    const configurator = await demo.open(`configure/?game=${tag}`);
    await assertStill(pageWith(await configurator.locator('#snippet').textContent()), WINDOWS.slice(1, 3));
  });
}

for (const path of ['./', 'ready/not-found/404.html', 'ready/offline/offline.html', 'ready/campaign/']) {
  test(`the demo’s page ${path} does not shift`, () => assertStill(demo.base + path, [WINDOWS[1], WINDOWS[4]]));
}
