// From the request for a page to a game that can be started, on slow 4G, beside react-chrome-dino with React.
import { setTimeout as delay } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { readText } from '../scripts/build/files.js';
import { TAGS } from '../scripts/games.js';
import { DESKTOP, launchChromium, startSite } from '../tests/support/site.js';
import { useSlow4g } from './support/network.js';
import { DINO, median, scriptOf } from './support/scripts.js';

const REPEATS = 5;
/** A new profile starts processes of its own, which on a small machine would take the page's processor. */
const SETTLE_MS = 1000;

interface Contender {
  name: string;
  script: string;
  markup: string;
  /** An expression that is true in the page once the game would take a press. */
  ready: string;
  /** Starts the game as a player would, and throws unless that works. */
  start(page: Page): Promise<unknown>;
}

const dino: Contender = {
  name: 'react-chrome-dino',
  script: scriptOf(DINO),
  markup: '<main></main>',
  ready: 'window.Runner?.instance_?.tRex',
  async start(page) {
    await page.keyboard.press('Space', { delay: 100 });
    await page.waitForFunction('Runner.instance_.distanceRan > 0');
  },
};

function contenderOf(tag: string): Contender {
  return {
    name: tag,
    script: readText(`dist/cdn/${tag}.js`),
    markup: `<${tag} id="game"></${tag}>`,
    // The button is there a little before the game shows.
    ready:
      "window.game?.shadowRoot?.querySelector('[part~=play]:enabled') && (await game.loaded, await game.updateComplete, true)",
    async start(page) {
      await page.locator('[part~=play]').click();
      await page.waitForFunction("game.screen !== 'menu'");
    },
  };
}

const [site, browser] = await Promise.all([startSite(), launchChromium()]);

function publish({ name, script, markup }: Contender): string {
  const src = site.add(gzipSync(script), { 'content-encoding': 'gzip' }, `${name}.js`);
  const head = `<meta charset="utf-8"><link rel="icon" href="data:,"><script src="${src}" defer></script>`;
  return site.add(`<!doctype html><html lang="en">${head}${markup}`);
}

/** A first visit: the ms from the request for the page until the frame after the game is ready. */
async function visit(contender: Contender): Promise<number> {
  const page = await browser.newPage(DESKTOP);
  await useSlow4g(page);
  await page.addInitScript(`window.readyAt = (async () => {
    const frame = () => new Promise(requestAnimationFrame);
    while (!(${contender.ready})) await frame();
    await frame();
    return performance.now();
  })()`);
  await delay(SETTLE_MS);
  await page.goto(publish(contender));
  const ms = await page.evaluate<number>('readyAt');
  await contender.start(page);
  await page.close();
  return ms;
}

try {
  const results = [dino, ...TAGS.map(contenderOf)].map((contender) => ({ contender, times: [] as number[] }));
  // In turns, so that a busy moment of the machine falls on all alike.
  for (let round = 0; round < REPEATS; round++) {
    for (const { contender, times } of results) times.push(await visit(contender));
  }
  const [peer, ...ours] = results.map(({ times }): number => median(times));
  const rows = results.map(({ contender, times }) => [
    contender.name,
    {
      'median ms': Math.round(median(times)),
      'worst ms': Math.round(Math.max(...times)),
      'x dino': +(median(times) / peer).toFixed(2),
    },
  ]);
  console.table(Object.fromEntries(rows));
  const first = Math.max(...ours) < peer;
  console.log(`Every game is ready before react-chrome-dino: ${first ? 'met' : 'missed'}`);
  if (!first) process.exitCode = 1;
} finally {
  await browser.close();
  site.close();
}
