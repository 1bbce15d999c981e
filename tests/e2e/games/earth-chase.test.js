/* global game, pilot -- in the page */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { reload, screenOf, stateAfter, stepUntil, useHosts } from '../../support/hosts.js';
import { DESKTOP, PHONE } from '../../support/site.js';
import { fingersOn } from '../../support/touch.js';

const hosts = useHosts();
const open = (device) => hosts.open('earth-chase', { device });
const buttonOf = (page, name) => page.getByRole('button', { name, exact: true });
const untilPanel = (page) => stepUntil(page, () => !!pilot.part(game, 'play'));
const headingOf = (page) => page.locator('#heading').innerText();

async function runIntoTree(page) {
  await page.keyboard.down('KeyA');
  await untilPanel(page);
  await page.keyboard.up('KeyA');
}

test('on a phone, a newcomer who holds Left is told of the trees, and after five seconds of what ended the run', async () => {
  const page = await open(PHONE);
  const { touch } = await fingersOn(page);
  await buttonOf(page, 'One player').tap();
  await touch(buttonOf(page, 'Left'));
  await stepUntil(page, () => game.score > 10);
  assert.equal((await page.locator('.lesson').innerText()).trim(), 'Jump! Trees knock you out');
  await untilPanel(page);
  assert.equal(await headingOf(page), 'Hit a tree!');
  assert.match(await page.locator('.figures').innerText(), /Time\s+0:05\.0/);
});

test('a match outlasts Escape and a reload, on the result of its first half and before its second', async () => {
  const page = await open(DESKTOP);
  const slip = async (screen) => {
    await page.keyboard.press('Escape');
    assert.equal(await screenOf(page), screen);
    await reload(page);
    await buttonOf(page, 'Swap roles').click();
  };
  await buttonOf(page, 'Two players').click();
  await runIntoTree(page);
  await slip('over');
  await slip('ready');
  await runIntoTree(page);
  assert.equal(await headingOf(page), 'A draw!');
  await reload(page);
  assert.equal(await screenOf(page), 'menu');
});

test('two people play on one touch screen at once, and keep their sides when they swap', async () => {
  const page = await open(PHONE);
  const { touch } = await fingersOn(page);
  await buttonOf(page, 'Two players').tap();
  for (const runnerIsLeft of [true, false]) {
    const [right, , chaserLeft] = await touch(...['Right', 'Jump', 'Chaser left'].map((name) => buttonOf(page, name)));
    assert.equal(right[0] < chaserLeft[0], runnerIsLeft);
    const { runner, chaser } = await stateAfter(page, 10);
    assert.ok(runner.velocity > 0 && runner.height > 0 && chaser.velocity < 0);
    await untilPanel(page);
    await touch();
    await buttonOf(page, runnerIsLeft ? 'Swap roles' : 'Play again').tap();
  }
});

test('the second half of a match comes back after a reload, with the time to beat', async () => {
  const page = await open(DESKTOP);
  await buttonOf(page, 'Two players').click();
  await runIntoTree(page);
  await buttonOf(page, 'Swap roles').click();
  await page.keyboard.press('KeyW');
  await stepUntil(page, () => game.score > 60);
  await page.evaluate(() => game.exportSave());
  await reload(page);
  assert.equal(await screenOf(page), 'paused');
  await page.locator('[part~=resume]').click();
  await runIntoTree(page);
  assert.equal(await headingOf(page), 'Player 2 wins!');
});

test('on a phone held sideways the touch controls leave the planet the whole height', async () => {
  const page = await open({ ...PHONE, viewport: { width: 740, height: 340 } });
  await buttonOf(page, 'One player').tap();
  await buttonOf(page, 'Jump').waitFor();
  const [field, frame] = await Promise.all(['.field', '.frame'].map((name) => page.locator(name).boundingBox()));
  assert.equal(field.height, frame.height);
});
