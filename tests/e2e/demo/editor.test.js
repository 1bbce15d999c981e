// What the level editor does with a level: open it, try it, solve it and hand it on.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import { campaignLevel } from '../../../src/games/python-birds/rules/campaign.ts';
import { readLevels, shareCode } from '../../../src/games/python-birds/rules/level.ts';
import { reachScreen, useDemo } from '../../support/demo.js';
import { editorOf, openEditor, SMALL_LEVEL } from '../../support/editor.js';
import { DESKTOP, PHONE } from '../../support/site.js';

const demo = useDemo();
const ODD_LEVEL = {
  ...SMALL_LEVEL,
  name: '<b>"Übung"</b> [1] & 鳥',
  birds: [
    ['red', 3.1, 5.7],
    ['split', -2.2, 0.3],
  ],
  obstacles: [[17.125, 0, 'spring']],
};

const levelOfGame = (page) => page.locator('python-birds:defined').evaluate((game) => game.level[0]);

test("the solver's angles win the level when it is tried, and its win can be watched", async () => {
  const { page, press } = await openEditor(demo);
  await press('Can it be won?');
  const answer = await page.getByText(/Aim at/).textContent();
  assert.match(answer, /can be won in 1 shot, for 1 star\.[^]*add 2 more/);
  assert.equal(await page.locator('.flight').count(), 1);

  await press('Try it');
  const game = page.locator('python-birds');
  await reachScreen(game, 'playing');
  await game.evaluate((element) => {
    window.result = new Promise((resolve) => element.addEventListener('game-over', ({ detail }) => resolve(detail)));
  });
  const turn = Number(/Aim at (-?\d+)°/.exec(answer)[1]) - 30;
  for (let i = 0; i < Math.abs(turn); i++) await page.keyboard.press(turn > 0 ? 'ArrowUp' : 'ArrowDown');
  await page.keyboard.press('Space');
  const { outcome, level } = await page.evaluate(() => window.result);
  assert.deepEqual([outcome, level], ['won', SMALL_LEVEL]);

  await press('Back to the editor');
  await game.waitFor({ state: 'detached' });
  await press('Watch the win');
  await reachScreen(game, 'watching');
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
});

test('the solver says when a level cannot be won, and an edit drops its answer', async () => {
  const { page, press, click } = await openEditor(demo, { ...SMALL_LEVEL, pigs: [[80, 2]] });
  await press('Can it be won?');
  await page.getByText('It cannot be won').waitFor();
  await click(20, 2);
  assert.equal((await page.locator('#answer').textContent()).trim(), '');
});

test('a long search runs in a worker, and can be stopped', async () => {
  const pigs = Array.from({ length: 400 }, (_, index) => [20 + (index % 20), 1 + Math.floor(index / 20)]);
  const { page, press } = await openEditor(demo, { birds: Array(400).fill(['red', 3, 3]), pigs });
  const [worker] = await Promise.all([page.waitForEvent('worker'), press('Can it be won?')]);
  await Promise.all([worker.waitForEvent('close'), press('Stop the solver')]);
  assert.equal((await page.locator('#answer').textContent()).trim(), '');
});

test('the link, the embed code, the shortcode and the file each hold the level', async () => {
  const device = { ...DESKTOP, permissions: ['clipboard-read', 'clipboard-write'] };
  const { page, choose, press } = await openEditor(demo, ODD_LEVEL, device);
  async function copy(format) {
    await choose(format);
    await page.getByRole('button', { name: 'Copy', exact: true }).click();
    await page.getByText('Copied').waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  }

  const [download] = await Promise.all([page.waitForEvent('download'), press('Download the JSON')]);
  assert.match(download.suggestedFilename(), /\.json$/);
  assert.deepEqual(JSON.parse(readFileSync(await download.path(), 'utf8')), ODD_LEVEL);

  const [link, embed, shortcode] = [await copy('Link'), await copy('HTML'), await copy('WordPress')];
  const [, code] = /^\[arcade-elements game="python-birds" level="([\w-]+)"\]$/.exec(shortcode);
  assert.deepEqual(readLevels(code), [ODD_LEVEL]);
  assert.deepEqual(await levelOfGame(await demo.open(demo.site.add(embed))), ODD_LEVEL);

  const friend = editorOf(await demo.open(`${link}.`));
  assert.deepEqual(await levelOfGame(friend.page), ODD_LEVEL);
  await friend.press('Back to the editor');
  assert.deepEqual(await friend.level(), ODD_LEVEL);
});

