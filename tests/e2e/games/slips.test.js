/* global game, heard, pilot -- in the page */
// In the games that are aimed, a hurried finger spends no shot, and throws no win away.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { markupOf, reload, screenOf, stateAfter, TOUCH, useHosts } from '../../support/hosts.js';
import { fingersOn, pointIn } from '../../support/touch.js';

const hosts = useHosts();
const button = (page, name) => page.getByRole('button', { name, exact: true });
const frames = (page, count) => page.evaluate((count) => pilot.unseen(game, () => pilot.frames(count)), count);
const spoken = async (page) => (await page.locator('#game .spoken[role=status]').textContent()).trim();

async function play(tag, attributes, options = { device: TOUCH }) {
  const body = `${markupOf(tag, attributes)}<div style="height: 300vh"></div>`;
  const page = await hosts.open(tag, { body, ...options });
  await page.evaluate(() => (game.start(), pilot.settle(game)));
  await frames(page, 90);
  return page;
}

/** A real finger goes through points of the frame, given as shares, 30 ms apart, and rests `restMs` before it lifts. */
async function stroke(page, shares, restMs = 0) {
  const session = await page.context().newCDPSession(page);
  const points = await Promise.all(shares.map((share) => pointIn(page, ...share)));
  const start = Date.now();
  const send = (type, touchPoints, ms) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (start + ms) / 1000 });
  for (const [index, [x, y]] of points.entries())
    await send(index ? 'touchMove' : 'touchStart', [{ x, y }], index * 30);
  await send('touchEnd', [], points.length * 30 + restMs);
  await page.evaluate(() => pilot.layout());
}

describe('<python-birds>', () => {
  // A level that is the same on both sides has its bird in the middle of the element.
  const level = JSON.stringify({
    interval: 3,
    birds: Array(3).fill(['red', 0, 6]),
    pigs: [-20, 20].map((x) => [x, 2]),
  });
  const launched = async (page) => (await stateAfter(page, 3)).birds.filter(({ flight }) => flight).length;

  async function middleOfLaunch(page) {
    const { x, y, width, height } = await button(page, 'Launch').boundingBox();
    return [x + width / 2, y + height / 2];
  }

  const targets = { 'the python': (page) => pointIn(page, 0.5, 0.66), 'the Launch button': middleOfLaunch };
  for (const [name, find] of Object.entries(targets)) {
    it(`spends one bird on a double tap on ${name}, and the next on a later tap`, async () => {
      const page = await play('python-birds', { level });
      const [fingers, point] = [await fingersOn(page), await find(page)];
      await fingers.tapAt(point, [0, 200], () => frames(page, 12));
      assert.equal(await launched(page), 1);
      await frames(page, 300);
      await fingers.tapAt(point, [0]);
      assert.equal(await launched(page), 2);
      const [first, second] = (await stateAfter(page, 0)).birds;
      assert.equal(second.flight.vx, first.flight.vx);
    });
  }

  it('spends no bird on a swipe to scroll, and one on the same pull if the finger rests', async () => {
    const page = await play('python-birds', { level });
    const down = [0.2, 0.35, 0.5, 0.65].map((y) => [0.35 - y / 10, y]);
    for (const path of [down, down.toReversed()]) await stroke(page, path);
    assert.equal(await launched(page), 0);
    await stroke(page, down, 200);
    assert.equal(await launched(page), 1);
  });
});

