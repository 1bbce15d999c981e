/* global game, pilot -- in the page */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { markupOf, screenOf, TOUCH, until, useHosts, WINDOW } from '../../support/hosts.js';
import { fingersOn } from '../../support/touch.js';

const TAG = 'the-runner';
const TABLET = { ...TOUCH, viewport: { width: 820, height: 1180 } };
/** As on an iPhone. */
const NO_FULL_SCREEN = 'delete Element.prototype.requestFullscreen';
const hosts = useHosts();

const open = (expand, options) => hosts.open(TAG, { body: markupOf(TAG, { expand }), ...options });
const press = (page, part) => page.locator(`#game [part~=${part}]`).click();

/** Runs in the page: how far the frame is from the top, right, bottom and left of the window. */
async function margins() {
  await pilot.layout();
  const { top, right, bottom, left } = pilot.part(game, 'frame').getBoundingClientRect();
  return [top, innerWidth - right, innerHeight - bottom, left];
}

const fillsWindow = async (page) => (await page.evaluate(margins)).every((margin) => margin === 0);

it('fills the screen on Play only where `expand` says', async () => {
  for (const [expand, device, expected] of [
    [null, TOUCH, false],
    ['phone', TOUCH, true],
    ['phone', TABLET, false],
    ['phone', WINDOW, false],
    ['always', WINDOW, true],
  ]) {
    const page = await open(expand, { device, init: NO_FULL_SCREEN });
    assert.equal(await fillsWindow(page), false);
    await press(page, 'play');
    assert.equal(await fillsWindow(page), expected, `${expand} at ${device.viewport.width}`);
    assert.equal(await screenOf(page), 'playing');
  }
});

it("takes the browser's own full screen where there is one, and plays on", async () => {
  const page = await open('phone', { device: TOUCH });
  await press(page, 'play');
  await until(page, () => document.fullscreenElement === game);
  assert.ok(await fillsWindow(page));
  assert.equal(await screenOf(page), 'playing');
});

it('stays in the page once the player has left full screen, until the next Play from the menu', async () => {
  const page = await open('phone', { device: TOUCH, init: NO_FULL_SCREEN });
  for (const part of ['play', 'pause', 'full-screen', 'resume']) await press(page, part);
  assert.equal(await fillsWindow(page), false);
  for (const part of ['pause', 'menu', 'play']) await press(page, part);
  assert.ok(await fillsWindow(page));
  for (const part of ['pause', 'exit']) await press(page, part);
  assert.equal(await fillsWindow(page), false);
});

it('keeps clear of notches', async () => {
  const page = await open('phone', { device: TOUCH, init: NO_FULL_SCREEN });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  await press(page, 'play');
  assert.deepEqual(await page.evaluate(margins), [47, 0, 34, 0]);
});

it('pauses when the phone is turned', async () => {
  const page = await open('phone', { device: TOUCH, init: NO_FULL_SCREEN });
  await press(page, 'play');
  await page.setViewportSize({ width: 640, height: 360 });
  await until(page, () => game.screen === 'paused');
});

it('gives the screen back when the page disables or hides the game', async () => {
  for (const init of [NO_FULL_SCREEN, undefined]) {
    for (const property of ['disabled', 'hidden']) {
      const page = await open('phone', { device: TOUCH, init });
      await press(page, 'play');
      await until(page, () => !!(document.fullscreenElement ?? game.shadowRoot.querySelector('[popover]')));
      await page.evaluate((property) => (game[property] = true), property);
      await until(page, () => !document.fullscreenElement && !game.shadowRoot.querySelector('[popover]'));
    }
  }
});

it('keeps Tab within the filled window, and leaves the page where it was', async () => {
  const body = `${markupOf(TAG, { expand: 'always' })}<a href="#on">On</a><p style="height: 400vh"></p>`;
  const page = await open('always', { body, init: NO_FULL_SCREEN });
  for (const part of ['play', 'pause']) await press(page, part);
  const before = await page.evaluate(() => scrollY);
  for (const key of ['Shift+Tab', ...Array(12).fill('Tab')]) {
    await page.keyboard.press(key);
    assert.ok(await page.evaluate(() => document.activeElement === game));
  }
  await page.evaluate(() => scrollBy(0, 700));
  await page.keyboard.press('Escape');
  assert.deepEqual([await fillsWindow(page), await page.evaluate(() => scrollY)], [false, before]);
});

it('follows no link of the page by a double tap on Exit', async () => {
  const body = `${markupOf(TAG, { expand: 'phone' })}<a href="#away" style="position: fixed; inset: 0" hidden></a>`;
  const page = await open('phone', { body, device: TOUCH, init: NO_FULL_SCREEN });
  for (const part of ['play', 'pause']) await press(page, part);
  await page.evaluate(() => (document.querySelector('a').hidden = false));
  await page.locator('[part~=exit]').click({ trial: true });
  const { x, y, width, height } = await page.locator('[part~=exit]').boundingBox();
  const fingers = await fingersOn(page);
  await fingers.tapAt([x + width / 2, y + height / 2], [0, 150, 1500], async () => {
    assert.deepEqual([await fillsWindow(page), await page.evaluate(() => location.hash)], [false, '']);
  });
  await until(page, () => location.hash === '#away');
});
