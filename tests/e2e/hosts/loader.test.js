/* global game, heard, pilot, violations -- in the page */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { TAGS } from '../../../scripts/games.js';
import {
  builtScript,
  documentOf,
  markupOf,
  playThrough,
  scriptTag,
  settle,
  until,
  useHosts,
} from '../../support/hosts.js';
import { holdScript, scriptsAskedBy } from '../../support/scripts.js';

const hosts = useHosts();
const LOADER = scriptTag('arcade-loader');
const gap = (screens) => `<div style="height: ${screens * 100}vh"></div>`;
const BOARD = '<arcade-leaderboard id="board" for="game"></arcade-leaderboard>';

/** `page.asked` lists the scripts that the page has asked for, but for the loader itself. */
async function open(body, { head = LOADER, headers, prepare, ...options } = {}) {
  const page = await hosts.newPage(options);
  page.asked = scriptsAskedBy(page, 'arcade-loader.js');
  await prepare?.(page);
  await page.goto(hosts.site.add(documentOf(body, head), headers), { waitUntil: 'domcontentloaded' });
  await page.evaluate(() => pilot.layout());
  return page;
}

const add = (page, markup) => page.evaluate((markup) => document.body.insertAdjacentHTML('afterbegin', markup), markup);
const scriptErrors = (page) => page.evaluate(() => heard.filter(({ code }) => code === 'script'));

describe('when it fetches', () => {
  it('fetches nothing for games far below, and then only the one that comes within a screen', async () => {
    const page = await open(gap(3) + markupOf('bb-tan') + gap(3) + TAGS.map((tag) => `<${tag}></${tag}>`).join(''));
    await page.evaluate(() => (scrollTo(0, 0.9 * innerHeight), pilot.layout()));
    assert.deepEqual(page.asked, []);
    await page.evaluate(() => scrollTo(0, 1.1 * innerHeight));
    await settle(page);
    assert.ok(await page.evaluate(() => game.getBoundingClientRect().top > 1.5 * innerHeight));
    await playThrough(page);
    assert.deepEqual(page.asked, ['bb-tan.js']);
  });

  it('counts that screen within a box that scrolls, too', async () => {
    const page = await open(`<main style="height: 90vh; overflow: auto">${gap(3)}${markupOf('bb-tan')}</main>`);
    assert.deepEqual(page.asked, []);
    await page.evaluate(() => document.querySelector('main').scrollTo(0, 1.5 * innerHeight));
    await settle(page);
  });

  it('waits for a hidden game to be shown', async () => {
    const page = await open(`<dialog>${markupOf('bb-tan')}</dialog><the-runner hidden></the-runner>`);
    assert.deepEqual(page.asked, []);
    await page.evaluate(() => document.querySelector('dialog').showModal());
    await settle(page);
    assert.deepEqual(page.asked, ['bb-tan.js']);
  });

  it('lets Tab reach a game that is far away, which then plays by keyboard', async () => {
    const page = await open(`<a href="#">Before</a>${gap(5)}${markupOf('bb-tan')}${gap(5)}<a href="#">After</a>`);
    for (const key of ['Tab', 'Tab']) await page.keyboard.press(key);
    await settle(page);
    await page.keyboard.press('Space');
    assert.equal(await page.evaluate(() => game.screen), 'playing');
  });

  it("starts no picker's child before it has the picker's storage", async () => {
    const picker = '<arcade-picker storage="none"><bb-tan id="child"></bb-tan></arcade-picker>';
    const page = await open(markupOf('bb-tan', { storage: 'none' }) + gap(5) + picker);
    await settle(page);
    assert.deepEqual(await page.evaluate(() => window.child.loaded.then(() => indexedDB.databases())), []);
  });

  it('does not wait for a game that a form requires', async () => {
    const page = await open(`<form>${gap(5)}${markupOf('bb-tan', { required: '' })}</form>`);
    await settle(page);
    assert.equal(await page.evaluate(() => document.forms[0].checkValidity()), false);
  });

  it('finds tags that come later, in shadow trees too, and keeps their room there', async () => {
    const page = await open('<late-card></late-card>');
    await add(page, `<div><section>${markupOf('bb-tan')}</section></div>`);
    await settle(page);
    const release = await holdScript(page, 'the-runner.js');
    await page.evaluate(() => {
      class Card extends HTMLElement {
        root = this.attachShadow({ mode: 'open' });
      }
      customElements.define('late-card', Card);
    });
    await page.evaluate(() => (document.querySelector('late-card').root.innerHTML = '<the-runner></the-runner>'));
    const height = (await page.locator('the-runner').boundingBox()).height;
    release();
    await page.locator('the-runner [part~=play]').waitFor();
    assert.equal((await page.locator('the-runner').boundingBox()).height, height);
  });

  it('asks once for two games of a kind, with a second loader too, and not at all for a tag that is defined', async () => {
    const head = scriptTag('the-runner') + LOADER + LOADER;
    const page = await open(`${markupOf('bb-tan')}<bb-tan></bb-tan><the-runner></the-runner>`, { head });
    await settle(page);
    assert.deepEqual(page.asked, ['the-runner.js', 'bb-tan.js']);
  });

  it("fetches a tag's language, and another when the page changes to it", async () => {
    const page = await open(`<div lang="PT_br">${markupOf('bb-tan')}</div><the-runner lang="fi"></the-runner>`);
    await page.locator('bb-tan [part~=play]', { hasText: 'Jogar' }).waitFor();
    await page.evaluate(() => (game.parentElement.lang = 'de'));
    await page.locator('bb-tan [part~=play]', { hasText: 'Spielen' }).waitFor();
    assert.deepEqual(page.asked, ['bb-tan.pt.js', 'the-runner.js', 'bb-tan.de.js']);
  });

  it("fetches the picker, but none of the picker's children", async () => {
    const page = await open('<arcade-picker lang="de"><bb-tan autofocus></bb-tan></arcade-picker>');
    await page.getByText('Wähle ein Spiel').waitFor();
    await page.evaluate(() => pilot.layout());
    assert.deepEqual(page.asked, ['arcade-picker.js']);
    await page.getByRole('button', { name: 'BB Tan' }).click();
    await page.locator('bb-tan [part~=play]').waitFor();
    assert.deepEqual(page.asked, ['arcade-picker.js', 'bb-tan.de.js']);
  });
});