describe('<python-birds>, between the last pig and the last fall', () => {
  // The first shot takes the pig, and the stone above has a long way down.
  const level = JSON.stringify({
    gravity: true,
    interval: 3,
    birds: Array(2).fill(['red', 3, 6]),
    pigs: [[44, 2]],
    obstacles: [[70, 150, 'stone']],
  });

  async function takeLastPig() {
    const page = await play('python-birds', { level: `[${level}, ${level.replace('70', '71')}]`, exit: '' }, {});
    await page.keyboard.press('Space');
    await page.evaluate(() =>
      pilot.unseen(game, () =>
        pilot.playUntil(
          game,
          () => [],
          () => game.score > 0,
        ),
      ),
    );
    assert.equal(await screenOf(page), 'playing');
    return page;
  }

  async function pressOnPause(page, ...parts) {
    await page.evaluate(() => game.pause());
    for (const part of parts) await page.locator(`[part~=${part}]`).first().press('Enter');
  }

  const slips = {
    R: ['over', (page) => page.keyboard.press('r')],
    Retry: ['over', (page) => pressOnPause(page, 'retry')],
    'a level on the map': ['over', (page) => pressOnPause(page, 'levels', 'level')],
    Menu: ['over', (page) => pressOnPause(page, 'menu')],
    Exit: ['menu', (page) => pressOnPause(page, 'exit')],
    'Retry after a reload': ['over', async (page) => (await reload(page), pressOnPause(page, 'retry'))],
  };
  for (const [name, [screen, slip]] of Object.entries(slips)) {
    it(`keeps the win through ${name}`, async () => {
      const page = await takeLastPig();
      await slip(page);
      const results = await page.evaluate(() => heard.filter(({ type }) => type === 'game-over'));
      const { progress } = JSON.parse(await page.evaluate(() => game.exportSave()));
      const stars = Object.entries(progress).flatMap(([key, value]) => (key.startsWith('feat-') ? [] : value));
      assert.deepEqual(
        [await screenOf(page), results.map(({ outcome, score }) => `${outcome} ${score}`), stars],
        [screen, ['won 2000'], [2]],
      );
    });
  }
});

describe('<bb-tan>', () => {
  const SEA = 0.87;
  const hasFired = async (page) => !(await stateAfter(page, 3)).aiming;
  const slide = [0.5, 0.4, 0.3].map((x) => [x, SEA]);
  const upFrom = (start) => [0, 0.1, 0.2, 0.3].map((rise) => [0.7 + rise / 3, start - rise]);

  const slips = {
    'a slide that returns to its start': [[...slide, [0.4, SEA], [0.505, SEA]], 300],
    'a slide that is taken up into the field': [[...slide, [0.3, 0.7], [0.3, 0.6]], 300],
    'a slow swipe up from the sea': [upFrom(SEA), 300],
    'a swipe up the field': [upFrom(0.7), 0],
    'a swipe down the field': [upFrom(0.6).toReversed(), 0],
  };
  for (const [name, [path, restMs]] of Object.entries(slips)) {
    it(`fires nothing on ${name}, and keeps the aim`, async () => {
      const page = await play('bb-tan', {});
      await stroke(page, path, restMs);
      assert.equal(await hasFired(page), false);
      await page.keyboard.press('Space');
      assert.ok(Math.abs((await stateAfter(page, 3)).volley.vx) < 1e-9);
    });
  }

  it('fires after a drag up the field that comes to rest', async () => {
    const page = await play('bb-tan', {});
    await stroke(page, upFrom(0.7), 200);
    assert.equal(await hasFired(page), true);
  });

  it('fires one shot on a double tap, and none on a double tap on Recall', async () => {
    const page = await play('bb-tan', {});
    const fingers = await fingersOn(page);
    await fingers.tapAt(await pointIn(page, 0.3, 0.4), [0, 200], () => frames(page, 12));
    const { x, y } = await button(page, 'Recall').boundingBox();
    await fingers.tapAt([x + 20, y + 5], [600, 800], () => frames(page, 12));
    const { round, aiming } = await stateAfter(page, 3);
    assert.deepEqual([round, aiming], [2, true]);
  });

  it('says how a new game stands, and no longer that it is paused', async () => {
    const page = await play('bb-tan', {});
    await page.evaluate(() => (pilot.score(game), game.pause(), game.resume()));
    assert.equal(await spoken(page), '');
    await button(page, 'New game').tap();
    await page.locator('[part~=confirm]').press('Enter');
    assert.match(await spoken(page), /^New game\. Points: 0\. Round 1\. Balls: 1\./);
  });
});
