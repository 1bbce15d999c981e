import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useDemo } from '../../support/demo.js';
import { openEditor, SMALL_LEVEL } from '../../support/editor.js';
import { DESKTOP, PHONE } from '../../support/site.js';

const demo = useDemo();

test('a mouse places, paints, moves and erases, and each is one step to undo', async () => {
  const { page, level, choose, click, drag, press } = await openEditor(demo, SMALL_LEVEL, DESKTOP);
  const steps = [await level()];
  const did = async (field, expected) => {
    steps.push(await level());
    assert.equal(JSON.stringify(steps.at(-1)[field]), expected);
  };
  await choose('Bomb');
  await click(41, 9);
  await did('obstacles', '[[40,10,"bomb"]]');
  await choose('Crate');
  await drag([20, 2], [20, 10]);
  await did('obstacles', '[[40,10,"bomb"],[20,2],[20,6],[20,10]]');
  await drag([28, 2], [48, 14]);
  await did('pigs', '[[48,14]]');
  await drag([4, 3], [8, 7]);
  await did('birds', '[["red",8,10]]');
  await choose('Eraser');
  await drag([20, 10], [20, 6]);
  await did('obstacles', '[[40,10,"bomb"],[20,2]]');

  for (const step of steps.slice(0, -1).reverse()) {
    await press('Undo');
    assert.deepEqual(await level(), step);
  }
  for (const step of steps.slice(1)) {
    await page.keyboard.press('Control+Shift+Z');
    assert.deepEqual(await level(), step);
  }
});

test('the keyboard alone places, moves and removes, and hears what it does', async () => {
  const { page, level, problem, type } = await openEditor(demo);
  await page.locator('#board').focus();
  await type('Delete');
  assert.match(await problem(), /python stays/);
  assert.equal(await type('n'), 'Pig, 28 m along, 2 m up.');
  assert.equal(await type('3 ArrowLeft Enter'), 'Stone placed, 24 m along, 2 m up.');
  assert.equal(await type('ArrowRight Enter ArrowLeft'), 'Pig, 20 m along, 2 m up.');
  assert.equal(await type('ArrowUp Space'), 'Put down.');
  assert.equal(await type('Enter ArrowUp ArrowUp Escape'), 'Pig, 20 m along, 6 m up.');
  assert.equal(await type('n Delete'), 'Stone removed.');
  assert.deepEqual(await level(), { ...SMALL_LEVEL, pigs: [[20, 6]] });
  await type('Control+z Control+z Control+z');
  assert.deepEqual(await level(), SMALL_LEVEL);
  await type('Tab');
  assert.equal(await page.locator('#board:focus').count(), 0);
});

test('a finger places by a tap, moves by a drag, and scrolls the board without placing anything', async () => {
  const { page, level, tap, swipe, press } = await openEditor(demo, SMALL_LEVEL, PHONE);
  await tap(16, 2);
  await swipe([28, 2], [20, 14]);
  await swipe([28, 26], [4, 26]);
  await page.waitForFunction(() => document.querySelector('#board').scrollLeft > 0);
  assert.deepEqual(await level(), { ...SMALL_LEVEL, pigs: [[20, 14]], obstacles: [[16, 2]] });

  await press('Fit');
  const overflows = (element) => element.scrollWidth > element.clientWidth + 1;
  assert.equal(await page.locator('#board').evaluate(overflows), false);
  await page.setViewportSize({ width: 280, height: 600 });
  assert.equal(await page.locator('html').evaluate(overflows), false);
});

test('fields move a piece exactly, and name what they refuse', async () => {
  const { page, level, click, fill, press, problem } = await openEditor(demo);
  await click(28, 2);
  assert.equal(await fill('x', ' 130,25'), '130.25');
  assert.equal(await fill('y', '-3'), '2');
  assert.match(await problem(), /^y takes a number from -2 to 1000, not "-3"/);
  assert.equal(await fill('Hit distance', '1.5'), '1.5');
  assert.deepEqual(await level(), { ...SMALL_LEVEL, interval: 1.5, pigs: [[130.25, 2]] });

  await press('Remove');
  assert.match(await problem(), /Place a pig/);
  assert.ok(await page.getByRole('button', { name: 'Try it' }).isDisabled());
});

