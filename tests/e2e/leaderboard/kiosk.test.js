/* global game, pilot -- in the page */
// A tablet that visitors share, in Chromium against the real server.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, useBoards } from '../../support/leaderboard.js';
import { until } from '../../support/hosts.js';

const world = useBoards(undefined);
const EMAIL = { name: 'email', type: 'email', required: true };
const TABLET = { viewport: { width: 600, height: 960 }, hasTouch: true, isMobile: true };
const PAD = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Runs in the page. Timers of ten seconds or more wait for `pass(ms)`, and wake locks are counted. */
function installTablet() {
  const { setTimeout, clearTimeout } = window;
  const timers = (window.longTimers = new Map());
  let [now, made] = [0, 0];
  window.setTimeout = (act, ms) =>
    ms >= 10_000 ? (timers.set(--made, { act, at: now + ms }), made) : setTimeout(act, ms);
  window.clearTimeout = (timer) => timers.delete(timer) || clearTimeout(timer);
  window.pass = (ms) => {
    for (const end = now + ms; now < end;) {
      now += 1000;
      for (const [timer, { act, at }] of timers) if (at <= now && timers.delete(timer)) act();
    }
  };
  window.locks = [];
  navigator.wakeLock.request = async () => {
    const lock = { released: false, release: async () => (lock.released = true) };
    window.locks.push(lock);
    return lock;
  };
}

async function visit(url) {
  const visitor = await world.visit(url, { device: TABLET, prepare: (page) => page.addInitScript(installTablet) });
  const { page } = visitor;
  return {
    ...visitor,
    pass: (ms) => page.evaluate((ms) => (window.pass(ms), game.updateComplete), ms),
    async play(score) {
      await visitor.play(score);
      await page.evaluate(() => pilot.frames(12, 100));
    },
    async enter(name, email) {
      await page.getByLabel('Your name').fill(name);
      await page.getByLabel('Your email address').fill(email);
      await page.keyboard.press('Enter');
    },
    async done() {
      await page.getByRole('button', { name: 'Done' }).last().press('Enter');
      await visitor.onScreen('menu');
    },
    /** Whether a text is nowhere on the page, nor in any input. */
    async lacks(text) {
      const values = await page.locator('input').evaluateAll((inputs) => inputs.map(({ value }) => value));
      assert.deepEqual([await page.getByText(text).count(), values.filter((value) => value.includes(text))], [0, []]);
    },
  };
}

async function campaign(id, config) {
  const board = await world.client.campaign(id, { game: 'blappy-fird', goal: 2, tries: 1, fields: [EMAIL], ...config });
  await board.addCoupons(['CODE-1', 'CODE-2']);
  return { ...board, url: `${world.origin}/play/${id}?view=kiosk` };
}

const onDevice = (gameAttributes = 'kiosk', boardAttributes = 'for="game"', children = '') => {
  const board = `<arcade-leaderboard ${boardAttributes}>${children}</arcade-leaderboard>`;
  const [inside, after] = boardAttributes.includes('slot') ? [board, ''] : ['', board];
  return world.page(`<blappy-fird id="game" ${gameAttributes}>${inside}</blappy-fird>${after}`);
};

const storedIn = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('arcade-elements'));
    return JSON.stringify(await result(database.transaction('saves').objectStore('saves').getAll()));
  });

test("after Done the next visitor has a try and a coupon of their own, and finds nothing of the last one's", async () => {
  const board = await campaign('fair', { terms: 'https://example.com/terms' });
  const tablet = await visit(board.url);
  const { page } = tablet;
  await tablet.play(2);
  await tablet.sees('example.com/terms');
  await page.locator('[name=email][autocomplete=off]').waitFor();
  assert.equal(await page.locator('a').count(), 0);
  await tablet.enter('Sam', 'sam@example.com');
  await tablet.sees('CODE-1');
  assert.equal(await page.locator('[part~=copy]').count(), 0);
  await assertAccessible(page);
  await tablet.done();
  await tablet.lacks('CODE-1');
  await tablet.sees('Tries left today: 1');
  await tablet.lacks('You are');

  await tablet.play(3);
  await tablet.lacks('sam@example.com');
  await tablet.enter('Sam', 'other@example.com');
  await tablet.sees('CODE-2');
  assert.deepEqual(await board.table(), [
    [1, 'Sam', 3],
    [2, 'Sam', 2],
  ]);
  await page.reload();
  await tablet.sees('Sam');
  await tablet.lacks('CODE-2');
  assert.doesNotMatch(await storedIn(page), /CODE|example\.com/);
});

test("the last visitor's row is nobody's own, even while the server is away", async () => {
  const tablet = await visit((await campaign('away')).url);
  await tablet.play(1);
  await tablet.enter('Sam', 'sam@example.com');
  await tablet.page.locator('[part~=own-row]').waitFor();
  await tablet.page.route('**/boards/**', (route) => route.abort());
  await tablet.done();
  await tablet.sees('cannot be reached');
  assert.equal(await tablet.page.locator('[part~=own-row]').count(), 0);
});

