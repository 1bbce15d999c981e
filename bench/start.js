// From the script's arrival to a Play button that works: the longest task, and the layout shift with the documented CSS.
import { readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { TAGS } from '../scripts/games.js';
import { DESKTOP, launchChromium, startSite } from '../tests/support/site.js';
import { median } from './support/scripts.js';

const REPEATS = 5;
/** A new profile starts processes of its own, which on a small machine would take the page's processor. */
const SETTLE_MS = 1500;
const guide = readFileSync(new URL('../docs/embedding.md', import.meta.url), 'utf8');
const [, css] = /```css\n([^`]*:not\(:defined\)[^`]*)```/.exec(guide);
const [site, browser] = await Promise.all([startSite(), launchChromium()]);

async function load(tag) {
  const frames = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  let shift = 0;
  await frames();
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value))).observe({
    type: 'layout-shift',
  });
  await new Promise((onload) =>
    document.head.append(Object.assign(document.createElement('script'), { src: `/dist/cdn/${tag}.js`, onload })),
  );
  const game = document.querySelector(tag);
  await game.loaded;
  await frames();
  // What moves after a press is no layout shift to a player, but the browser does not excuse a script's press.
  const shiftBeforePlay = shift;
  game.shadowRoot.querySelector('[part~=play]').click();
  await frames();
  if (game.screen === 'menu') throw new Error(`Play did not start ${tag}.`);
  return shiftBeforePlay;
}

/** Each visit is a first one: a new profile and process, with no compiled code or storage. */
async function visit(tag) {
  const page = await browser.newPage(DESKTOP);
  await page.goto(
    site.add(`<!doctype html><html lang="en"><style>${css}</style><h1>Above</h1><${tag}></${tag}><p>Below`),
  );
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'devtools.timeline'] });
  await delay(SETTLE_MS);
  const shift = await page.evaluate(load, tag);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.close();
  const main = traceEvents.find(({ name, args }) => name === 'EvaluateScript' && args.data?.url?.includes(tag));
  const tasks = traceEvents.filter(({ name, pid, tid }) => name === 'RunTask' && pid === main.pid && tid === main.tid);
  return { shift, longestMs: Math.max(...tasks.map(({ dur = 0 }) => dur)) / 1000 };
}

try {
  const rows = {};
  for (const tag of TAGS) {
    const visits = [];
    while (visits.length < REPEATS) visits.push(await visit(tag));
    const longest = visits.map(({ longestMs }) => longestMs);
    rows[tag] = {
      'longest task, median ms': Math.round(median(longest)),
      'worst ms': Math.round(Math.max(...longest)),
      'layout shift': Math.max(...visits.map(({ shift }) => shift)),
    };
  }
  console.table(rows);
} finally {
  await browser.close();
  site.close();
}
