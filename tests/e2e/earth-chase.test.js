import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { DESKTOP, gamePage, launchChromium, PHONE, startSite } from '../support/site.js';

let site;
let browser;
before(async () => ([site, browser] = await Promise.all([startSite(), launchChromium()])));
after(async () => {
  await browser.close();
  site.close();
});

async function openGame(device) {
  const page = await (await browser.newContext(device)).newPage();
  await page.goto(site.add(gamePage('earth-chase')));
  return page;
}

const onScreen = (page, screen) =>
  page.waitForFunction((name) => document.querySelector('earth-chase').screen === name, screen);

/** Waits until the runner is in the air and going clockwise, and the chaser is going the other way. */
function allMoving(page) {
  return page.waitForFunction(() => {
    const { runner, chaser } = document.querySelector('earth-chase')[Symbol.for('arcade-elements.run')].state;
    return runner.velocity > 0 && runner.height > 0 && chaser.velocity < 0;
  });
}

test('two people play on one touch screen at once, and keep their sides when they swap', async () => {
  const page = await openGame(PHONE);
  const touch = await page.context().newCDPSession(page);
  await page.getByRole('button', { name: 'Two players' }).tap();
  for (const runnerIsLeft of [true, false]) {
    const touchPoints = [];
    for (const name of ['Right', 'Jump', 'Chaser left']) {
      const pad = page.getByRole('button', { name, exact: true });
      await pad.waitFor();
      const { x, y, width, height } = await pad.boundingBox();
      touchPoints.push({ x: x + width / 2, y: y + height / 2, id: touchPoints.length });
    }
    assert.equal(touchPoints[0].x < touchPoints[2].x, runnerIsLeft);
    await Promise.all([allMoving(page), touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints })]);
    await onScreen(page, 'over');
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.getByRole('button', { name: runnerIsLeft ? 'Swap roles' : 'Play again' }).tap();
  }
  await page.context().close();
});

test('the second half of a match comes back after a reload, with the time to beat', async () => {
  const page = await openGame(DESKTOP);
  const runIntoTree = async () => {
    await page.keyboard.down('KeyA');
    await onScreen(page, 'over');
    await page.keyboard.up('KeyA');
  };
  await page.getByRole('button', { name: 'Two players' }).click();
  await runIntoTree();
  await page.getByRole('button', { name: 'Swap roles' }).click();
  await page.keyboard.press('KeyW');
  await page.evaluate(() => {
    const game = document.querySelector('earth-chase');
    game.addEventListener('game-save', () => (window.savedScore = game.score));
  });
  await page.waitForFunction(() => window.savedScore > 20);
  await page.reload();
  await onScreen(page, 'paused');
  await page.locator('[part~=resume]').click();
  await runIntoTree();
  await page.locator('#heading', { hasText: 'Player 2 wins!' }).waitFor();
  await page.context().close();
});