test('a board that was out of the page when the visit ended comes back without its coupon', async () => {
  const tablet = await visit((await campaign('moved')).url);
  await tablet.play(2);
  await tablet.enter('Sam', 'sam@example.com');
  await tablet.sees('CODE-1');
  await tablet.page
    .locator('arcade-leaderboard')
    .evaluate((board) => (board.remove(), game.endVisit(), game.after(board)));
  await tablet.sees('Tries left today: 1');
  await tablet.lacks('CODE-1');
});

test('half a minute with no touch clears a half-typed form, after a warning that a touch calls off', async () => {
  const board = await campaign('idle');
  const tablet = await visit(board.url);
  await tablet.play(2);
  await tablet.page.getByLabel('Your email address').fill('half@exa');
  await tablet.pass(29_000);
  await tablet.sees('Still there?');
  await tablet.page.keyboard.type('m');
  await tablet.pass(19_000);
  await tablet.lacks('Still there?');
  assert.equal(await tablet.page.getByLabel('Your email address').inputValue(), 'half@exam');
  await tablet.pass(11_000);
  await tablet.onScreen('menu');
  assert.equal(await tablet.page.locator('form, dialog').count(), 0);
  await tablet.play(2);
  await tablet.page.getByLabel('Your name').waitFor();
  await tablet.lacks('half@');
  assert.deepEqual(await board.table(), []);
});

for (const [when, reloads] of [
  ['once the network is back', false],
  ['after a reload', true],
]) {
  test(`the unsent score of a visitor who has left arrives ${when}, and its coupon is shown to nobody`, async () => {
    const board = await campaign(`unsent-${reloads}`);
    const tablet = await visit(board.url);
    const { page } = tablet;
    await page.route('**/scores', (route) => route.abort());
    await tablet.play(2);
    await tablet.enter('Ada', 'ada@example.com');
    await tablet.sees('will be sent later');
    await tablet.done();
    await tablet.lacks('will be sent later');
    if (reloads) await page.reload();
    await page.unroute('**/scores');
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await tablet.sees('Ada');
    assert.deepEqual(await tablet.entries(), [{ score: 2, rank: 1, coupon: undefined }]);
    await tablet.lacks('CODE-1');
    assert.doesNotMatch(await storedIn(page), /ada@/);
  });
}

test('an answer that comes after its visitor has left shows the next one no coupon', async () => {
  const board = await campaign('late');
  const tablet = await visit(board.url);
  const left = {};
  left.promise = new Promise((resolve) => (left.resolve = resolve));
  await tablet.page.route('**/scores', (route) => left.promise.then(() => route.continue()));
  await tablet.play(2);
  await Promise.all([tablet.page.waitForRequest('**/scores'), tablet.enter('Ada', 'ada@example.com')]);
  await tablet.pass(30_000);
  await tablet.onScreen('menu');
  left.resolve();
  await tablet.sees('Ada');
  await until(tablet.page, () => window.entries.length);
  assert.deepEqual(await tablet.entries(), [{ score: 2, rank: 1, coupon: undefined }]);
  await tablet.lacks('CODE-1');
});

test("on the device's board two visitors called Sam are two rows, and one who plays twice is one", async () => {
  const town = '<input slot="fields" name="town" aria-label="Town">';
  const tablet = await visit(onDevice('', 'for="game" kiosk', town));
  await tablet.play(1);
  await tablet.sign('Sam');
  await tablet.seesRows('1 Sam You 1');
  await tablet.play(3);
  await tablet.page.getByLabel('Your name').press('Enter');
  await tablet.seesRows('1 Sam You 3');
  await tablet.play(1);
  await tablet.page.getByLabel('Town').fill('Leeds');
  await tablet.pass(30_000);
  await tablet.play(2);
  await tablet.lacks('Leeds');
  assert.equal(await tablet.page.getByLabel('Your name').inputValue(), '');
  await tablet.sign('Sam');
  await tablet.seesRows('1 Sam 3', '2 Sam You 2');
});

