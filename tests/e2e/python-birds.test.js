import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { DESKTOP, gamePage, launchChromium, PHONE, startSite } from '../support/site.js';

describe('the built <python-birds>', () => {
  let site, browser;
  before(async () => ([site, browser] = await Promise.all([startSite(), launchChromium()])));
  after(async () => {
    await browser.close();
    site.close();
  });

  async function open(t, device, attributes = '') {
    const context = await browser.newContext(device);
    t.after(() => context.close());
    const page = await context.newPage();
    await page.addInitScript(() => {
      Object.defineProperty(window, 'game', { get: () => document.querySelector('python-birds') });
      window.state = () => window.game[Symbol.for('arcade-elements.run')].state;
    });
    await page.goto(site.add(gamePage('python-birds', `<python-birds muted ${attributes}></python-birds>`)));
    await page.evaluate(() => window.game.loaded);
    return page;
  }

  const scoreAtEnd = async (page) => {
    await page.waitForFunction(() => window.game.screen === 'over');
    return page.evaluate(() => window.game.score);
  };

  it('is won by a finger that pulls back, and goes on at the next level after a reload', async (t) => {
    const page = await open(t, PHONE);
    await page.locator('[part~=play]').tap();
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x: 240, y: 140 });
    await touch('touchMove', { x: 200, y: 147 });
    await touch('touchMove', { x: 160, y: 154 });
    await touch('touchEnd');
    assert.equal(await scoreAtEnd(page), 3000);
    await page.evaluate(() => window.game.exportSave());
    await page.reload();
    await page.evaluate(() => window.game.loaded);
    await page.locator('[part~=play]').tap();
    await page.getByText('Level 2').first().waitFor();
  });

  it('is won by taps on the touch buttons alone', async (t) => {
    const page = await open(t, PHONE, 'level="11"');
    await page.locator('[part~=play]').tap();
    for (let i = 0; i < 6; i++) await page.getByRole('button', { name: 'Aim down' }).tap();
    await page.getByRole('button', { name: 'Launch' }).tap();
    assert.equal(await scoreAtEnd(page), 5500);
  });

  it('brings a shot back after a reload, on a level from level-src, and it ends as it would have', async (t) => {
    const level = { interval: 3, birds: [['split', 3, 6]], pigs: [[56, 2]], obstacles: [[40, 40, 'bomb']] };
    const page = await open(t, DESKTOP, `level-src="${site.add(JSON.stringify(level), {}, 'level.json')}"`);
    await page.evaluate(() => {
      const pauseInFlight = () =>
        window.state().birds[0].x > 3 ? window.game.pause() : requestAnimationFrame(pauseInFlight);
      window.game.start();
      pauseInFlight();
    });
    await page.keyboard.press('Space');
    await page.waitForFunction(() => window.game.screen === 'paused');
    await page.evaluate(() => window.game.exportSave());
    await page.reload();
    await page.waitForFunction(() => window.game.screen === 'paused');
    await page.locator('[part~=resume]').click();
    assert.equal(await scoreAtEnd(page), 1000);
  });
});
