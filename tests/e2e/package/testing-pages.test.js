// `arcade-elements/testing`, as it is built, on the kinds of page that its users have.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { lose, playTo } from 'arcade-elements/testing';
import { ROOT } from '../../../scripts/games.js';
import { verifyReplay } from '../../../src/rules.ts';
import { bundleIn } from '../../support/install.js';
import { gamePage, launchChromium, startSite } from '../../support/site.js';

let site, otherSite, browser;
before(async () => ([site, otherSite, browser] = await Promise.all([startSite(), startSite(), launchChromium()])));
after(async () => {
  await browser.close();
  site.close();
  otherSite.close();
});

async function open(t, url) {
  const page = await browser.newPage();
  t.after(() => page.close());
  if (url) await page.goto(url);
  return page;
}

async function assertPlays(game) {
  await playTo(game, 12);
  const { valid, score, outcome } = verifyReplay((await lose(game)).replay);
  assert.deepEqual([valid, score, outcome], [true, 12, 'lost']);
}

test('no script holds any of it', () => {
  const isIn = (path) => readFileSync(join(ROOT, 'dist', path), 'utf8').includes('foresight');
  const scripts = readdirSync(join(ROOT, 'dist/cdn')).map((name) => `cdn/${name}`);
  assert.deepEqual([isIn('esm/games/bb-tan/bot.js'), scripts.filter(isIn)], [true, []]);
});

test('a plain page loads it with no import map, and it defines no tag', async (t) => {
  const page = await open(t, site.add(gamePage('blappy-fird')));
  const seen = await page.evaluate(async () => {
    const defined = [];
    customElements.define = (tag) => defined.push(tag);
    const { playTo } = await import('/dist/esm/testing/index.js');
    return [defined, (await playTo(document.querySelector('blappy-fird'), 3)).score];
  });
  assert.deepEqual(seen, [[], 3]);
});

test('it plays a game far down the page, which the loader has not yet fetched', async (t) => {
  const markup = '<div style="height: 1000vh"></div><blappy-fird></blappy-fird>';
  const page = await open(t, site.add(gamePage('arcade-loader', markup)));
  assert.equal(await page.evaluate(() => !!customElements.get('blappy-fird')), false);
  await assertPlays(page.locator('blappy-fird'));
});

test("it plays the ref of a React component, whose props hear the game's events", async (t) => {
  const page = await open(t, site.add('<!doctype html><main></main>'));
  const content = await bundleIn(
    ROOT,
    `import { createElement } from 'react';
    import { createRoot } from 'react-dom/client';
    import { BlappyFird } from 'arcade-elements/react/blappy-fird';
    import { playTo } from 'arcade-elements/testing';
    window.goal = new Promise((resolve) => {
      const props = { goal: 4, ref: (game) => void playTo(game, 4), onGameGoal: ({ detail }) => resolve(detail.score) };
      createRoot(document.querySelector('main')).render(createElement(BlappyFird, props));
    });`,
  );
  await page.addScriptTag({ content });
  assert.equal(await page.evaluate('window.goal'), 4);
});

test('a locator plays under a strict policy, with the clock stopped, and rejects with the reason', async (t) => {
  const page = await open(t);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(site.add(gamePage('blappy-fird'), { 'content-security-policy': "default-src 'self'" }));
  await assertPlays(page.locator('blappy-fird'));
  await assert.rejects(playTo(page.locator('blappy-fird'), NaN), /<blappy-fird> cannot reach a score of NaN/);
});

test('a locator plays in a page with no address, and in each kind of iframe', async (t) => {
  const markup = `<script src='${site.origin}/dist/cdn/blappy-fird.js'></script><blappy-fird storage=none></blappy-fird>`;
  const page = await open(t);
  await page.setContent(`<blappy-fird storage=none></blappy-fird>`);
  await page.addScriptTag({ path: join(ROOT, 'dist/cdn/blappy-fird.js') });
  await assertPlays(page.locator('blappy-fird'));

  const other = otherSite.add(gamePage('blappy-fird'));
  await page.goto(
    site.add(`<iframe src="${other}"></iframe><iframe sandbox="allow-scripts" src="${other}"></iframe>
      <iframe srcdoc="${markup}"></iframe><iframe></iframe>`),
  );
  await page
    .locator('iframe')
    .last()
    .evaluate((frame, markup) => (frame.src = URL.createObjectURL(new Blob([markup], { type: 'text/html' }))), markup);
  const frames = await page.locator('iframe').all();
  assert.equal(frames.length, 4);
  for (const frame of frames) await assertPlays(frame.contentFrame().locator('blappy-fird'));
});