test('a file opens as people save it, and so does a campaign level', async () => {
  const { page, level, openFile, press } = await openEditor(demo);
  const typed = '\ufeff{\r\n “Birds”: [[“RED”, "3,5", 3]],\r\n “pigs”: [[30, 1],],\r\n}';
  await openFile(Buffer.from(typed, 'utf16le'));
  assert.deepEqual((await level()).birds, [['red', 3.5, 3]]);
  await page.getByLabel('Start again from').selectOption('24');
  await press('Start');
  assert.deepEqual(await level(), campaignLevel(24));
  await page.getByLabel('Start again from').selectOption('36');
  await press('Start');
  assert.deepEqual(await level(), campaignLevel(36));
  assert.ok(await page.getByRole('switch', { name: 'Gravity' }).isChecked());
});

test('a bad file or link is refused with the cause, and the work stays', async () => {
  const { page, level, openFile, problem } = await openEditor(demo);
  await openFile('{ "birds": [["green", 3, 3]], "pigs": [[30, 1]] }');
  assert.match(await problem(), /^level\.json did not open: level\.birds\[0\] kind takes red.*not "green"/);
  await openFile(' '.repeat(1_000_001));
  assert.match(await problem(), /more than 1000000 bytes/);
  await page.goto(`${demo.base}editor/#level=${shareCode(ODD_LEVEL).slice(0, -9)}`);
  await page.getByText(/The link did not open: .*whole share code/).waitFor();
  assert.deepEqual(await level(), SMALL_LEVEL);
});

test('the solver knows gravity, and the switch drops its answer', async () => {
  const { page, press } = await openEditor(demo, {
    ...SMALL_LEVEL,
    pigs: [
      [28, 2],
      [28, 30],
    ],
  });
  await press('Can it be won?');
  await page.getByText('It cannot be won').waitFor();
  await page.getByRole('switch', { name: 'Gravity' }).check();
  assert.equal((await page.locator('#answer').textContent()).trim(), '');
  await press('Can it be won?');
  await page.getByText('It wins itself').waitFor();
});

for (const [way, viewport] of Object.entries({ upright: PHONE.viewport, sideways: { width: 667, height: 320 } })) {
  test(`on a phone held ${way}, a refusal and the way back from a trial are on the screen`, async () => {
    const cut = `editor/#level=${shareCode(ODD_LEVEL).slice(0, -9)}`;
    const { page, press, problem } = editorOf(await demo.open(cut, { ...PHONE, viewport }));
    async function assertOnScreen(locator) {
      const { x, y, width, height } = await locator.boundingBox();
      assert.ok(x >= 0 && y >= 0 && x + width <= viewport.width && y + height <= viewport.height, `${locator}`);
    }
    assert.match(await problem(), /^The link did not open.*The board shows another level/);
    await assertOnScreen(page.locator('#problem'));
    await press('Dismiss');
    await press('Try it');
    await reachScreen(page.locator('python-birds'), 'playing');
    await assertOnScreen(page.locator('python-birds'));
    await assertOnScreen(page.getByRole('button', { name: 'Back to the editor' }));
  });
}

for (const colorScheme of ['light', 'dark']) {
  test(`the first level can be won, and the page passes axe in the ${colorScheme} scheme`, async () => {
    const { page, press } = editorOf(await demo.open('editor/', { ...DESKTOP, colorScheme }));
    await page.locator('.piece.pig').first().click();
    await press('Can it be won?');
    await page.getByText('for 3 stars').waitFor();
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  });
}
