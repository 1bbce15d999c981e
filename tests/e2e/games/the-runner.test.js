/* global game -- in the page */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { markupOf, reload, screenOf, stateAfter, useHosts } from '../../support/hosts.js';
import { PHONE } from '../../support/site.js';
import { fingersOn } from '../../support/touch.js';

const hosts = useHosts();
const open = () => hosts.open('the-runner', { device: PHONE, body: markupOf('the-runner', { seed: 'phone' }) });

test('two thumbs duck, jump out of a duck and dive, and a tap on the field jumps', async () => {
  const page = await open();
  const { touch } = await fingersOn(page);
  const [play, duck, jump] = ['Play', 'Duck', 'Jump'].map((name) => page.getByRole('button', { name, exact: true }));
  await touch(play);
  await touch();
  await duck.waitFor();

  await touch(duck);
  assert.equal((await stateAfter(page, 4)).player.y, 366);
  await touch(duck, jump);
  assert.ok((await stateAfter(page, 10)).player.y < 270);
  await touch();
  await stateAfter(page, 2);
  await touch(duck);
  assert.equal((await stateAfter(page, 10)).player.y, 366);
  await touch();
  assert.equal((await stateAfter(page, 2)).player.y, 350);

  await touch(page.getByRole('application'));
  await touch();
  assert.ok((await stateAfter(page, 10)).player.y < 270);
  assert.equal((await stateAfter(page, 25)).player.y, 350, 'one tap is one jump');
});

test('on a phone the buttons lie below the field, and the game-over panel beside the hit', async () => {
  const page = await open();
  await page.evaluate(() => game.start());
  const field = await page.locator('.field').boundingBox();
  const duck = await page.getByRole('button', { name: 'Duck' }).boundingBox();
  assert.ok(duck.y >= field.y + field.height && duck.height >= 44);
  const { hit } = await stateAfter(page, 400);
  const panel = await page.locator('[part~=panel]').boundingBox();
  assert.ok(field.x + ((hit.x + 30) * field.width) / 800 < panel.x);
});

test('a run comes back paused after a reload, in mid-air', async () => {
  const page = await open();
  await page.evaluate(() => game.start());
  await stateAfter(page, 100);
  await page.keyboard.press('Space');
  const state = await stateAfter(page, 8);
  assert.ok(state.player.y < 350);
  await page.evaluate(() => (game.pause(), game.exportSave()));
  await reload(page);
  assert.equal(await screenOf(page), 'paused');
  assert.deepEqual(await stateAfter(page, 30), state);
});
