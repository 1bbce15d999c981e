/* global game -- in the page */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { reload, screenOf, stateAfter, stepUntil, useHosts } from '../../support/hosts.js';
import { DESKTOP, PHONE } from '../../support/site.js';
import { fingersOn } from '../../support/touch.js';

const hosts = useHosts();
const open = (device, attributes = '') =>
  hosts.open('python-birds', { device, body: `<python-birds id="game" muted ${attributes}></python-birds>` });

async function scoreAtEnd(page) {
  await stepUntil(page, () => game.screen === 'over');
  return page.evaluate(() => game.score);
}

async function saveAndReload(page) {
  await page.evaluate(() => game.exportSave());
  await reload(page);
}

test('a level is won by a finger that pulls back, and play goes on at the next level after a reload', async () => {
  const page = await open(PHONE);
  await page.locator('[part~=play]').tap();
  const [from, to] = [
    [240, 140],
    [160, 154],
  ];
  await (await fingersOn(page)).swipe([from, to]);
  assert.equal(await scoreAtEnd(page), 3000);
  await saveAndReload(page);
  await page.locator('[part~=play]').tap();
  await page.getByText('Level 2').first().waitFor();
});

test('a level is won by taps on the touch buttons alone', async () => {
  const page = await open(PHONE, 'level="11"');
  await page.locator('[part~=play]').tap();
  for (let i = 0; i < 6; i++) await page.getByRole('button', { name: 'Aim down' }).tap();
  await page.getByRole('button', { name: 'Launch' }).tap();
  assert.equal(await scoreAtEnd(page), 5500);
});

test('a shot comes back after a reload, on a level from level-src, and it ends as it would have', async () => {
  const level = { interval: 3, birds: [['split', 3, 6]], pigs: [[56, 2]], obstacles: [[40, 40, 'bomb']] };
  const page = await open(DESKTOP, `level-src="${hosts.site.add(JSON.stringify(level), {}, 'level.json')}"`);
  await page.evaluate(() => game.start());
  await page.keyboard.press('Space');
  assert.ok((await stateAfter(page, 10)).birds[0].x > 3);
  await saveAndReload(page);
  assert.equal(await screenOf(page), 'paused');
  await page.locator('[part~=resume]').click();
  assert.equal(await scoreAtEnd(page), 1000);
});
