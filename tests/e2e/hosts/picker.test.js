/* global game, heard, picker, pilot -- in the page */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { GAMES } from '../../../src/games/list.ts';
import { PAD } from '../../../src/input/controls.ts';
import { documentOf, markupOf, scriptTag, TOUCH, until, useHosts } from '../../support/hosts.js';
import { assertAccessible } from '../../support/leaderboard.js';
import { holdScript, scriptsAskedBy } from '../../support/scripts.js';
import { fingersOn } from '../../support/touch.js';

const hosts = useHosts();
const pickerWith = (attributes = '', children = '') =>
  `<arcade-picker id="picker" ${attributes}>${children}</arcade-picker>`;
const RED = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><path fill="red" d="M0 0h4v4H0z"/></svg>')}`;

async function open(body = pickerWith(), { head = scriptTag('arcade-picker'), ...options } = {}) {
  const page = await hosts.newPage(options);
  page.asked = scriptsAskedBy(page, 'arcade-picker.js');
  await page.goto(hosts.site.add(documentOf(`<main><h1>Games</h1>${body}</main>`, head)));
  await page.evaluate(() => pilot.layout());
  return page;
}

const tile = (page, tag) => page.locator(`[part=tile][data-game=${tag}]`);
const back = (page) => page.locator('[part~=back]');
const tilesOf = (page) => page.locator('[part=tile]').evaluateAll((all) => all.map(({ dataset }) => dataset.game));
const focusedTile = (page) => page.evaluate(() => picker.shadowRoot.activeElement?.dataset.game);

async function shown(page, tag) {
  await page.locator(`${tag} [part~=frame]`).waitFor();
  await page.locator(tag).evaluate((element) => pilot.settle((window.game = element)));
}

async function pick(page, tag) {
  await tile(page, tag).click();
  await shown(page, tag);
}

