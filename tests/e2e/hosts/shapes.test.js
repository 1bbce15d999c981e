/* global game, pilot -- in the page */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { markupOf, scriptTag, TOUCH, useHosts } from '../../support/hosts.js';

const hosts = useHosts();
const UPRIGHT = { width: 390, height: 664 };
const SIDEWAYS = { width: 844, height: 390 };
const NARROW = { width: 320, height: 568 };
const FORM = `<form slot="over">${'<p><label>Name <input></label></p>'.repeat(12)}</form>`;

/** A game that has the whole of a phone's screen. */
function open(tag, viewport, { attributes = {}, children, deviceScaleFactor } = {}) {
  const script = scriptTag(attributes.lang ? `${tag}.${attributes.lang}` : tag);
  return hosts.open(tag, {
    device: { ...TOUCH, viewport, deviceScaleFactor },
    head: `${script}<style>body { margin: 0 } #game { width: 100%; height: 100vh }</style>`,
    body: markupOf(tag, { seed: 'a', storage: 'none', ...attributes }, children),
  });
}

const boxOf = (page, selector) => page.locator(selector).boundingBox();
const begin = (page) => page.evaluate(() => (pilot.begin(game), pilot.settle(game)));
const partsIn = (page, selector) =>
  page.locator(`${selector} button:visible`).evaluateAll((buttons) => buttons.map(({ part }) => part[1]));

/** Runs in the page: the share of the canvas's rows that have nothing drawn across them. */
function plainShare() {
  const canvas = game.shadowRoot.querySelector('canvas');
  const { data, width, height } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const green = (x, y) => data[4 * (y * width + x) + 1];
  const red = (x, y) => data[4 * (y * width + x)];
  let plain = 0;
  for (let y = 0; y < height; y++) {
    let x = 0;
    while (x < width && Math.abs(green(x, y) - green(0, y)) + Math.abs(red(x, y) - red(0, y)) < 10) x++;
    if (x === width) plain++;
  }
  return plain / height;
}

it('leaves no more than a quarter of a tall box plain', async () => {
  for (const tag of ['blappy-fird', 'the-runner', 'bb-tan', 'earth-chase']) {
    const page = await open(tag, UPRIGHT);
    await begin(page);
    const share = await page.evaluate(plainShare);
    assert.ok(share <= 0.25, `${tag}: ${share}`);
  }
});

it('shows only Pause during play in a small box, and the other corner buttons on its panel', async () => {
  const page = await open('blappy-fird', UPRIGHT);
  await begin(page);
  assert.deepEqual(await partsIn(page, '.top'), ['pause']);
  const before = await boxOf(page, '[part~=pause]');
  await page.locator('[part~=pause]').tap();
  assert.deepEqual(await partsIn(page, '.card .tools'), ['sound', 'full-screen', 'settings']);
  assert.deepEqual(await boxOf(page, '[part~=pause]'), before);
  await page.evaluate(async () => (await pilot.finish(game), pilot.part(game, 'watch').click()));
  const bar = await boxOf(page, '[part~=replay-bar]');
  assert.ok(bar.y + bar.height < 60, 'the replay bar is in the top bar');
});

it("gives BB Tan's field the whole height sideways, with its bars beside it", async () => {
  const page = await open('bb-tan', SIDEWAYS);
  await page.evaluate(() => (pilot.score(game), pilot.settle(game)));
  const field = await boxOf(page, '.field');
  assert.equal(field.height, SIDEWAYS.height);
  for (const node of await page.locator('[part~=bar] :is(button, p):visible').all()) {
    const { x, width } = await node.boundingBox();
    assert.ok(x + width <= field.x || x >= field.x + field.width);
  }
});

it("puts each player's hints at the foot of that player's pane, after a swap and in Arabic", async () => {
  for (const [viewport, axis, length] of [
    [SIDEWAYS, 'x', 'width'],
    [UPRIGHT, 'y', 'height'],
  ]) {
    const page = await open('earth-chase', viewport, { attributes: { players: '2', lang: 'ar' } });
    await page.evaluate(() => game.start());
    for (const seats of [
      ['اللاعب 1 يركض', 'اللاعب 2 يطارد'],
      ['اللاعب 1 يطارد', 'اللاعب 2 يركض'],
    ]) {
      await page.evaluate(() => pilot.settle(game));
      const field = await boxOf(page, '.field');
      for (const [index, heading] of seats.entries()) {
        const box = await boxOf(page, `.seat:has-text("${heading}")`);
        assert.equal(Math.floor((box[axis] + box[length] / 2) / (field[length] / 2)), index, heading);
        const paneHeight = axis === 'y' ? field.height / 2 : field.height;
        assert.ok((box.y % paneHeight) / paneHeight > 0.6, 'the name is above the middle of the planet');
      }
      await page.keyboard.press('KeyW');
      await page.evaluate(async () => {
        pilot.playUntil(
          game,
          () => ['KeyA'],
          () => game.screen === 'over',
          100,
        );
        pilot.unseen(game, () => pilot.frames(20, 100));
        game.start();
      });
    }
  }
});

/** Runs in the page: how many of the canvas's magenta pixels lie under a player's hints, and how many in all. */
function magentaUnderHints() {
  const canvas = game.shadowRoot.querySelector('canvas');
  const count = ({ x, y, width, height }) => {
    const { data } = canvas.getContext('2d').getImageData(x, y, width, height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffff00ff).length;
  };
  const hints = [...game.shadowRoot.querySelectorAll('.seat .chip, .seat .who')];
  const hidden = hints.reduce((sum, hint) => sum + count(hint.getBoundingClientRect()), 0);
  return { hidden, all: count(canvas.getBoundingClientRect()) };
}

