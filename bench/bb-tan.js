// Run with `node --import tsx bench/bb-tan.js` after a build. Every figure is a ratio within this one run, or counted in ticks.
import { getHeapStatistics } from 'node:v8';
import { Run } from '../src/engine/run.ts';
import { paceOf } from '../src/games/bb-tan/ui/pace.ts';
import { bbTanRules } from '../src/games/bb-tan/rules/index.ts';
import { runOn, setInFlight } from '../tests/support/bb-tan.js';
import { createBot } from '../tests/support/bots/bb-tan.js';
import { createScene, ours, tickMs, timeTick } from './support/balls.js';

function reportGrowth() {
  const costs = [100, 1000, 10_000].map((count) => {
    const scene = createScene(count);
    return { count, ms: timeTick(() => ours(scene), Math.min(3000, 2e6 / count)) };
  });
  for (const { count, ms } of costs) {
    const [times, balls] = [ms / costs[0].ms, count / costs[0].count];
    console.log(
      `${count} balls: ${times.toFixed(1)}x the cost for ${balls}x the balls, ${(tickMs / ms).toFixed(0)}x real time`,
    );
  }
}

/** The median growth of the heap in a tick. Events make some, for each block that is hit. */
function garbageOfTick(ballCount) {
  const step = ours(createScene(ballCount));
  const growths = Array.from({ length: 400 }, () => {
    const before = getHeapStatistics().used_heap_size;
    step();
    return getHeapStatistics().used_heap_size - before;
  });
  return growths.sort((a, b) => a - b)[growths.length / 2];
}

/** The least of a few tries, because V8 boxes every fraction until its optimiser has had a turn. */
function reportGarbage() {
  const least = (count) => Math.min(...[1, 2, 3].map(() => garbageOfTick(count)));
  const bytes = (least(10_000) - least(2000)) / 8000;
  console.log(`Garbage in a tick: ${bytes.toFixed(1)} bytes for each further ball, where one boxed number is 16`);
}

function reportLongestRound() {
  let [longest, rounds] = [0, 0];
  for (const seed of ['a', 'b', 'c']) {
    const run = new Run(bbTanRules, seed, { balls: 500 });
    const bot = createBot(seed);
    let ms = 0;
    while (!run.outcome && run.state.round <= 300) {
      ms += tickMs / paceOf(run.state, false);
      run.step(bot(run));
      if (run.state.aiming) [longest, rounds, ms] = [Math.max(longest, ms), rounds + 1, 0];
    }
  }
  console.log(
    `From 500 balls: the longest of ${rounds} rounds takes ${(longest / 1000).toFixed(1)} s of the player's time`,
  );
}

/** Real frames of the built script in Chromium, against the frames of the same page with the game paused. */
async function reportFrames(deviceScaleFactor) {
  // Loaded last: with the browser's driver in the process, V8 boxes the numbers of every ball.
  const { DESKTOP, gamePage, launchChromium, startSite } = await import('../tests/support/site.js');
  const [site, browser] = await Promise.all([startSite(), launchChromium()]);
  try {
    const page = await browser.newPage({ ...DESKTOP, deviceScaleFactor });
    await page.goto(site.add(gamePage('bb-tan', '<bb-tan seed="bench" storage="none" muted></bb-tan>')));
    const { state } = runOn({ blocks: createScene(2000).blocks.map((each) => ({ ...each, hp: 9999 })) });
    setInFlight({ state }, createScene(2000).balls);
    const [blank, playing] = await page.evaluate(async (scene) => {
      const measure = async () => {
        const start = await new Promise(requestAnimationFrame);
        let end;
        for (let frame = 0; frame < 180; frame++) end = await new Promise(requestAnimationFrame);
        return 180_000 / (end - start);
      };
      const game = document.querySelector('bb-tan');
      game.start();
      Object.assign(game[Symbol.for('arcade-elements.run')].state, scene);
      game.pause();
      const paused = await measure();
      game.resume();
      return [paused, await measure()];
    }, state);
    console.log(
      `2,000 balls, drawn at ${deviceScaleFactor} device pixels a px: ${(playing / blank).toFixed(2)}x an idle page's ${blank.toFixed(0)} frames a second`,
    );
  } finally {
    await browser.close();
    site.close();
  }
}

reportGrowth();
reportGarbage();
reportLongestRound();
for (const deviceScaleFactor of [1, 2]) await reportFrames(deviceScaleFactor);
