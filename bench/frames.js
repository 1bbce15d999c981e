// What a playing game and an idle one cost the main thread, in Chromium with software rendering.
//   node --import tsx bench/frames.js [tag ...]
import { setTimeout as delay } from 'node:timers/promises';
import { TAGS } from '../scripts/games.js';
import { BOTS } from '../tests/support/bots/index.js';
import { gamePage, launchChromium, startSite } from '../tests/support/site.js';
import { DINO, median, scriptOf } from './support/scripts.js';

const named = process.argv.slice(2);
const tags = named.length ? named : TAGS.filter((tag) => BOTS[tag]);
const VIEWPORT = { width: 800, height: 720 };
const WARM_UP_MS = 4000;
const SAMPLE_MS = 2000;
const SAMPLES = 3;
/** A menu moves for its first five seconds. */
const SETTLE_MS = 6500;
const IDLE_ELEMENTS = 20;
/** Isolation makes `performance.now()` fine enough to time the bot. */
const ISOLATED = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };
/** Enough balls that the rounds are those of a game under way. */
const ATTRIBUTES = { 'bb-tan': 'balls="30"' };

const [site, browser] = await Promise.all([startSite(), launchChromium()]);

/** The processor time of the page's main thread in ms a second, as the median of a few samples. */
async function measure(markup, start, warmUpMs = WARM_UP_MS) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  page.on('pageerror', (error) => console.error(error));
  await page.goto(site.add(markup, ISOLATED));
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const facts = await start?.(page);
  await delay(warmUpMs);
  const read = async () => {
    const botMs = await page.evaluate('window.botMs ?? 0');
    const { metrics } = await session.send('Performance.getMetrics');
    const ms = (name) => metrics.find((metric) => metric.name === name).value * 1000 - botMs;
    return { script: ms('ScriptDuration'), main: ms('TaskDuration'), at: performance.now() };
  };
  const samples = [];
  for (let before = await read(); samples.length < SAMPLES;) {
    await delay(SAMPLE_MS);
    const after = await read();
    const rate = (name) => ((after[name] - before[name]) * 1000) / (after.at - before.at);
    samples.push({ script: rate('script'), main: rate('main') });
    before = after;
  }
  await page.close();
  return {
    ...facts,
    script: median(samples.map(({ script }) => script)),
    main: median(samples.map(({ main }) => main)),
  };
}

async function startDino(page) {
  await page.addScriptTag({ content: scriptOf(DINO) });
  await page.waitForFunction('window.Runner?.instance_?.tRex');
  // It cannot crash, so it plays for as long as we measure.
  await page.evaluate('Runner.instance_.gameOver = () => {}');
  await page.keyboard.press('Space', { delay: 100 });
  await page.waitForFunction('Runner.instance_.distanceRan > 0');
}

async function startGame(page) {
  await page.addScriptTag({ content: scriptOf("import './support/player.js';") });
  // A real key press, so that the game has its sound.
  await page.evaluate('game.focus()');
  await page.keyboard.press('Space');
  return page.evaluate(() => {
    window.game.reset();
    window.play(window.game);
    const { width, height } = window.game.shadowRoot.querySelector('canvas');
    return { width, height };
  });
}

async function startBareLoop(page) {
  await startGame(page);
  await delay(WARM_UP_MS);
  await page.addScriptTag({ content: scriptOf("export * from './support/bare-loop.ts';", { globalName: 'bare' }) });
  await page.evaluate('bare.replaceByBareLoop(game, stopPlaying)');
}

const round = (value, digits = 1) => +value.toFixed(digits);

async function reportPlaying() {
  const dino = await measure('<main></main>', startDino);
  console.log(`react-chrome-dino: script ${round(dino.script)} ms/s, main thread ${round(dino.main)} ms/s`);
  const rows = {};
  for (const tag of tags) {
    const markup = gamePage(tag, `<${tag} id="game" seed="bench" ${ATTRIBUTES[tag] ?? ''}></${tag}>`);
    const game = await measure(markup, startGame);
    const bare = await measure(markup, startBareLoop, 1000);
    rows[tag] = {
      canvas: `${game.width} x ${game.height}`,
      'script ms/s': round(game.script),
      'x dino': round(game.script / dino.script, 2),
      'bare script': round(bare.script),
      'main ms/s': round(game.main),
      'bare loop ms/s': round(bare.main),
      'x bare loop': round(game.main / bare.main, 2),
    };
  }
  console.table(rows);
}

function countCallbacks() {
  window.callbacks = 0;
  for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
    const original = window[name];
    window[name] = (callback, ms) => original((now) => (window.callbacks++, callback(now)), ms);
  }
}

async function reportIdle() {
  const elements = Array.from({ length: IDLE_ELEMENTS }, (_, index) => `<${TAGS[index % TAGS.length]} storage="none">`);
  const markup = elements.map((open) => `${open}</${/[\w-]+/.exec(open)}>`).join('');
  const grid = `<script>(${countCallbacks})()</script><main style="display:grid;grid-template-columns:1fr 1fr">${markup}</main>`;
  let callbacks;
  const idle = await measure(
    gamePage('arcade', grid),
    async (page) => {
      await delay(SETTLE_MS);
      const before = await page.evaluate('callbacks');
      await delay(SAMPLE_MS);
      callbacks = (await page.evaluate('callbacks')) - before;
    },
    0,
  );
  const none = await measure('<body>', undefined, 1000);
  console.log(
    `${IDLE_ELEMENTS} idle elements: ${callbacks} frames and timers, main thread ${round(idle.main, 2)} ms/s; none: ${round(none.main, 2)} ms/s`,
  );
}

try {
  await reportPlaying();
  if (!named.length) await reportIdle();
} finally {
  await browser.close();
  site.close();
}
