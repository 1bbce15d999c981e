import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useDemo } from '../support/demo.js';
import { openEditor, SMALL_LEVEL } from '../support/editor.js';
import { DESKTOP, PHONE } from '../support/site.js';

const demo = useDemo();

test('a mouse places, paints, moves and erases, and each is one step to undo', async () => {
  const { page, level, choose, click, drag, press } = await openEditor(demo, SMALL_LEVEL, DESKTOP);
  const steps = [await level()];
  const did = async (field, expected) => {
    steps.push(await level());
    assert.equal(JSON.stringify(steps.at(-1)[field]), expected);
  };
  await choose('Keg');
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
  const { page, level, problem } = await openEditor(demo);
  const type = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    return page.locator('#news').textContent();
  };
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
  const { page, level, pixelOf, press } = await openEditor(demo, SMALL_LEVEL, PHONE);
  const touch = await page.context().newCDPSession(page);
  async function swipe(from, to) {
    const [a, b] = [await pixelOf(...from), await pixelOf(...to)];
    for (let step = 0; step <= 8; step++) {
      const touchPoints = [{ x: a.x + ((b.x - a.x) * step) / 8, y: a.y + ((b.y - a.y) * step) / 8 }];
      await touch.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await page.touchscreen.tap(...Object.values(await pixelOf(16, 2)));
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
  const { page, level, click, press, problem } = await openEditor(demo);
  const fill = async (label, value) => {
    const field = page.getByLabel(label, { exact: true });
    await field.fill(value);
    await field.press('Enter');
    return field.inputValue();
  };
  await click(28, 2);
  assert.equal(await fill('x', ' 130,25'), '130.25');
  assert.equal(await fill('y', '-1'), '2');
  assert.match(await problem(), /^y takes a number from 0 to 1000, not "-1"/);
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
