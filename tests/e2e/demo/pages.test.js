import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import { ROOT, TAGS } from '../../../scripts/games.js';
import { openDetails, part, startPlaying, useDemo } from '../../support/demo.js';
import { DESKTOP, PHONE } from '../../support/site.js';

const demo = useDemo();
const PAGES = [
  './',
  'configure/',
  'brands/',
  'challenge/',
  'ready/',
  'ready/not-found/404.html',
  'ready/offline/',
  'ready/offline/offline.html',
  'ready/loading/',
  'ready/campaign/',
];

test('every file and link of every page lies under the base path', async () => {
  const page = await demo.open();
  const urls = new Set();
  page.on('request', (request) => urls.add(request.url()));
  for (const path of [...PAGES, 'editor/']) {
    await page.goto(demo.base + path);
    for (const url of await page.locator('a[href]').evaluateAll((links) => links.map(({ href }) => href)))
      urls.add(url);
  }
  assert.ok(urls.has(`${demo.base}cdn/arcade.js`));
  for (const url of [...urls].filter((each) => !/^(data|blob):/.test(each))) {
    assert.ok(url.startsWith(demo.base), url);
    assert.equal((await fetch(url)).status, 200, url);
  }
});

test('each game on the front page plays, beside the size of its script', async () => {
  const page = await demo.open('./');
  for (const tag of TAGS) {
    const exhibit = page.locator(`.exhibit:has(${tag})`);
    const bytes = gzipSync(readFileSync(join(ROOT, `dist/cdn/${tag}.js`))).length;
    const stated = parseFloat(await exhibit.locator('.size').textContent()) * 1000;
    assert.ok(Math.abs(stated - bytes) < 150, `${tag} is ${bytes} bytes, and the page says ${stated}`);
    await exhibit.scrollIntoViewIfNeeded();
    await startPlaying(exhibit.locator(tag));
  }
});

test('the two lines on the front page give the arcade that heads it', async () => {
  const lines = await (await demo.open('./')).locator('.hero pre').textContent();
  const page = await demo.open(demo.site.add(`<!doctype html>${lines}`, {}, 'dist/cdn/blank.html'));
  await page.getByRole('button', { name: 'Blappy Fird' }).click();
  await startPlaying(page.locator('blappy-fird'));
});

test('a game’s Configure link opens the configurator on that game', async () => {
  const page = await demo.open('./');
  await page.getByRole('link', { name: 'Configure Earth Chase' }).click();
  await part(page.locator('.preview earth-chase'), 'play').waitFor();
});

test('no page scrolls sideways on a narrow phone', async () => {
  const page = await demo.open(undefined, { ...PHONE, viewport: { width: 320, height: 568 } });
  for (const path of PAGES) {
    await page.goto(demo.base + path);
    await openDetails(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, path);
  }
});

for (const colorScheme of ['light', 'dark']) {
  test(`every page passes axe when ${colorScheme}`, async () => {
    const page = await demo.open(undefined, { ...DESKTOP, colorScheme });
    const found = [];
    for (const path of PAGES) {
      await page.goto(demo.base + path);
      await openDetails(page);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
      found.push(...violations.map(({ id, nodes }) => `${path}: ${id} at ${nodes[0].target}`));
    }
    assert.deepEqual(found, []);
  });
}