/** The share of a tile's picture that has a colour, given as red, green and blue. */
function shareOf(page, tag, color) {
  return tile(page, tag).evaluate((element, color) => {
    const canvas = element.querySelector('canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let i = 0; i < data.length; i += 4) if (color.every((value, channel) => data[i + channel] === value)) count++;
    return count / (data.length / 4);
  }, color);
}

describe('the tiles', () => {
  it('offer every game, fetch none, run no frame and pass axe', async () => {
    const page = await open();
    assert.deepEqual(await tilesOf(page), Object.keys(GAMES));
    assert.deepEqual(page.asked, []);
    assert.equal(await page.evaluate(() => pilot.framesWanted()), 0);
    await assertAccessible(page);
  });

  it('are one for each child, but none for a hidden one', async () => {
    const page = await open(
      pickerWith('', '<bb-tan></bb-tan><bb-tan balls="9"></bb-tan><the-runner hidden></the-runner>'),
    );
    assert.deepEqual(await tilesOf(page), ['bb-tan', 'bb-tan']);
    await page.locator('[part=tile]').last().click();
    await page.locator('[balls] [part~=play]').waitFor();
  });

  it('follow `games`, and a bad list is reported and gives them all', async () => {
    const page = await open(pickerWith('games="Earth Chase, bb-tan"'));
    assert.deepEqual(await tilesOf(page), ['earth-chase', 'bb-tan']);
    await page.evaluate(() => (picker.games = 'pong'));
    assert.deepEqual(await tilesOf(page), Object.keys(GAMES));
    assert.match((await page.evaluate(() => heard))[0].message, /games takes .*, not "pong"/);
  });

  for (const [width, height] of [
    [280, 600],
    [667, 320],
    [1280, 800],
  ]) {
    it(`all lie within the picker, and a game moves nothing, at ${width} by ${height}`, async () => {
      const page = await open(undefined, { device: { viewport: { width, height } } });
      const size = () => page.evaluate(() => [picker.offsetWidth, picker.offsetHeight, document.body.offsetHeight]);
      const before = await size();
      const overflow = await page.locator('.tiles').evaluate((tiles) => tiles.scrollHeight - tiles.clientHeight);
      assert.equal(overflow, 0);
      await pick(page, 'bb-tan');
      assert.deepEqual(await size(), before);
      await assertAccessible(page);
    });
  }

  it("show the visitor's best and streak after a game, and on the next visit with no game fetched", async () => {
    const page = await open();
    await pick(page, 'blappy-fird');
    await page.locator('[part~=daily]').click();
    const score = await page.evaluate(() => pilot.finish(game).then(() => game.score));
    await back(page).click();
    const standing = page.getByRole('button', { name: `Blappy Fird Best ${score} Streak 1`, exact: true });
    await standing.waitFor();
    await page.reload();
    await standing.waitFor();
    assert.deepEqual(page.asked, ['blappy-fird.js']);
  });

  it('touch no storage under storage="none", and still show a best of this visit', async () => {
    const page = await open(pickerWith('storage="none"', '<earth-chase></earth-chase>'), {
      head: scriptTag('arcade-picker') + scriptTag('arcade'),
    });
    await pick(page, 'earth-chase');
    await page.evaluate(() => pilot.finish(game));
    await back(page).click();
    await page.locator('[part=best]', { hasText: /0:\d\d\.\d/ }).waitFor();
    assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
  });

  it("take the picker's colours, and a child's own colours, title and pictures", async () => {
    const children = `<bb-tan heading="<b>Sweets" style="--arcade-sky: lime"></bb-tan><the-runner player-src="${RED}"></the-runner>`;
    const page = await open(pickerWith('games="earth-chase" style="--arcade-sky: blue"', children));
    assert.deepEqual(await tilesOf(page), ['earth-chase', 'bb-tan', 'the-runner']);
    await page.getByRole('button', { name: '<b>Sweets' }).waitFor();
    assert.ok((await shareOf(page, 'bb-tan', [0, 255, 0])) > 0.05);
    assert.ok((await shareOf(page, 'the-runner', [0, 0, 255])) > 0.05);
    assert.ok((await shareOf(page, 'the-runner', [255, 0, 0])) > 0.05);
  });
});

describe('a picked game', () => {
  it('is the only one fetched, in the language, with the look and the focus', async () => {
    const page = await open(
      `<div lang="de">${pickerWith('theme="night" muted save-key="shop" style="--arcade-accent: red"')}</div>`,
    );
    await pick(page, 'the-runner');
    assert.deepEqual(page.asked, ['the-runner.de.js']);
    const play = page.locator('the-runner [part~=play]', { hasText: 'Spielen' });
    assert.equal(await play.evaluate((button) => getComputedStyle(button).backgroundColor), 'rgb(255, 0, 0)');
    assert.deepEqual(await page.evaluate(() => [game.theme, game.muted, game.saveKey]), ['night', true, 'shop']);
    await page.keyboard.press('Space');
    assert.equal(await page.evaluate(() => game.screen), 'playing');
    await page.evaluate(() => Object.assign(picker, { theme: 'auto', lang: 'fr' }));
    await page.locator('the-runner').locator('[lang=fr]').waitFor();
    assert.equal(await page.evaluate(() => game.theme), 'auto');
  });

  it("is the page's own child, with its own attributes and its leaderboard", async () => {
    const child = markupOf('bb-tan', { theme: 'mono' }, '<arcade-leaderboard slot="over"></arcade-leaderboard>');
    const page = await open(pickerWith('theme="night" difficulty="hard"', `<p></p>${child}<br>`));
    assert.deepEqual(await tilesOf(page), ['bb-tan']);
    await pick(page, 'bb-tan');
    assert.deepEqual(page.asked, ['arcade-leaderboard.js', 'bb-tan.js']);
    assert.deepEqual(await page.evaluate(() => [game.id, game.theme, game.difficulty]), ['game', 'mono', 'hard']);
    await page.evaluate(() => game.remove());
    await tile(page, 'the-runner').waitFor();
  });

  it('is brought into view', async () => {
    const page = await open(`<div style="height: 300px"></div>${pickerWith()}<div style="height: 900px"></div>`, {
      device: TOUCH,
    });
    await pick(page, 'blappy-fird');
    const { top, bottom } = await page.evaluate(() => picker.getBoundingClientRect().toJSON());
    assert.ok(top >= 0 && Math.floor(bottom) <= TOUCH.viewport.height, `${top} to ${bottom}`);
  });

  it('keeps its run, paused, while the visitor looks at the others', async () => {
    const page = await open();
    await page.evaluate(() =>
      addEventListener('picker-change', ({ detail }) => (window.picks ??= []).push(detail.game)),
    );
    await pick(page, 'the-runner');
    const tick = await page.evaluate(() => (pilot.begin(game), pilot.frames(20), pilot.runOf(game).tick));
    await back(page).click();
    await pick(page, 'bb-tan');
    await back(page).click();
    await pick(page, 'the-runner');
    assert.deepEqual(await page.evaluate(() => [game.screen, pilot.runOf(game).tick]), ['paused', tick]);
    assert.deepEqual(await page.evaluate(() => window.picks), ['the-runner', null, 'bb-tan', null, 'the-runner']);
  });

  it('does not come up after the visitor has gone back, or picked another, while it loaded', async () => {
    const page = await open();
    const release = await holdScript(page, 'bb-tan.js');
    await tile(page, 'bb-tan').click();
    await page.getByText('Loading…').waitFor();
    await back(page).click();
    await pick(page, 'the-runner');
    release();
    await until(page, () => !!customElements.get('bb-tan'));
    assert.deepEqual(
      [await page.locator('bb-tan').isVisible(), await page.locator('the-runner').isVisible()],
      [false, true],
    );
  });

  it('says so if its script fails, and tries again', async () => {
    const page = await open();
    await page.route('**/bb-tan.js', (route) => route.abort(), { times: 1 });
    await tile(page, 'bb-tan').click();
    await page.getByText('The game could not be loaded.').waitFor();
    assert.deepEqual(await page.evaluate(() => heard.map(({ game, code }) => [game, code])), [['bb-tan', 'script']]);
    await page.keyboard.press('Enter');
    await shown(page, 'bb-tan');
  });

  it('is not taken for a child of the page in a copy of the picker', async () => {
    const page = await open();
    await pick(page, 'bb-tan');
    await page.evaluate(() => picker.replaceWith(picker.cloneNode(true)));
    assert.deepEqual(await tilesOf(page), Object.keys(GAMES));
    await pick(page, 'bb-tan');
  });
});

describe('the way there and back', () => {
  it('is by arrows, Enter and Escape, none of which the page hears', async () => {
    const page = await open(undefined, { device: { viewport: { width: 1000, height: 800 } } });
    await page.keyboard.press('Tab');
    await page.evaluate(() => addEventListener('keydown', ({ key }) => heard.push(key)));
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
    await page.keyboard.press('Enter');
    await shown(page, 'earth-chase');
    await page.keyboard.press('Escape');
    await tile(page, 'earth-chase').waitFor();
    assert.equal(await focusedTile(page), 'earth-chase');
    assert.deepEqual(await page.evaluate(() => heard), []);
    await page.keyboard.press('Escape');
    assert.deepEqual(await page.evaluate(() => heard), ['Escape']);
  });

  it('is not by the Escape that pauses a run', async () => {
    const page = await open();
    await pick(page, 'the-runner');
    await page.keyboard.press('Space');
    await page.keyboard.press('Escape');
    assert.equal(await page.evaluate(() => game.screen), 'paused');
    await page.locator('the-runner [part~=exit]').click();
    await tile(page, 'the-runner').waitFor();
  });

  it('is by gamepad alone', async () => {
    const page = await open(pickerWith('autofocus'));
    await page.evaluate(() => {
      window.pad = { index: 0, mapping: 'standard', axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({})) };
      navigator.getGamepads = () => [window.pad];
      dispatchEvent(new Event('gamepadconnected'));
    });
    const push = (name) =>
      page.evaluate((button) => {
        pilot.frames(30);
        for (const pressed of [true, false]) {
          window.pad.buttons[button].pressed = pressed;
          pilot.frames();
        }
      }, PAD[name]);
    await push('right');
    await push('a');
    await shown(page, 'the-runner');
    assert.equal(await page.evaluate(() => (pilot.frames(30), game.screen)), 'menu');
    await push('b');
    await tile(page, 'the-runner').waitFor();
    assert.equal(await focusedTile(page), 'the-runner');
    await push('a');
    await shown(page, 'the-runner');
    for (const name of ['a', 'start']) await push(name);
    assert.equal(await page.evaluate(() => game.screen), 'paused');
    for (let presses = 0; !(await page.locator('[part~=exit]:focus').count()); presses++) {
      assert.ok(presses < 12);
      await push('right');
    }
    await push('a');
    await tile(page, 'the-runner').waitFor();
  });

  it('does nothing more for a double tap than for one', async () => {
    const page = await open(undefined, { device: TOUCH, head: scriptTag('arcade-picker') + scriptTag('arcade') });
    const fingers = await fingersOn(page);
    await pick(page, 'earth-chase');
    const { x, y } = await page.locator('[part~=exit]').boundingBox();
    await page.evaluate(() =>
      addEventListener('picker-change', ({ detail }) => (window.picks ??= []).push(detail.game)),
    );
    await fingers.tapAt([x + 20, y + 20], [5000, 5100, 10_000, 10_100]);
    assert.deepEqual(await page.evaluate(() => window.picks), [null, 'earth-chase']);
  });

  it("ends a kiosk's visit, as the end of a visit leads back", async () => {
    const page = await open(pickerWith('', markupOf('blappy-fird', { kiosk: '' })));
    await page.evaluate(() => addEventListener('game-visit-end', () => (window.visits = (window.visits ?? 0) + 1)));
    for (const leave of [() => back(page).click(), () => page.locator('[part~=done]').click()]) {
      await pick(page, 'blappy-fird');
      await page.evaluate(() => pilot.finish(game).then(() => pilot.frames(20, 100)));
      await until(page, () => (pilot.frames(5, 100), !pilot.part(game, 'done').disabled));
      await leave();
      await tile(page, 'blappy-fird').waitFor();
      assert.deepEqual(await page.evaluate(() => [game.screen, game.best]), ['menu', 0]);
    }
    assert.equal(await page.evaluate(() => window.visits), 2);
  });
});