describe('where it fetches from', () => {
  it('passes its own query on, as a module too', async () => {
    const page = await open(markupOf('bb-tan'), {
      head: '<script type="module" src="/dist/cdn/arcade-loader.js?v=7"></script>',
    });
    await settle(page);
    assert.equal(
      await page.evaluate(() => [...document.scripts].at(-1).src),
      `${hosts.site.origin}/dist/cdn/bb-tan.js?v=7`,
    );
  });

  it('follows `script` once it has been moved, but not to another site', async () => {
    const head = `<script>${builtScript('arcade-loader')}</script>`;
    const elsewhere = '<the-runner script="https://elsewhere.test/arcade-loader.js"></the-runner>';
    const page = await open(`<div script="/dist/cdn/arcade-loader.js">${markupOf('bb-tan')}</div>${elsewhere}`, {
      head,
    });
    await settle(page);
    await until(page, () => heard.length);
    assert.equal((await scriptErrors(page))[0].message, `${hosts.site.origin}/the-runner.js failed to load.`);
  });
});

describe('the room', () => {
  const tags = [...TAGS, 'arcade-picker', 'arcade-leaderboard'];
  const boxes = (page) =>
    page.locator(`body > :is(${tags})`).evaluateAll((all) => all.map((each) => [each.offsetWidth, each.offsetHeight]));

  for (const [width, height] of [
    [360, 640],
    [667, 320],
    [1280, 800],
  ]) {
    it(`is that of each tag, at ${width} by ${height}`, async () => {
      const body = tags.map((tag) => `<${tag}><p slot="goal">A prize</p></${tag}>`).join('');
      const page = await open(gap(3) + body, { device: { viewport: { width, height } } });
      const kept = await boxes(page);
      assert.equal(await page.locator('bb-tan p').isVisible(), false);
      for (const name of ['arcade', 'arcade-picker', 'arcade-leaderboard'])
        await page.addScriptTag({ url: `/dist/cdn/${name}.js` });
      await page.locator('arcade-leaderboard').scrollIntoViewIfNeeded();
      await page.getByText('No scores yet.').waitFor();
      assert.deepEqual(await boxes(page), kept);
    });
  }

  it("gives way to the page's own size", async () => {
    const page = await open(`<style>bb-tan { width: 300px; height: 400px }</style>${gap(3)}<bb-tan></bb-tan>`);
    assert.deepEqual(await boxes(page), [[300, 400]]);
  });
});