it("leaves the rival at the foot of a planet clear of the players' hints", async () => {
  for (const viewport of [SIDEWAYS, UPRIGHT, { width: 900, height: 600 }]) {
    const attributes = { players: '2', style: '--arcade-chaser: #f0f' };
    const page = await open('earth-chase', viewport, { attributes, deviceScaleFactor: 1 });
    await page.evaluate(() => (game.start(), pilot.settle(game)));
    const { hidden, all } = await page.evaluate(magentaUnderHints);
    assert.ok(all > 50 && hidden < all / 20, `${viewport.width} px: ${hidden} of ${all}`);
  }
});

it("leaves the middle of Python Birds' sky clear of the first hints", async () => {
  const page = await open('python-birds', SIDEWAYS, { attributes: { level: '9' } });
  await page.evaluate(() => (game.start(), pilot.settle(game)));
  const { x, width } = await boxOf(page, '.tip > .chip');
  assert.ok(x + width < SIDEWAYS.width / 3);
});

it("keeps a panel's main button in sight below a long form, and above an on-screen keyboard", async () => {
  const page = await open('the-runner', NARROW, { children: FORM });
  await page.evaluate(() => pilot.finish(game));
  const bottomInSight = (selector) =>
    page.locator(selector).evaluate((node) => {
      for (const animation of game.shadowRoot.getAnimations()) animation.cancel();
      const { left, width, top, bottom } = node.getBoundingClientRect();
      const hits = [top + 4, bottom - 4].map((y) => node.getRootNode().elementFromPoint(left + width / 2, y));
      return hits.every((hit) => node.contains(hit)) ? bottom : Infinity;
    });
  assert.ok((await bottomInSight('[part~=play]')) < NARROW.height);
  await page.locator('input >> nth=5').focus();
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: 290 });
    visualViewport.dispatchEvent(new Event('resize'));
  });
  for (const selector of ['[part~=play]', 'input >> nth=5'])
    assert.ok((await bottomInSight(selector)) <= 290, selector);
});

it("shows a slotted form's first field beside the main button in a narrow phone's default box", async () => {
  const page = await open('the-runner', { width: 320, height: 320 }, { attributes: { share: '' }, children: FORM });
  await page.evaluate(() => pilot.finish(game));
  await page.evaluate(() => game.shadowRoot.getAnimations().forEach((animation) => animation.cancel()));
  const [field, play] = [await boxOf(page, 'input >> nth=0'), await boxOf(page, '[part~=play]')];
  assert.ok(field.y + field.height <= play.y && play.y + play.height <= 320);
});

it("sizes its text by its own box, not the window's", async () => {
  const page = await hosts.open('bb-tan', { device: { viewport: { width: 1400, height: 1000 } } });
  const sizeIn = (pixels) =>
    page.evaluate((pixels) => {
      Object.assign(game.style, { width: `${pixels}px`, height: `${pixels}px` });
      return parseFloat(getComputedStyle(pilot.part(game, 'frame')).fontSize);
    }, pixels);
  assert.deepEqual([await sizeIn(340), await sizeIn(900)], [16, 26]);
});

it('shrinks a long heading to fit above Play', async () => {
  const page = await open('blappy-fird', { width: 280, height: 320 });
  for (const heading of [
    'The great summer giveaway of our little shop '.repeat(4),
    'W'.repeat(200),
    '夏'.repeat(200),
  ]) {
    await page.evaluate((heading) => ((game.heading = heading), game.updateComplete), heading);
    const [title, play] = [await boxOf(page, '[part~=title] p'), await boxOf(page, '[part~=play]')];
    assert.ok(title.y + title.height <= play.y && play.y + play.height <= 320 && title.width <= 280, heading);
  }
});

it('lowers its resolution while frames come late, and takes it back at rest', async () => {
  const page = await open('the-runner', UPRIGHT, { deviceScaleFactor: 3 });
  const widths = await page.evaluate(() => {
    const canvas = game.shadowRoot.querySelector('canvas');
    const widthAfter = (count, ms) => (pilot.unseen(game, () => pilot.frames(count, ms)), canvas.width);
    pilot.begin(game);
    return [widthAfter(40), widthAfter(40, 33), (game.pause(), widthAfter(2))];
  });
  assert.deepEqual(widths, [1170, 780, 1170]);
});

it('paints no sprite for an attribute that changes none or as the camera draws back, and frees old ones', async () => {
  const page = await open('the-runner', UPRIGHT);
  const counts = await page.evaluate(async () => {
    const made = [];
    const { createElement } = document;
    document.createElement = (name) => {
      const node = createElement.call(document, name);
      if (name === 'canvas') made.push(node);
      return node;
    };
    pilot.begin(game);
    game.theme = 'night';
    await pilot.settle(game);
    pilot.frames(130);
    const { state } = pilot.runOf(game);
    const before = made.length;
    // Near the top speed, and still gaining.
    Object.assign(state, { ticks: 12_000, nextEnemyTick: Infinity, enemies: [] });
    game.name = 'score';
    await pilot.settle(game);
    pilot.frames(60);
    const more = made.length - before;
    game.remove();
    return { some: before > 0, more, kept: made.filter(({ width }) => width > 1).length };
  });
  assert.deepEqual(counts, { some: true, more: 0, kept: 0 });
});
