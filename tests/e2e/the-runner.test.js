import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { installPilot } from '../support/pilot.js';
import { gamePage, launchChromium, PHONE, startSite } from '../support/site.js';

const TAG = 'the-runner';
let site;
let browser;

before(async () => ([site, browser] = await Promise.all([startSite(), launchChromium()])));
after(async () => {
  await browser.close();
  site.close();
});

/** The built game on a phone, at its menu, with frames stepped by hand. */
async function open(t) {
  const context = await browser.newContext(PHONE);
  t.after(() => context.close());
  const page = await context.newPage();
  await page.addInitScript(`window.pilot = (${installPilot})(window)`);
  await page.goto(site.add(gamePage(TAG, `<${TAG} seed="phone" muted></${TAG}>`)));
  const game = page.locator(TAG);
  await game.evaluate((element) => element.loaded);
  const session = await context.newCDPSession(page);
  return {
    page,
    game,
    /** Steps `count` frames, and gives the run's state. */
    step: (count) =>
      game.evaluate((element, count) => {
        window.pilot.frames(count);
        return window.pilot.runOf(element).state;
      }, count),
    /** Puts a finger on each locator, or with none lifts them all. */
    async touch(...locators) {
      const boxes = await Promise.all(locators.map((locator) => locator.boundingBox()));
      const touchPoints = boxes.map(({ x, y, width, height }, id) => ({ id, x: x + width / 2, y: y + height / 2 }));
      await session.send('Input.dispatchTouchEvent', { type: boxes.length ? 'touchStart' : 'touchEnd', touchPoints });
    },
  };
}

test('two thumbs duck, jump out of a duck and dive, and a tap on the field jumps', async (t) => {
  const { page, touch, step } = await open(t);
  const [play, duck, jump] = ['Play', 'Duck', 'Jump'].map((name) => page.getByRole('button', { name, exact: true }));
  await touch(play);
  await touch();
  await duck.waitFor();

  await touch(duck);
  assert.equal((await step(4)).player.y, 366);
  await touch(duck, jump);
  assert.ok((await step(10)).player.y < 270);
  await touch();
  await step(2);
  await touch(duck);
  assert.equal((await step(10)).player.y, 366);
  await touch();
  assert.equal((await step(2)).player.y, 350);

  await touch(page.getByRole('application'));
  await touch();
  assert.ok((await step(10)).player.y < 270);
  assert.equal((await step(25)).player.y, 350, 'one tap is one jump');
});

test('on a phone the buttons lie below the field, and the game-over panel beside the hit', async (t) => {
  const { page, game, step } = await open(t);
  await game.evaluate((element) => element.start());
  const field = await page.locator('.field').boundingBox();
  const duck = await page.getByRole('button', { name: 'Duck' }).boundingBox();
  assert.ok(duck.y >= field.y + field.height && duck.height >= 44);
  const { hit } = await step(400);
  const panel = await page.locator('[part~=panel]').boundingBox();
  assert.ok(field.x + ((hit.x + 30) * field.width) / 800 < panel.x);
});

test('a run comes back paused after a reload, in mid-air', async (t) => {
  const { page, game, step } = await open(t);
  await game.evaluate((element) => element.start());
  await step(100);
  await page.keyboard.press('Space');
  const state = await step(8);
  assert.ok(state.player.y < 350);
  await game.evaluate(
    (element) =>
      new Promise((resolve) => {
        element.addEventListener('game-save', () => resolve());
        element.pause();
      }),
  );
  await page.reload();
  await page.waitForFunction((tag) => document.querySelector(tag).screen === 'paused', TAG, { polling: 20 });
  assert.deepEqual(await step(30), state);
});
