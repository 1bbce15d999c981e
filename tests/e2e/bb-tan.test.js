import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { Run } from '../../src/engine/run.ts';
import { bbTanRules } from '../../src/games/bb-tan/rules.ts';
import { shoot } from '../support/bb-tan.js';
import { DESKTOP, gamePage, launchChromium, PHONE, startSite } from '../support/site.js';

const MARKUP = '<bb-tan seed="left" balls="12" muted></bb-tan>';

describe('the built <bb-tan>', () => {
  let site, browser, url;
  before(async () => {
    [site, browser] = await Promise.all([startSite(), launchChromium()]);
    url = site.add(gamePage('bb-tan', MARKUP));
  });
  after(async () => {
    await browser.close();
    site.close();
  });

  /** Opens the page, where `game`, `state()`, `errors` and `stored()` then are. */
  async function open(context) {
    const page = await context.newPage();
    await page.addInitScript(() => {
      window.errors = [];
      addEventListener('game-error', ({ detail }) => window.errors.push(detail.code));
    });
    await page.goto(url);
    await page.evaluate(async () => {
      const game = (window.game = document.querySelector('bb-tan'));
      window.state = () => game[Symbol.for('arcade-elements.run')].state;
      window.inStore = (act) =>
        new Promise((resolve) => {
          indexedDB.open('arcade-elements').onsuccess = ({ target: { result: database } }) => {
            const transaction = database.transaction('saves', 'readwrite');
            const request = act(transaction.objectStore('saves'));
            transaction.oncomplete = () => resolve(request.result, database.close());
          };
        });
      await game.loaded;
    });
    return page;
  }

  /** Waits until the database holds a run of at least `ticks` ticks. */
  async function saved(page, ticks) {
    const ticksSaved = async () => {
      const record = await page.evaluate(() => window.inStore((store) => store.get('bb-tan/default')));
      return Number(Object.values(record?.runs ?? {})[0]?.replay?.split('.')[5] ?? -1);
    };
    while ((await ticksSaved()) < ticks);
  }

  const stateOf = (page) => page.evaluate(() => window.state());
  const screenOf = (page) => page.evaluate(() => window.game.screen);
  const untilRound = (page, round) => page.waitForFunction((wanted) => window.state().round === wanted, round);

  /** The game as the rules alone play it, after some shots straight up. */
  function after90(shots) {
    const run = new Run(bbTanRules, 'left', { balls: 12 });
    for (let i = 0; i < shots; i++) shoot(run, 90);
    return run;
  }

  async function startAndLaunch(t) {
    const context = await browser.newContext(DESKTOP);
    t.after(() => context.close());
    const page = await open(context);
    assert.deepEqual([await screenOf(page), await page.evaluate(() => window.errors)], ['menu', []]);
    await page.evaluate(() => window.game.start());
    await page.keyboard.press('Space');
    return { context, page };
  }

  it('finishes a shot that was left in flight as it would have ended', { timeout: 60_000 }, async (t) => {
    const { context, page } = await startAndLaunch(t);
    await saved(page, 1);
    await page.close();
    const again = await open(context);
    assert.deepEqual([await screenOf(again), (await stateOf(again)).aiming], ['paused', false]);
    await again.click('[part~=resume]');
    await untilRound(again, 2);
    assert.deepEqual(await stateOf(again), after90(1).state);
  });

  it('comes back as it was at the end of a round, and while aiming', { timeout: 60_000 }, async (t) => {
    const { context, page } = await startAndLaunch(t);
    const { state, tick } = after90(1);
    await saved(page, tick);
    await page.close();
    const second = await open(context);
    assert.deepEqual(await stateOf(second), state);
    await second.click('[part~=resume]');
    await second.keyboard.press('ArrowLeft');
    await second.close();
    const third = await open(context);
    assert.deepEqual([await screenOf(third), await stateOf(third)], ['paused', state]);
    await third.evaluate(() => window.game.resume());
    await third.keyboard.press('Space');
    await untilRound(third, 3);
    assert.deepEqual(await stateOf(third), after90(2).state);
  });

  it('starts cleanly from a damaged save', { timeout: 60_000 }, async (t) => {
    const { context, page } = await startAndLaunch(t);
    await saved(page, after90(1).tick);
    await page.evaluate(async () => {
      window.game.storage = 'none';
      await window.inStore((store) => store.put('{"format":1,"ru', 'bb-tan/default'));
    });
    await page.close();
    const again = await open(context);
    assert.deepEqual([await screenOf(again), await again.evaluate(() => window.errors)], ['menu', ['save-damaged']]);
    await again.click('[part~=play]');
    assert.deepEqual(await stateOf(again), after90(0).state);
  });

  it('plays by single taps, and by one thumb in the sea without scrolling', { timeout: 60_000 }, async (t) => {
    const context = await browser.newContext(PHONE);
    t.after(() => context.close());
    const page = await open(context);
    await page.evaluate(() => (document.body.style.height = '300vh'));
    await page.tap('[part~=play]');
    const { x, y, width, height } = await page.locator('canvas').boundingBox();
    await page.touchscreen.tap(x + width * 0.95, y + height * 0.3);
    await page.tap('[part~=recall]');
    await untilRound(page, 2);
    const tapped = (await stateOf(page)).volley;
    assert.ok(tapped.vx > 0);
    const touch = await context.newCDPSession(page);
    for (const [type, across, down] of [
      ['touchStart', 0.8, 0.87],
      ['touchMove', 0.6, 0.84],
      ['touchMove', 0.4, 0.8],
      ['touchEnd'],
    ]) {
      const touchPoints = across ? [{ x: x + width * across, y: y + height * down }] : [];
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await page.waitForFunction(() => !window.state().aiming);
    assert.ok((await stateOf(page)).volley.vx < 0);
    assert.equal(await page.evaluate(() => scrollY), 0);
  });
});
