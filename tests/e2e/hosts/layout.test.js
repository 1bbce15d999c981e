/* global box, game, pilot -- in the page */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { markupOf, playThrough, until, useHosts } from '../../support/hosts.js';

/** The cap on the backing store that docs/hosting.md states. */
const [MAX_PIXEL_RATIO, MAX_PIXELS] = [3, 6_000_000];
const hosts = useHosts();

/** Markup with `*` for the game, its own style, and the width and the height that it must then have. */
const PLACES = {
  'a flex row': ['<div style="display:flex">*<p>Text</p></div>'],
  'a flex column': ['<div style="display:flex;flex-direction:column;align-items:center">*</div>'],
  'a stretching flex row': ['<div style="display:flex;height:700px">*</div>', 'flex:1'],
  'a grid': ['<div style="display:grid;grid-template-columns:1fr 1fr">*<p>Text</p></div>'],
  'a centring grid': ['<div style="display:grid;place-items:center;min-height:100vh">*</div>'],
  'a table cell': ['<table><tr><td>*</td><td>Text</td></tr></table>'],
  'a float': ['<div style="float:left">*</div>'],
  'an inline block': ['<span style="display:inline-block">*</span>'],
  'an absolute box': ['<div style="position:absolute">*</div>'],
  'a box that scrolls when it must': ['<div style="width:500px;height:418px;overflow:auto">*</div>'],
  columns: ['<div style="columns:2">*</div>'],
  'vertical text': ['<div style="writing-mode:vertical-rl;width:500px">*</div>'],
  'only a width': ['*', 'width:333px', 333],
  'only a height': ['*', 'height:350px', undefined, 350],
  both: ['*', 'width:700px;height:330px', 700, 330],
  'a percentage of both': ['<div style="width:340px;height:560px">*</div>', 'width:100%;height:100%', 340, 560],
  'a most height': ['*', 'max-height:330px', undefined, 330],
};

/** Runs in the page: the sizes of the element, its canvas and that canvas's backing store. */
function measure() {
  const canvas = game.shadowRoot.querySelector('canvas');
  const [own, shown] = [game, canvas].map((node) => node.getBoundingClientRect());
  const inside = ['left', 'top'].every((side) => shown[side] >= own[side] - 1) && shown.right <= own.right + 1;
  return {
    own: [own.width, own.height],
    shown: [shown.width, shown.height],
    store: [canvas.width, canvas.height],
    inside: inside && shown.bottom <= own.bottom + 1,
  };
}

function assertSharp({ shown, store }, ratio, where) {
  const sharp = store.every((pixels, axis) => Math.abs(pixels - shown[axis] * ratio) <= Math.max(1.5, ratio));
  assert.ok(sharp, `${where}: ${store.join(' by ')} pixels for ${shown.join(' by ')}`);
}

hosts.forEachGame(({ tag, open, itShared }) => {
  it('has a stable size and no stretching, wherever it is put and however it is sized', async () => {
    const page = await open({ device: { viewport: { width: 900, height: 600 } } });
    for (const [place, [parent, style = '', ...wanted]] of Object.entries(PLACES)) {
      const resizes = await page.evaluate(
        async (markup) => {
          document.body.innerHTML = markup;
          await pilot.settle(game);
          let resizes = -1;
          const observer = new ResizeObserver(() => resizes++);
          observer.observe(game.shadowRoot.querySelector('canvas'));
          pilot.begin(game);
          for (let i = 0; i < 2; i++) await pilot.settle(game);
          observer.disconnect();
          return resizes;
        },
        parent.replace('*', markupOf(tag, { style, storage: 'none' })),
      );
      const sizes = await page.evaluate(measure);
      assert.equal(resizes, 0, place);
      assert.ok(sizes.inside && sizes.shown[0] >= 180 && sizes.shown[1] >= 300, `${place}: ${JSON.stringify(sizes)}`);
      wanted.forEach((length, axis) => length && assert.equal(sizes.own[axis], length, place));
      assertSharp(sizes, 1, place);
    }
  });

  itShared('stays sharp as the pixel ratio and the window change, up to the cap', async () => {
    const page = await open({ device: { viewport: null } });
    const session = await page.context().newCDPSession(page);
    await page.evaluate(() => (pilot.begin(game), game.pause()));
    const sizesAt = async (deviceScaleFactor, width, height) => {
      await session.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor, mobile: false });
      await until(page, (ratio) => devicePixelRatio === ratio, deviceScaleFactor);
      await page.evaluate(() => pilot.layout());
      assert.ok(await page.evaluate(() => pilot.shareOfPixels(game, (red, green, blue, alpha) => alpha) > 0.9));
      return page.evaluate(measure);
    };
    for (const [ratio, width, height] of [
      [1, 500, 400],
      [2, 510, 400],
      [1.25, 400, 500],
      [5, 300, 400],
    ]) {
      assertSharp(await sizesAt(ratio, width, height), Math.min(ratio, MAX_PIXEL_RATIO), `at ${ratio}`);
    }
    const { store } = await sizesAt(2, 2600, 2200);
    assert.ok(store[0] * store[1] <= MAX_PIXELS && store[0] * store[1] > 0.95 * MAX_PIXELS);
  });

  const HIDING_PLACES = {
    'display: none': ['<div id="box" style="display:none">*</div>', () => (box.style.display = '')],
    'a closed <details>': ['<details id="box"><summary>Game</summary>*</details>', () => (box.open = true)],
    'a closed <dialog>': ['<dialog id="box">*</dialog>', () => box.showModal()],
    'a closed popover': ['<div id="box" popover>*</div>', () => box.showPopover()],
  };
  for (const [place, [parent, show]] of Object.entries(HIDING_PLACES)) {
    itShared(`starts under ${place}, draws nothing there, and works once shown`, async () => {
      const page = await open({ body: parent.replace('*', markupOf(tag, { theme: 'night' })) });
      assert.equal(await page.evaluate(() => pilot.framesWanted()), 0);
      await page.evaluate(show);
      await page.evaluate(() => pilot.settle(game));
      const sizes = await page.evaluate(measure);
      assert.ok(sizes.shown[0] >= 180 && sizes.shown[1] >= 300, JSON.stringify(sizes));
      assertSharp(sizes, 1, place);
      await playThrough(page);
    });
  }
});
