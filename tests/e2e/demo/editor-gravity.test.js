// Building levels like the canyon's in the editor.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { campaignLevel } from '../../../src/games/python-birds/rules/campaign.ts';
import { useDemo } from '../../support/demo.js';
import { openEditor, SMALL_LEVEL } from '../../support/editor.js';
import { bombHeap } from '../../support/heavy-levels.js';
import { DESKTOP, PHONE } from '../../support/site.js';

const demo = useDemo();
const FALLING = { ...SMALL_LEVEL, gravity: true };
/** Level 26 with its python on a whole cell, and without its crate on a line and the stone on that. */
const LEVEL_26 = campaignLevel(26);
const UNFINISHED = { ...LEVEL_26, birds: Array(3).fill(['red', 4, 6]), obstacles: LEVEL_26.obstacles.slice(0, -2) };

for (const [way, device, press, slide] of [
  ['a mouse', DESKTOP, 'click', 'drag'],
  ['a finger', PHONE, 'tap', 'swipe'],
]) {
  test(`${way} reaches the half cells of level 26, and its python's place`, async () => {
    const editor = await openEditor(demo, UNFINISHED, device);
    await editor[press](20, 10);
    await editor[slide]([20, 10], [30, 10]);
    await editor.choose('Stone');
    await editor[press](26, 22);
    assert.deepEqual((await editor.level()).obstacles.at(-1), [26, 22, 'stone']);
    await editor[slide]([26, 22], [32, 14]);
    await editor[slide]([4, 6], [3, 6]);
    assert.deepEqual(await editor.level(), LEVEL_26);
  });
}

test("the keys reach the half cells of level 26, and its python's place", async () => {
  const { page, level, type } = await openEditor(demo, UNFINISHED);
  await page.locator('#board').focus();
  await type(`Enter Shift+ArrowLeft Enter ArrowUp ${'ArrowRight '.repeat(6)}Shift+ArrowRight Enter`);
  await type('3 ArrowUp Shift+ArrowRight Enter');
  assert.deepEqual(await level(), LEVEL_26);
  assert.equal(await type('Shift+ArrowLeft'), 'Empty, 28 m along, 14 m up.');
});

test('a stroke that begins on a line paints on the lines, and the eraser takes them back', async () => {
  const { level, drag, choose } = await openEditor(demo, SMALL_LEVEL, DESKTOP);
  await drag([42, 2], [50, 2]);
  assert.equal(JSON.stringify((await level()).obstacles), '[[42,2],[46,2],[50,2]]');
  await choose('Eraser');
  await drag([54, 2], [45, 2]);
  assert.deepEqual((await level()).obstacles, [[42, 2]]);
});

test('a press goes through the picture of where a piece lands, to the cell or the piece there', async () => {
  const obstacles = [
    [20, 14],
    [28, 14, 'stone'],
  ];
  const { page, level, click } = await openEditor(demo, { ...FALLING, obstacles }, DESKTOP);
  await click(20, 2);
  assert.deepEqual((await level()).obstacles, [...obstacles, [20, 2]]);
  await click(20, 6);
  await click(28, 2);
  assert.equal(await page.locator('#news').textContent(), 'Pig, 28 m along, 2 m up.');
  assert.deepEqual((await level()).obstacles, [...obstacles, [20, 2], [20, 6]]);
});

test('Hit distance keeps a level with gravity standing, in one step to undo, and refuses one that would not fit', async () => {
  const { page, level, fill, press, problem } = await openEditor(demo, campaignLevel(36));
  await fill('Hit distance', '1,5');
  assert.deepEqual([(await level()).interval, await problem(), await page.locator('.landed').count()], [1.5, '', 0]);
  await press('Undo');
  assert.equal(await fill('Hit distance', '100'), '3');
  assert.match(await problem(), /no further than 1000 m/);
  assert.deepEqual(await level(), campaignLevel(36));
});

test("a sunk piece's y can be typed, and outlives a reload", async () => {
  const { page, level, click, fill, problem } = await openEditor(demo, { ...SMALL_LEVEL, pigs: [[28, -1]] }, DESKTOP);
  await click(28, 0.5);
  assert.deepEqual([await fill('y', '-1,5'), await problem()], ['-1.5', '']);
  await page.reload();
  assert.deepEqual((await level()).pigs, [[28, -1.5]]);
});

test('a heap of bombs opens whole, is said to be too heavy for a board, and gets an answer from the solver', async () => {
  const { page, level, problem, press } = await openEditor(demo, bombHeap(998));
  assert.deepEqual(await level(), bombHeap(998));
  assert.match(await problem(), /too heavy for a leaderboard server.*at x = 32, y = 30.*Move them apart/);
  await press('Can it be won?');
  await page.getByText('No win was found').waitFor();
});
