/* global game, pilot, timers -- in the page */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { markupOf, screenOf, tickMsOf, until, useHosts } from '../../support/hosts.js';

const hosts = useHosts();

/** Runs in the page: keeps the number of timers that are still to fire in `timers`. */
function countTimers() {
  const { setTimeout, clearTimeout, setInterval } = window;
  const timers = (window.timers = new Set());
  window.setTimeout = (act, ms, ...values) => {
    const timer = setTimeout(() => timers.delete(timer) && act(...values), ms);
    timers.add(timer);
    return timer;
  };
  window.setInterval = (...values) => {
    const timer = setInterval(...values);
    timers.add(timer);
    return timer;
  };
  window.clearTimeout = window.clearInterval = (timer) => clearTimeout(timers.delete(timer) ? timer : undefined);
}

hosts.forEachGame(({ tag, open, itShared }) => {
  it('has the same speed and score at 30, 60, 120 and 144 Hz, and moves on every frame', async () => {
    const page = await open({ body: markupOf(tag, { seed: 'a', storage: 'none', style: 'width:320px' }) });
    const playAt = (hertz) =>
      page.evaluate(async (hertz) => {
        game.reset();
        await pilot.settle(game);
        pilot.begin(game);
        let frame = 0;
        const firstPress = () => (frame++ ? [] : ['Space']);
        pilot.playUntil(game, firstPress, () => frame === 1, 0);
        const run = pilot.runOf(game);
        const began = run.tick;
        pilot.frames(hertz / 3, 1000 / hertz);
        const ticks = run.tick - began;
        const pictures = new Set();
        for (let i = 0; i < 4; i++) {
          pilot.frames(1, 1000 / hertz);
          pictures.add(game.shadowRoot.querySelector('canvas').toDataURL());
        }
        pilot.unseen(game, () =>
          pilot.playUntil(
            game,
            () => [],
            () => run.outcome || run.atRest,
            1000 / hertz,
          ),
        );
        return { ticks, pictures: pictures.size, end: [run.score, run.tick, run.state] };
      }, hertz);
    const usual = await playAt(60);
    assert.ok(usual.ticks >= 19);
    for (const hertz of [30, 120, 144]) {
      const { ticks, pictures, end } = await playAt(hertz);
      assert.ok(Math.abs(ticks - usual.ticks) <= 1, `${ticks} ticks at ${hertz} Hz, and ${usual.ticks} at 60`);
      assert.equal(pictures, 4, `pictures at ${hertz} Hz`);
      assert.deepEqual(end, usual.end);
    }
  });

  itShared('does not catch up after a stall', async () => {
    const page = await open();
    const ticks = await page.evaluate(() => {
      pilot.score(game);
      const run = pilot.runOf(game);
      const { tick } = run;
      pilot.frames(1, 60_000);
      return run.tick - tick;
    });
    assert.ok(ticks * tickMsOf(tag) < 300, `${ticks} ticks`);
  });

  itShared('is paused where it was after being scrolled away, with no frame and no timer meanwhile', async () => {
    const page = await open({ body: `${markupOf(tag)}<div style="height:4000px"></div>`, init: countTimers });
    const tick = await page.evaluate(() => (pilot.score(game), pilot.runOf(game).tick));
    await page.mouse.wheel(0, 2000);
    await until(page, () => game.screen === 'paused' && !timers.size && !pilot.framesWanted());
    await page.evaluate(async () => {
      scrollTo(0, 0);
      await pilot.layout();
      pilot.frames(5, 100);
    });
    assert.deepEqual(await page.evaluate(() => [game.screen, pilot.runOf(game).tick]), ['paused', tick]);
  });

  itShared('pauses in a scrolling box as it does in the window', async () => {
    const box = `<div id="box" style="height:400px;overflow:auto">${markupOf(tag)}<p style="height:2000px"></div>`;
    const page = await open({ body: box });
    await page.evaluate(() => (pilot.begin(game), box.scrollTo(0, 1000)));
    await until(page, () => game.screen === 'paused');
  });

  itShared('is scrolled into view by start(), and plays', async () => {
    const page = await open({ body: `<div style="height:4000px"></div>${markupOf(tag)}` });
    await page.evaluate(async () => {
      game.start();
      await pilot.settle(game);
      await pilot.layout();
      pilot.score(game);
    });
    assert.equal(await screenOf(page), 'playing');
  });

  it('stands still under reduced motion until it is played', async () => {
    const page = await open({ device: { viewport: { width: 640, height: 520 }, reducedMotion: 'reduce' } });
    await page.evaluate(() => (game.focus(), pilot.settle(game)));
    assert.equal(await page.evaluate(() => (pilot.frames(2), pilot.framesWanted())), 0);
  });
});
