// The level editor loses nothing that a visitor has made.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { campaignLevel } from '../../../src/games/python-birds/rules/campaign.ts';
import { shareCode } from '../../../src/games/python-birds/rules/level.ts';
import { useDemo } from '../../support/demo.js';
import { editorOf, openEditor, SMALL_LEVEL } from '../../support/editor.js';
import { DESKTOP } from '../../support/site.js';

const demo = useDemo();
const MINE = { ...SMALL_LEVEL, obstacles: [[16, 2]] };
const THEIRS = { ...SMALL_LEVEL, name: 'Theirs', pigs: [[36, 2]] };

const namesIn = (page) => page.locator('.shelf span').allTextContents();
const pick = (page, name) => page.locator('.shelf [aria-current]', { hasText: name }).click();

async function openTab({ page }, path = 'editor/') {
  const tab = await page.context().newPage();
  await tab.goto(demo.base + path);
  return editorOf(tab);
}

test("a link, a file, a campaign level and an empty board each open beside the visitor's level", async () => {
  const own = await openEditor(demo);
  await own.click(16, 2);
  const { page, level, press, click, openFile } = await openTab(own, `editor/#level=${shareCode(THEIRS)}`);
  await press('Back to the editor');
  await page.reload();
  assert.deepEqual(await level(), THEIRS);
  assert.deepEqual(await (await openTab(own)).level(), MINE);

  await click(20, 2);
  await page.getByLabel('Start again from').selectOption('3');
  await press('Start');
  assert.deepEqual(await level(), campaignLevel(3));
  await page.getByLabel('Start again from').selectOption('0');
  await press('Start');
  await click(20, 2);
  for (let twice = 0; twice < 2; twice++) await openFile(JSON.stringify({ ...THEIRS, name: 'File' }));
  await page.reload();
  assert.deepEqual(await namesIn(page), ['File', 'Unnamed level', 'Theirs', 'Small']);
  await pick(page, 'Small');
  assert.deepEqual(await level(), MINE);
});

test("a link to one of the visitor's own levels opens a copy", async () => {
  const own = await openEditor(demo);
  await own.click(16, 2);
  const { page, level, press, click } = await openTab(own, `editor/#level=${shareCode(MINE)}`);
  await press('Back to the editor');
  await click(20, 2);
  await page.locator('.shelf [aria-current=false]').click();
  assert.deepEqual(await level(), MINE);
});

test('a level is deleted only when the visitor agrees', async () => {
  const { page, press, level, openFile } = await openEditor(demo);
  await openFile(JSON.stringify(THEIRS));
  page.once('dialog', (dialog) => dialog.dismiss());
  await press('Delete Theirs');
  assert.deepEqual(await namesIn(page), ['Theirs', 'Small']);
  page.once('dialog', (dialog) => dialog.accept());
  await press('Delete Theirs');
  await page.reload();
  assert.deepEqual([await namesIn(page), await level()], [['Small'], SMALL_LEVEL]);
});

test('an older tab takes up the newer work', async () => {
  const older = await openEditor(demo);
  await (await openTab(older)).click(16, 2);
  await older.page.locator('.piece.crate').waitFor();
  await older.click(20, 2);
  await older.page.reload();
  assert.equal(JSON.stringify((await older.level()).obstacles), '[[16,2],[20,2]]');
  assert.deepEqual(await namesIn(older.page), ['Small']);
});

test('a tab that slept through the newer work keeps its own beside it', async () => {
  const page = await demo.open();
  await page.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
  await page.goto(`${demo.base}editor/`);
  const older = editorOf(page);
  await older.openFile(JSON.stringify(SMALL_LEVEL));
  const newer = await openTab(older);
  await newer.click(16, 2);
  await page.waitForFunction(() => Object.values(localStorage).join().includes('[[16,2,'));
  await older.click(20, 2);
  for (const tab of [older, newer]) await tab.page.reload();
  assert.deepEqual([(await older.level()).obstacles, await newer.level()], [[[20, 2]], MINE]);
});

test('the draft of release 0.1.0 opens whole, even with a piece out of range', async () => {
  const page = await demo.open('editor/', DESKTOP);
  const stored = JSON.stringify({ ...SMALL_LEVEL, interval: 100, pigs: [[600, 66]], obstacles: [[1200, 66]] });
  await page.evaluate((text) => {
    localStorage.setItem('arcade-elements/editor', text);
    localStorage.setItem('arcade-elements/editor/damaged', '{"birds":[["green",1,1]],"pigs":[],"obstacles":[]}');
  }, stored);
  await page.reload();
  const { problem, click, press, level } = editorOf(page);
  assert.deepEqual(await namesIn(page), ['Small']);
  assert.match(await problem(), /obstacles\[0\] x takes/);
  await click(1600, 66);
  assert.match(await problem(), /no further than 1000 m/);
  await click(1200, 66);
  await press('Remove');
  assert.deepEqual((await level()).pigs, [[600, 66]]);
});

test('where storage is full it says so, and holds the levels while the page lasts', async () => {
  const page = await demo.open('editor/');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  const { openFile, problem, level } = editorOf(page);
  for (const one of [MINE, THEIRS]) await openFile(JSON.stringify(one));
  await pick(page, 'Small');
  assert.match(await problem(), /will not store your level/);
  assert.deepEqual(await level(), MINE);
});