test('birds are added, changed and removed, down to the last', async () => {
  const { page, level, press } = await openEditor(demo);
  await press('Add a bird');
  await page.getByLabel('Bird 2', { exact: true }).selectOption('drill');
  assert.deepEqual(
    (await level()).birds.map(([kind]) => kind),
    ['red', 'drill'],
  );
  await press('Remove bird 1');
  assert.deepEqual((await level()).birds, [['drill', 4, 6]]);
  assert.equal(await page.getByLabel('Bird 1', { exact: true }).inputValue(), 'drill');
  assert.ok(await page.getByLabel('Remove bird 1').isDisabled());
});

test('a full level takes no more', async () => {
  const pigs = Array.from({ length: 999 }, (_, index) => [40 + (index % 50), 1 + Math.floor(index / 50)]);
  const { level, click, problem } = await openEditor(demo, { ...SMALL_LEVEL, pigs });
  await click(20, 2);
  assert.match(await problem(), /at most 1000/);
  assert.deepEqual((await level()).obstacles, []);
});

test('the work outlives a reload, with or without a pig', async () => {
  const { page, level, choose, click } = await openEditor(demo);
  await choose('Eraser');
  await click(28, 2);
  await page.reload();
  await choose('Pig');
  await click(36, 2);
  await page.reload();
  assert.deepEqual(await level(), { ...SMALL_LEVEL, pigs: [[36, 2]] });
});

test('a number that is still being typed goes to its own piece when a finger taps another', async () => {
  const obstacles = [
    [16, 2],
    [20, 2],
  ];
  const { page, level, tap, problem } = await openEditor(demo, { ...SMALL_LEVEL, obstacles }, PHONE);
  const x = page.getByLabel('x', { exact: true });
  await tap(16, 2);
  await x.fill('80');
  await tap(20, 2);
  assert.equal(JSON.stringify((await level()).obstacles), '[[80,2],[20,2]]');
  assert.equal(await x.inputValue(), '20');
  await x.fill('far');
  await tap(28, 2);
  assert.match(await problem(), /^x takes a number/);
});

test('a piece that touches the python is marked, and the solver is not asked', async () => {
  const { page, problem, press, drag } = await openEditor(demo, { ...SMALL_LEVEL, obstacles: [[7, 9]] }, DESKTOP);
  assert.match(await problem(), /^1 piece touches the python/);
  assert.equal(await page.locator('.crate.touches').count(), 1);
  await press('Can it be won?');
  assert.match(await problem(), /^The solver needs the birds clear/);
  await drag([7, 9], [16, 2]);
  assert.deepEqual([await problem(), await page.locator('.touches').count()], ['', 0]);
});

test('with gravity the board shows where pieces land and what they put out, and can let them fall', async () => {
  const obstacles = [
    [20, 14],
    [36, 14, 'stone'],
  ];
  const start = {
    ...SMALL_LEVEL,
    pigs: [
      [28, 2],
      [36, 2],
    ],
    obstacles,
  };
  const { page, level, problem, press, pixelOf } = await openEditor(demo, start, DESKTOP);
  assert.equal(await page.locator('.landed').count(), 0);
  await page.getByRole('switch', { name: 'Gravity' }).check();
  await page.reload();
  assert.deepEqual(await level(), { ...start, gravity: true });
  const ground = await pixelOf(20, 2);
  const box = await page.locator('.crate.landed').boundingBox();
  assert.ok(Math.hypot(box.x + box.width / 2 - ground.x, box.y + box.height / 2 - ground.y) < 1);
  assert.match(await problem(), /falling puts out 1 piece/);
  assert.equal(await page.locator('.pig.lost').count(), 1);

  await press('Let them fall');
  assert.deepEqual(await level(), {
    ...SMALL_LEVEL,
    gravity: true,
    obstacles: [
      [20, 2],
      [36, 2, 'stone'],
    ],
  });
  assert.equal(await problem(), '');
});
