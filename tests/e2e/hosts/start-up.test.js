/* global game, pilot -- in the page */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { markupOf, playThrough, scriptTag, useHosts } from '../../support/hosts.js';

const hosts = useHosts();

/** Runs in the page: whether the game shows, with its menu and its scene. */
function isWhole() {
  const isShown = getComputedStyle(game.shadowRoot.querySelector('.box')).opacity === '1';
  return isShown && !!pilot.part(game, 'play') && pilot.shareOfPixels(game, (...color) => color[3] === 255) > 0.99;
}

hosts.forEachGame(({ tag, open, itShared }) => {
  /** A page with the script, where `add()` puts the game in. */
  async function openEmpty() {
    const markup = JSON.stringify(markupOf(tag, { seed: 'same', storage: 'none', theme: 'day' }));
    const script = `<script>var isWhole = ${isWhole}, add = () => void (document.body.innerHTML = ${markup})</script>`;
    return open({ body: '', head: scriptTag(tag) + script });
  }

  itShared('has its size and its members at once, and shows only when it is whole', async () => {
    const page = await openEmpty();
    const [atOnce, later] = await page.evaluate(async () => {
      const read = () => ({ size: [game.offsetWidth, game.offsetHeight], screen: game.screen });
      window.add();
      const first = { ...read(), opacity: getComputedStyle(game.shadowRoot.querySelector('.box')).opacity };
      await game.updateComplete;
      return [first, { ...read(), isWhole: isWhole() }];
    });
    assert.ok(later.size[1] >= 320);
    assert.deepEqual(atOnce, { size: later.size, screen: 'menu', opacity: '0' });
    assert.equal(later.isWhole, true);
  });

  it('can be started and played in the task that adds it', async () => {
    const page = await openEmpty();
    const [screen, hasFocus, score] = await page.evaluate(() => {
      window.add();
      pilot.score(game);
      return [game.screen, document.activeElement === game, game.score];
    });
    assert.deepEqual([screen, hasFocus, score > 0], ['playing', true, true]);
    await page.evaluate(() => game.updateComplete);
    assert.ok(await page.evaluate(() => !!pilot.part(game, 'pause') && game.screen === 'playing'));
  });

  itShared('is whole for a page that prints itself at once', async () => {
    const page = await openEmpty();
    assert.ok(await page.evaluate(() => (window.add(), dispatchEvent(new Event('beforeprint')), isWhole())));
  });

  itShared('works after it was out of the page while it started', async () => {
    const page = await openEmpty();
    await page.evaluate(async () => {
      window.add();
      const element = game;
      element.remove();
      await element.updateComplete;
      document.body.append(element);
      await pilot.settle(element);
    });
    assert.ok(await page.evaluate(isWhole));
    await playThrough(page);
  });

  it('paints the same pictures on a device so slow that each sprite takes a task', async () => {
    const page = await openEmpty();
    const picturesWith = (stepMs) =>
      page.evaluate(async (stepMs) => {
        const picture = () => game.shadowRoot.querySelector('canvas').toDataURL();
        let now = 1;
        performance.now = () => (now += stepMs);
        window.add();
        await game.updateComplete;
        delete performance.now;
        const menu = picture();
        game.start();
        pilot.frames();
        return [menu, picture()];
      }, stepMs);
    const [fast, slow] = [await picturesWith(0), await picturesWith(1000)];
    assert.deepEqual([slow[0] === fast[0], slow[1] === fast[1]], [true, true]);
  });

  it('has painted the scenery of play before Play is pressed', async () => {
    const page = await open();
    const largestShare = await page.evaluate(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      const areas = [0];
      HTMLCanvasElement.prototype.getContext = function (...values) {
        areas.push(this.width * this.height);
        return getContext.apply(this, values);
      };
      game.start();
      pilot.frames();
      const { width, height } = game.shadowRoot.querySelector('canvas');
      return Math.max(...areas) / (width * height);
    });
    assert.ok(largestShare < 0.25, `A new sprite has ${largestShare} of the canvas's area.`);
  });

  it('lets the page show through a sky that is see-through', async () => {
    const page = await open({ body: markupOf(tag, { theme: 'day', style: '--arcade-sky: #0af4' }) });
    assert.ok((await page.evaluate(() => pilot.shareOfPixels(game, (...color) => color[3] < 250))) > 0.02);
  });
});
