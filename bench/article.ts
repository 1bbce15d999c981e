// An article with five games below the fold, on a phone on slow 4G: what it costs until it is scrolled, and whether
// each game is ready when it comes into view. Beside it are the games' own scripts, and react-chrome-dino with React.
import { setTimeout as delay } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { readText } from '../scripts/build/files.js';
import { TAGS } from '../scripts/games.js';
import { launchChromium, PHONE, startSite } from '../tests/support/site.js';
import { report } from './support/figures.js';
import { useSlow4g } from './support/network.js';
import { DINO, median, scriptOf } from './support/scripts.js';
import { traceTasks } from './support/tasks.js';

const REPEATS = 3;
/** A new profile starts processes of its own, which on a small machine would take the page's processor. */
const SETTLE_MS = 1500;
const MAX_BYTES = 3000;
const LONG_TASK_MS = 50;
/** At 250 words a minute this article passes at about 15 px a second, so this is a reader who skims. */
const SCROLL_PX_A_SECOND = 200;
const TEXT = `<p>${'The quick brown fox jumps over the lazy dog. '.repeat(8)}</p>`;

const [site, browser] = await Promise.all([startSite(), launchChromium()]);
const publish = (name: string, code: string): string =>
  site.add(gzipSync(code), { 'content-encoding': 'gzip' }, `${name}.js`);
const [loader, ...ownScripts] = ['arcade-loader', ...TAGS].map((name) =>
  publish(name, readText(`dist/cdn/${name}.js`)),
);
const games = TAGS.map((tag) => `<${tag}></${tag}>${TEXT.repeat(3)}`).join('');

function articleWith(scripts: string[], markup: string): string {
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">`;
  const tags = scripts.map((src) => `<script src="${src}" defer></script>`).join('');
  return site.add(`<!doctype html><html lang="en">${head}${tags}<h1>An article</h1>${TEXT.repeat(12)}${markup}`);
}

const ARTICLES = {
  'arcade-loader.js': articleWith([loader], games),
  "the five games' own scripts": articleWith(ownScripts, games),
  'react-chrome-dino, one game': articleWith([publish('dino', scriptOf(DINO))], '<main></main>'),
};

/** A first visit that is not scrolled. `bytes` is all that came after the page itself, with its headers. */
async function open(url: string) {
  const page: Page = await browser.newPage(PHONE);
  const session = await useSlow4g(page);
  const sizes: number[] = [];
  session.on('Network.loadingFinished', ({ encodedDataLength }) => sizes.push(encodedDataLength));
  await page.addInitScript(`window.shift = 0;
    new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value))).observe({ type: 'layout-shift' })`);
  await delay(SETTLE_MS);
  const endTrace = await traceTasks(page);
  await page.goto(url, { waitUntil: 'networkidle' });
  await delay(SETTLE_MS);
  const tasks = await endTrace();
  const bytes = sizes.slice(1).reduce((sum, size) => sum + size, 0);
  const longestMs = Math.max(...tasks.map(({ dur = 0 }) => dur)) / 1000;
  return { page, bytes, longestMs, shift: await page.evaluate<number>('shift') };
}

/** Scrolls to the end, and gives for each game how many ms before it came into view it could be started. */
function readOn(page: Page): Promise<Record<string, number>> {
  return page.evaluate(`(async () => {
    const waiting = [...document.querySelectorAll('${TAGS}')].map((game) => ({ game }));
    const start = performance.now();
    while (waiting.some(({ ready, seen }) => !ready || !seen)) {
      await new Promise(requestAnimationFrame);
      const now = performance.now();
      scrollTo(0, ((now - start) * ${SCROLL_PX_A_SECOND}) / 1000);
      for (const each of waiting) {
        if (each.game.getBoundingClientRect().top < innerHeight) each.seen ??= now;
        if (each.game.loaded) each.loading ??= Promise.all([each.game.loaded, each.game.updateComplete]).then(() => (each.ready = performance.now()));
      }
    }
    return Object.fromEntries(waiting.map(({ game, ready, seen }) => [game.localName, Math.round(seen - ready)]));
  })()`);
}

try {
  const results = Object.entries(ARTICLES).map(([name, url]) => ({
    name,
    url,
    visits: [] as Awaited<ReturnType<typeof open>>[],
  }));
  // In turns, so that a busy moment of the machine falls on all alike.
  for (let round = 0; round < REPEATS; round++) {
    for (const { url, visits } of results) {
      visits.push(await open(url));
      await visits[round].page.close();
    }
  }
  const rows = results.map(({ visits }) => ({
    bytes: Math.max(...visits.map(({ bytes }) => bytes)),
    'longest task, median ms': Math.round(median(visits.map(({ longestMs }) => longestMs))),
    'worst ms': Math.round(Math.max(...visits.map(({ longestMs }) => longestMs))),
    'layout shift': Math.max(...visits.map(({ shift }) => shift)),
  }));
  console.table(Object.fromEntries(results.map(({ name }, index) => [name, rows[index]])));
  const [ours] = rows;
  const isFree = ours.bytes < MAX_BYTES && ours['worst ms'] < LONG_TASK_MS && !ours['layout shift'];
  report('Until it is scrolled, the article moves under 3 kB, with no long task and no shift', isFree);

  const { page } = await open(ARTICLES['arcade-loader.js']);
  const spareMs = await readOn(page);
  const shift = await page.evaluate<number>('shift');
  console.log(`Scrolled at ${SCROLL_PX_A_SECOND} px a second, with a layout shift of ${shift}. Ms to spare:`, spareMs);
  report('Each game is ready when it comes into view', Object.values(spareMs).every((ms) => ms > 0) && !shift);
} finally {
  await browser.close();
  site.close();
}