describe('a leaderboard', () => {
  for (const [place, body] of Object.entries({
    'far below its game': markupOf('bb-tan') + gap(5) + BOARD,
    "in its game's over slot": markupOf(
      'bb-tan',
      {},
      '<div slot="over"><arcade-leaderboard></arcade-leaderboard></div>',
    ),
  })) {
    it(`runs before its game, ${place}`, async () => {
      let release;
      const page = await open(body, {
        prepare: async (page) => (release = await holdScript(page, 'arcade-leaderboard.js')),
      });
      await until(page, () => performance.getEntriesByType('resource').some(({ name }) => name.endsWith('/bb-tan.js')));
      await page.evaluate(() => pilot.layout());
      assert.equal(await page.evaluate(() => game.screen), undefined);
      release();
      await settle(page);
    });
  }

  async function startBeforeBoard() {
    const page = await open(markupOf('bb-tan'));
    await settle(page);
    const release = await holdScript(page, 'arcade-leaderboard.js');
    await add(page, BOARD);
    await page.evaluate(() => {
      window.asks = [];
      document.addEventListener('game-before-start', (event) => {
        window.asks.push(!!customElements.get('arcade-leaderboard'));
        if (window.refuses) event.preventDefault();
        else event.detail.waitUntil(Promise.resolve({ seed: 'dealt' }));
      });
    });
    await page.locator('#game [part~=play]').click();
    await page.getByText('One moment').first().waitFor();
    return [page, release];
  }

  it('that comes after its game holds a run until it can hear of it, and the page is asked once', async () => {
    const [page, release] = await startBeforeBoard();
    release();
    await until(page, () => game.screen === 'playing');
    assert.deepEqual(await page.evaluate(() => [window.asks, pilot.runOf(game).seed]), [[true], 'dealt']);
  });

  it('lets the page refuse the run that it held', async () => {
    const [page, release] = await startBeforeBoard();
    await page.evaluate(() => (window.refuses = true));
    release();
    await page.locator('#game [part~=notice]').waitFor({ state: 'hidden' });
    assert.deepEqual(await page.evaluate(() => [window.asks, game.screen]), [[true], 'menu']);
  });

  it('that fails leaves the game to be played', async () => {
    const page = await open(markupOf('bb-tan') + BOARD, {
      prepare: (page) => page.route('**/arcade-leaderboard.js', (route) => route.abort()),
    });
    await settle(page);
    await page.locator('#game [part~=play]').click();
    await until(page, () => game.screen === 'playing');
    assert.equal((await scriptErrors(page))[0].game, 'arcade-leaderboard');
  });
});

describe('a script that fails', () => {
  for (const [failure, answer] of Object.entries({
    'does not come': (route) => route.abort(),
    'defines nothing': (route) => route.fulfill({ contentType: 'text/javascript', body: '' }),
  })) {
    it(`is reported once if it ${failure}, and a tap fetches it again`, async () => {
      const warnings = [];
      const prepare = (page) => {
        page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
        return page.route('**/bb-tan.js', answer);
      };
      const page = await open(markupOf('bb-tan'), { prepare });
      await until(page, () => heard.length);
      const message = `${hosts.site.origin}/dist/cdn/bb-tan.js failed to load.`;
      assert.deepEqual(await scriptErrors(page), [{ type: 'game-error', game: 'bb-tan', code: 'script', message }]);
      assert.deepEqual(warnings, [`<bb-tan> ${message}`]);
      assert.match(await page.evaluate(() => getComputedStyle(game, '::after').content), /Failed to load/);
      await page.unrouteAll();
      await page.locator('#game').click();
      await settle(page);
    });
  }

  it('is fetched again when the connection is back', async () => {
    const page = await open('');
    await page.context().setOffline(true);
    await add(page, markupOf('bb-tan'));
    await until(page, () => heard.length);
    await page.context().setOffline(false);
    await settle(page);
  });
});

describe('a strict page', () => {
  const TYPES = "require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'";
  for (const policy of [
    `default-src 'self'; ${TYPES}`,
    `default-src 'none'; img-src 'self'; script-src 'nonce-abc'; ${TYPES}`,
  ]) {
    it(`has no violation under ${policy}`, async () => {
      const page = await open(`${markupOf('bb-tan')}${BOARD}<arcade-picker></arcade-picker>`, {
        head: scriptTag('arcade-loader', 'nonce="abc" defer'),
        headers: { 'content-security-policy': policy },
      });
      await settle(page);
      await playThrough(page);
      await page
        .locator('#board')
        .getByRole('button', { name: 'Close' })
        .or(page.locator('#board form'))
        .first()
        .waitFor();
      await page.keyboard.press('Escape');
      await page.locator('arcade-picker').scrollIntoViewIfNeeded();
      await page.getByRole('button', { name: 'The Runner' }).click();
      await page.locator('the-runner [part~=play]').waitFor();
      assert.deepEqual(await page.evaluate(() => violations), []);
    });
  }
});