test("a kiosk has no Reset, Share or Exit, forgets the page's prize, and keeps the screen awake with no frame or timer", async () => {
  const tablet = await visit(
    world.page('<blappy-fird id="game" kiosk share exit goal="1" prize-code="WIN10"></blappy-fird>'),
  );
  const { page } = tablet;
  const isIdle = () => page.evaluate(() => (pilot.frames(100, 100), !pilot.framesWanted() && !window.longTimers.size));
  await page.evaluate(() => game.loaded);
  assert.ok(await isIdle());
  await tablet.play(1);
  await tablet.sees('WIN10');
  await tablet.pass(20_000);
  await page.getByText('Still there?').tap();
  await page.getByText('Still there?').waitFor({ state: 'detached' });
  await tablet.press('Settings');
  await tablet.sees('Speed');
  await tablet.lacks('Reset');
  await tablet.press('Close');
  assert.equal(await page.locator('[part~=share], [part~=exit]').count(), 0);
  await page.getByRole('button', { name: 'Done' }).tap();
  await tablet.onScreen('menu');
  assert.equal(await page.locator('[part~=prize], [part~=done], [part~=daily]').count(), 0);
  assert.ok(await isIdle());

  await page.evaluate(() => (window.locks[0].release(), document.dispatchEvent(new Event('visibilitychange'))));
  await until(page, () => window.locks.length === 2);
  await page.evaluate(() => game.remove());
  await until(page, () => window.locks.every(({ released }) => released));
});

test("a tap that follows the one on Send does not press the board's Done, and one after a pause does", async () => {
  const tablet = await visit((await campaign('hurry', { fields: [] })).url);
  const tapAt = (name, time) =>
    tablet.page.locator(`arcade-leaderboard [part~=${name}]`).evaluate((button, value) => {
      const click = new MouseEvent('click', { detail: 1, bubbles: true, composed: true });
      button.dispatchEvent(Object.defineProperty(click, 'timeStamp', { value }));
      return game.screen;
    }, time);
  await tablet.play(2);
  await tablet.page.getByLabel('Your name').fill('Ada');
  await tapAt('send', 0);
  await tablet.sees('CODE-1');
  assert.deepEqual(
    [await tapAt('done', 1000), await tapAt('done', 2000), await tapAt('done', 4000)],
    ['over', 'over', 'menu'],
  );
});

test("a board that lies over the page's own prize has no Done", async () => {
  const tablet = await visit(onDevice('kiosk goal="1" prize-code="WIN10"'));
  const push = await playByGamepad(tablet);
  await push('a', 'start');
  await tablet.seesRows('1 A You 2');
  assert.equal(await tablet.page.locator('dialog [part~=done]').count(), 0);
});

/** Plugs a gamepad in, plays a run with no key or pointer that the page could hear, and waits for the letters. */
async function playByGamepad({ page, scoreUpTo, onScreen }) {
  await page.evaluate(() => {
    const pad = { index: 0, mapping: 'standard', axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({})) };
    navigator.getGamepads = () => [pad];
    dispatchEvent(new Event('gamepadconnected'));
    window.push = async (button) => {
      for (const pressed of [true, false]) {
        pad.buttons[button].pressed = pressed;
        pilot.frames();
        await game.updateComplete;
      }
    };
  });
  const push = async (...names) => {
    for (const name of names) await page.evaluate((button) => window.push(button), PAD[name]);
  };
  await page.evaluate(() => game.loaded.then(() => pilot.frames(20)));
  await push('a');
  await onScreen('ready');
  await scoreUpTo(2);
  // The pilot's keys stand in for the gamepad during the run.
  await page.evaluate(
    () => (game.dispatchEvent(new Event('game-start')), window.moves.lose(game), pilot.frames(7, 100)),
  );
  await page.locator('.letters button:focus').waitFor();
  await page.evaluate(() => pilot.frames(15, 100));
  return push;
}

for (const place of ['for="game"', 'slot="over"']) {
  test(`a name is entered with a gamepad alone, on a board with ${place}, and no press reaches the game`, async () => {
    const tablet = await visit(onDevice('kiosk', place));
    const push = await playByGamepad(tablet);
    await assertAccessible(tablet.page);
    await push('right', 'a', 'a', 'b', 'down', 'right', 'right', 'right', 'a');
    assert.equal(await tablet.page.getByLabel('Your name').inputValue(), 'Bo');
    await tablet.pass(29_000);
    await push('left');
    await tablet.pass(2000);
    await push('start');
    await tablet.seesRows('1 Bo You 2');
    await push('start');
    await tablet.page.locator('dialog[open]').waitFor();
    await push('b');
    await tablet.page.locator('dialog').waitFor({ state: 'detached' });
    assert.equal(await tablet.page.evaluate(() => game.screen), 'over');
    await push('a');
    await until(tablet.page, () => game.screen !== 'over');
  });
}

test("a gamepad fills in a server's whole form", async () => {
  const consent = { name: 'news', type: 'consent', label: 'Send me news' };
  const board = await campaign('pad', { fields: [{ name: 'size', type: 'select', options: ['S', 'M'] }, consent] });
  const tablet = await visit(board.url);
  const push = await playByGamepad(tablet);
  await push('a', 'up', 'down', 'a', 'a', 'down', 'a', 'start');
  await tablet.sees('CODE-1');
  const [{ name, size, news }] = await board.exported();
  assert.deepEqual({ name, size, news }, { name: 'A', size: 'M', news: 'yes' });
});
