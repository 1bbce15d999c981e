// Where a shared link leads, and what its game shows on a phone.
/* global game, pilot -- in the page */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { createRun } from '../../../src/rules.ts';
import { documentOf, markupOf, scriptTag, settle, TOUCH, until, useHosts } from '../../support/hosts.js';

const hosts = useHosts();
const FILLER = '<div style="height: 3000px"></div>';
const longPage = (...games) => hosts.site.add(documentOf(FILLER + games.join(FILLER) + FILLER, scriptTag('arcade')));

function challengeOf(tag) {
  const run = createRun(tag, { seed: 'idle' });
  while (!run.outcome && run.tick < 2000) run.step();
  return `#beat=${run.replay()}`;
}

async function visit(url, options) {
  const page = await hosts.newPage(options);
  await page.goto(url);
  await settle(page);
  return page;
}

/** Plays a run of `#game`, and gives the link that Share copies. */
function linkFrom(page) {
  return page.evaluate(async () => {
    game.scrollIntoView();
    await pilot.settle(game);
    await pilot.finish(game);
    return new Promise((resolve) => {
      navigator.clipboard.writeText = async (link) => resolve(link);
      pilot.part(game, 'share').click();
    });
  });
}

function isInView() {
  const { top, bottom } = game.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
}

/** The texts that are cut off or have something over them. */
function hiddenAmong(selector) {
  const { shadowRoot } = game;
  for (const animation of shadowRoot.getAnimations()) animation.finish();
  const nodes = [...shadowRoot.querySelectorAll(selector)];
  const shows = (node) => {
    const { left, top, width, height } = node.getBoundingClientRect();
    return [top + 3, top + height - 3].every((y) => node.contains(shadowRoot.elementFromPoint(left + width / 2, y)));
  };
  return nodes.length ? nodes.filter((node) => !shows(node)).map((node) => node.title || node.textContent) : ['all'];
}

function targetsClearTitle() {
  const { top } = game.shadowRoot.querySelector('.title').getBoundingClientRect();
  return [...game.shadowRoot.querySelectorAll('.lead .chip')].every(
    (chip) => chip.getBoundingClientRect().bottom <= top,
  );
}

hosts.forEachGame(({ tag }) => {
  it('comes into view by its shared link, past another of its kind, and takes no focus', async () => {
    const url = longPage(markupOf(tag, { id: 'other', share: '' }), markupOf(tag, { share: '' }));
    const friend = await visit(await linkFrom(await visit(url)));
    assert.ok(await friend.evaluate(isInView));
    assert.equal(await friend.evaluate(() => document.activeElement.localName), 'body');
  });

  it('shows its scores and buttons on a phone, with share, exit and a challenge', async () => {
    const page = hosts.site.add(documentOf(markupOf(tag, { share: '', exit: '' }), scriptTag('arcade')));
    const phone = await visit(page + challengeOf(tag), { device: TOUCH });
    const inEachCase = async (check) => {
      for (const width of [320, 390]) {
        await phone.setViewportSize({ width, height: 700 });
        for (const lang of ['en', 'de', 'fr', 'ar']) {
          await phone.evaluate((lang) => ((game.lang = lang), pilot.settle(game)), lang);
          await check(`${width} px, ${lang}`);
        }
      }
    };
    await phone.evaluate(() => pilot.finish(game));
    await inEachCase(async (name) =>
      assert.deepEqual(await phone.evaluate(hiddenAmong, '.card :is(.figure, .standing, .actions button)'), [], name),
    );
    await phone.evaluate(() => game.reset());
    await inEachCase(async (name) => assert.ok(await phone.evaluate(targetsClearTitle), name));
  });
});

it('a challenge brings its game into view, also when it is opened on the page itself', async () => {
  const url = longPage(markupOf('blappy-fird', { id: 'other', share: '' }), markupOf('the-runner', { share: '' }));
  assert.ok(await (await visit(url + challengeOf('the-runner'))).evaluate(isInView));
  const page = await visit(url);
  await page.evaluate((hash) => (location.hash = hash), challengeOf('the-runner'));
  await until(page, isInView);
});

it('the page stays put for a plain address, a link to another game, and a game that does not share', async () => {
  for (const [share, hash] of [
    ['', ''],
    ['', challengeOf('blappy-fird')],
    ['', '#arcade=bb-tan'],
    [null, challengeOf('the-runner')],
  ]) {
    const page = await visit(longPage(markupOf('the-runner', { share })) + hash);
    assert.equal(await page.evaluate(() => scrollY), 0, hash);
  }
});

it('a visitor who has scrolled away keeps their place when the game moves, and after a reload', async () => {
  const page = await visit(longPage(markupOf('the-runner', { share: '' })) + challengeOf('the-runner'));
  await page.evaluate(() => (scrollTo(0, 0), document.body.append(game), (game.theme = 'night'), pilot.settle(game)));
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.reload();
  await settle(page);
  assert.equal(await page.evaluate(() => scrollY), 0);
});
