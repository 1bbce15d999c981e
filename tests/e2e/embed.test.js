import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { ROOT, TAGS } from '../../scripts/games.js';
import { loseOneRun } from '../support/lose.js';
import { DESKTOP, launchChromium, startSite } from '../support/site.js';

let host;
let games;
let browser;
before(async () => ([host, games, browser] = await Promise.all([startSite(), startSite(), launchChromium()])));
after(async () => {
  await browser.close();
  host.close();
  games.close();
});

/** A page of one origin that frames embed.html from another, and keeps the messages that it hears. */
async function frame(t, query, { more = '', path = 'dist/cdn/embed.html' } = {}) {
  const page = await browser.newPage(DESKTOP);
  t.after(() => page.close());
  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname.split('/').at(-1)));
  const url = `${games.origin}/${path}?${typeof query === 'string' ? query : new URLSearchParams(query)}`;
  await page.goto(
    host.add(`<!doctype html><link rel="icon" href="data:,">
      <script>var heard = []; onmessage = ({ data }) => heard.push(data)</script>
      <iframe src="${url.replaceAll('&', '&amp;')}" width="600" height="400" ${more}></iframe>`),
  );
  const hear = async (type) =>
    (await page.waitForFunction((type) => window.heard.find((data) => data.type === type), type)).jsonValue();
  return { inner: page.frames()[1], hear, asked };
}

const attributesOf = (element) => Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));

test('a game plays in a sandboxed frame, and its events reach the parent', async (t) => {
  const { inner, hear } = await frame(t, { game: 'the-runner', seed: 'abc' }, { more: 'sandbox="allow-scripts"' });
  const detail = await loseOneRun(inner);
  const source = 'arcade-elements';
  assert.deepEqual(await hear('game-start'), {
    source,
    type: 'game-start',
    detail: { game: 'the-runner', seed: 'abc' },
  });
  assert.deepEqual(await hear('game-over'), { source, type: 'game-over', detail });
});

test('`games` gives an arcade, whose events and those of its games reach the parent', async (t) => {
  const { inner, hear, asked } = await frame(t, { games: 'bb-tan,the-runner', lang: 'de', '--arcade-accent': 'f00' });
  await inner.getByRole('button', { name: 'The Runner' }).click();
  assert.deepEqual((await hear('picker-change')).detail, { game: 'the-runner' });
  await inner.locator('[part~=play]', { hasText: 'Spielen' }).click();
  assert.equal((await hear('game-start')).detail.game, 'the-runner');
  assert.deepEqual(asked.slice(-2), ['arcade-picker.js', 'the-runner.de.js']);
});

for (const tag of TAGS) {
  test(`${tag} fills the frame, with nothing to scroll`, async (t) => {
    const { inner, asked } = await frame(t, { game: tag });
    await inner.locator('[part~=play]').waitFor();
    const sizes = await inner.locator(tag).evaluate(({ offsetWidth, offsetHeight, ownerDocument }) => {
      const { scrollWidth, scrollHeight } = ownerDocument.documentElement;
      return [offsetWidth, offsetHeight, scrollWidth, scrollHeight];
    });
    assert.deepEqual(sizes, [600, 400, 600, 400]);
    assert.deepEqual(asked.slice(1), ['embed.html', 'embed.js', `${tag}.js`]);
  });
}

test("only the game's own attributes and CSS properties are taken", async (t) => {
  const taken = { difficulty: 'hard', muted: '', heading: '<b>Tom & Jo</b>', balls: '3' };
  const others = { onfocus: 'window.ran=1', style: 'color:red', id: 'a', ghost: 'best', '--other': 'red' };
  const styles = { '--arcade-sky': '123456', '--arcade-radius': '2px', '--arcade-ink': 'var(--a) url(a.png)' };
  const { inner, hear } = await frame(t, { game: 'bb-tan', ...taken, ...others, ...styles });
  const { style, ...attributes } = await inner.locator('bb-tan').evaluate(attributesOf);
  // The element gives itself the last.
  assert.deepEqual(attributes, { ...taken, tabindex: '0' });
  assert.deepEqual(style.match(/(color|--)[^;]*/g), ['--arcade-sky: #123456', '--arcade-radius: 2px']);
  assert.match((await hear('game-error')).detail.message, /^--arcade-ink takes a CSS color/);
});

test('a URL as an editor mangles it reads as meant, and its language picks the script', async (t) => {
  const { inner, asked } = await frame(t, 'Game=Blappy-Fird%20&amp;LANG=pt_BR&amp;theme=Night');
  await inner.getByRole('button', { name: 'Jogar' }).waitFor();
  assert.equal(await inner.locator('blappy-fird').evaluate(({ theme }) => theme), 'night');
  assert.equal(asked.at(-1), 'blappy-fird.pt.js');
});

test('the fragment wins over the query, has room for a picture, and is read again when it changes', async (t) => {
  const picture = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>${' '.repeat(30_000)}`;
  const fragment = new URLSearchParams({ heading: 'Süßes', 'player-src': picture });
  const { inner } = await frame(t, `game=bb-tan&heading=Old&balls=3#${fragment}`);
  const { balls, 'player-src': given } = await inner.locator('bb-tan').evaluate(attributesOf);
  assert.deepEqual([await inner.title(), balls, given], ['Süßes', '3', picture]);
  await inner.evaluate(() => (location.hash = 'heading=New'));
  await inner.locator('[heading=New]').waitFor();
});

test("mono is light on a dark page, by the frame's colour scheme or by name", async (t) => {
  for (const [query, more, color] of [
    ['', '', 'rgb(0, 0, 0)'],
    ['', 'style="color-scheme: dark"', 'rgb(255, 255, 255)'],
    ['#color-scheme=Dark', '', 'rgb(255, 255, 255)'],
  ]) {
    const { inner } = await frame(t, `game=bb-tan&theme=mono${query}`, { more });
    await inner.page().emulateMedia({ colorScheme: null });
    await inner.waitForFunction((color) => getComputedStyle(document.querySelector('bb-tan')).color === color, color);
  }
});

test('an unknown game or language never names a file', async (t) => {
  for (const query of ['', 'game=constructor', 'game=../other', 'game=%3Cb%3E']) {
    const { inner, hear, asked } = await frame(t, query);
    const { message } = (await hear('game-error')).detail;
    assert.match(message, /^game takes .*blappy-fird/);
    assert.equal(await inner.locator('body').textContent(), message);
    assert.equal(asked.at(-1), 'embed.js');
  }
  const { inner, asked } = await frame(t, 'game=bb-tan&lang=/../other');
  await inner.getByRole('button', { name: 'Play' }).waitFor();
  assert.equal(asked.at(-1), 'bb-tan.js');
});

test("it works under default-src 'self', and names a script that was not uploaded", async (t) => {
  const headers = { 'content-security-policy': "default-src 'self'" };
  for (const file of ['embed.html', 'embed.js', 'bb-tan.js'])
    games.add(readFileSync(join(ROOT, 'dist/cdn', file)), headers, file);
  const { inner } = await frame(t, { game: 'bb-tan' }, { path: 'embed.html' });
  await inner.locator('[part~=play]').waitFor();
  assert.equal(await inner.locator('bb-tan').evaluate(({ offsetHeight }) => offsetHeight), 400);

  const { hear } = await frame(t, { game: 'the-runner' }, { path: 'embed.html' });
  assert.match((await hear('game-error')).detail.message, /\/the-runner\.js failed to load/);
});
