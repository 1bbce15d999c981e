// Run with `node --import tsx bench/bb-tan.js` after a build. Every figure is a ratio within this one run, or counted in ticks.
import { getHeapStatistics } from 'node:v8';
import { createRandom, draw } from '../src/engine/random.ts';
import { Run } from '../src/engine/run.ts';
import { paceOf } from '../src/games/bb-tan/pace.ts';
import { bbTanRules } from '../src/games/bb-tan/rules.ts';
import { block, runOn, setInFlight } from '../tests/support/bb-tan.js';
import { DESKTOP, gamePage, launchChromium, startSite } from '../tests/support/site.js';
import { createBot } from '../tests/support/bots/bb-tan.js';

const { tickMs } = bbTanRules;
const SPEED = 0.3;
const RADIUS = 1 / 8;
const REPEATS = 5;

/** Fifty blocks that never break. Ten of them make a floor, so that no ball ever lands. */
function createScene(ballCount) {
  const random = createRandom('bench');
  const cells = Array.from({ length: 110 }, (_, cell) => ({ cell, lot: draw(random) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ cell }) => [cell % 10, Math.floor(cell / 10)]);
  const floor = Array.from({ length: 10 }, (_, column) => [column, 11]);
  const blocks = [...cells.splice(0, 40), ...floor].map(([column, row]) => block(column, row, 1e9));
  const balls = Array.from({ length: ballCount }, (_, i) => {
    const [column, row] = cells[i % cells.length];
    const radians = draw(random) * 2 * Math.PI;
    const [x, y] = [column + 0.2 + draw(random) * 0.6, row + 0.2 + draw(random) * 0.6];
    return { x, y, vx: Math.cos(radians) * SPEED, vy: Math.sin(radians) * SPEED };
  });
  return { blocks, balls };
}

/** The least processor time of a few tries, in ms a tick. `prepare` gives a function that plays one tick. */
function timeTick(prepare, ticks) {
  let least = Infinity;
  for (let i = 0; i < REPEATS; i++) {
    const step = prepare();
    const start = process.cpuUsage();
    for (let tick = 0; tick < ticks; tick++) step();
    const { user, system } = process.cpuUsage(start);
    least = Math.min(least, (user + system) / 1000 / ticks);
  }
  return least;
}

function ours({ blocks, balls }) {
  const run = runOn({ blocks });
  setInFlight(run, balls);
  return () => run.step();
}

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

/** The same scene in matter-js, at 40 px a cell, with balls that pass through each other. */
function matter({ Bodies, Body, Composite, Engine }, { blocks, balls }, substeps) {
  const engine = Engine.create({ gravity: { x: 0, y: 0 } });
  const box = (x, y, width, height) => Bodies.rectangle(x * 40, y * 40, width * 40, height * 40, { isStatic: true });
  const bodies = balls.map(({ x, y, vx, vy }) => {
    const lossless = { restitution: 1, friction: 0, frictionAir: 0, frictionStatic: 0, inertia: Infinity };
    const body = Bodies.circle(x * 40, y * 40, RADIUS * 40, { ...lossless, collisionFilter: { group: -1 } });
    Body.setVelocity(body, { x: vx * 40, y: vy * 40 });
    return body;
  });
  const walls = [box(-1, 6, 2, 16), box(11, 6, 2, 16), box(5, -1, 14, 2)];
  Composite.add(engine.world, [
    ...walls,
    ...blocks.map(({ column, row }) => box(column + 0.5, row + 0.5, 1, 1)),
    ...bodies,
  ]);
  const step = () => {
    for (let i = 0; i < substeps; i++) Engine.update(engine, tickMs / substeps);
  };
  const taken = new Set(blocks.map(({ column, row }) => row * 10 + column));
  const isStray = ({ position: { x, y } }) =>
    x < 0 || x > 400 || y < 0 || y > 440 || taken.has(Math.floor(y / 40) * 10 + Math.floor(x / 40));
  return Object.assign(step, { hasStray: () => bodies.some(isStray) });
}

async function reportMatter() {
  const Matter = (await import('matter-js').catch(() => undefined))?.default;
  if (!Matter) return console.log('matter-js: skipped, as the peers of the benchmark are not installed');
  const scene = createScene(500);
  const tunnels = (substeps) => {
    const step = matter(Matter, scene, substeps);
    return Array.from({ length: 120 }).some(() => (step(), step.hasStray()));
  };
  const substeps = [1, 2, 3, 4, 6, 8].find((count) => !tunnels(count)) ?? 8;
  const own = timeTick(() => ours(scene), 3000);
  for (const count of new Set([1, substeps])) {
    const ratio = timeTick(() => matter(Matter, scene, count), 120) / own;
    const note =
      count === substeps ? 'the fewest that keep every ball out of the blocks' : 'which lets balls into blocks';
    console.log(`500 balls, 50 blocks: ${ratio.toFixed(0)}x matter-js at ${count} substeps (${note})`);
  }
}

/** Real frames of the built script in Chromium, against the frames of the same page with the game paused. */
async function reportFrames() {
  const [site, browser] = await Promise.all([startSite(), launchChromium()]);
  try {
    const page = await browser.newPage({ ...DESKTOP, deviceScaleFactor: 2 });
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
      `2,000 balls, drawn: ${(playing / blank).toFixed(2)}x an idle page's ${blank.toFixed(0)} frames a second`,
    );
  } finally {
    await browser.close();
    site.close();
  }
}

reportGrowth();
reportGarbage();
reportLongestRound();
await reportMatter();
await reportFrames();
