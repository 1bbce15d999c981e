// Plays an hour of each game, and makes and removes 1,000 elements, watching the heap after a full collection.
//   node --import tsx bench/soak.js [minutes]    after a build; exits 1 if the heap does not stay flat
/* global game, heard, pilot -- in the page */
import { TAGS } from '../scripts/games.js';
import { documentOf, markupOf, pilotScript, scriptTag, settle, tickMsOf } from '../tests/support/hosts.js';
import { launchChromium, startSite } from '../tests/support/site.js';

const MINUTES = Number(process.argv[2] ?? 60);
const ELEMENTS = 1000;
/** Compiled code and caches grow for a while, so the baseline comes after this share of the work. */
const WARM_UP = 0.2;
const MOST_GROWTH = 1.1;

/** Runs in the page: plays run after run, with every frame drawn, until the rules have been through `minutes`. */
async function play([minutes, tickMs]) {
  const FRAME_MS = 100;
  const { score } = pilot.drivers[game.localName];
  for (let playedMs = 0; playedMs < minutes * 60_000;) {
    if (game.screen !== 'playing') pilot.begin(game);
    const run = pilot.runOf(game);
    const { tick } = run;
    let frames = 0;
    pilot.playUntil(game, score, () => run.outcome || frames++ === 50, FRAME_MS);
    if (run.outcome) pilot.frames(7, FRAME_MS);
    playedMs += (run.tick - tick) * tickMs;
    await game.exportSave();
    heard.length = 0;
  }
}

/** Runs in the page: each element is laid out, read from storage, played for a moment and removed. */
async function churn([markup, count]) {
  for (let made = 0; made < count; made += 10) {
    document.body.innerHTML = markup.repeat(10);
    const elements = [...document.body.children];
    await Promise.all(elements.map(pilot.settle));
    for (const element of elements) pilot.begin(element);
    document.body.replaceChildren();
    await Promise.all(elements.map((element) => element.exportSave()));
    heard.length = 0;
  }
}

/** The kB of the heap that are compiled code. V8 optimises rarely used functions late, which is no leak. */
async function codeIn(session) {
  let text = '';
  const append = ({ chunk }) => (text += chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', append);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', append);
  const { nodes, snapshot } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [code, size] = [types[0].indexOf('code'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) if (nodes[at] === code) bytes += nodes[at + size];
  return Math.round(bytes / 1000);
}

/** Does `work(share)` twice, and compares the page after the first part with the page after the rest. */
async function watchHeap(page, work) {
  const session = await page.context().newCDPSession(page);
  const measure = async () => {
    await page.evaluate(() => pilot.layout());
    for (let i = 0; i < 3; i++) await session.send('HeapProfiler.collectGarbage');
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    const kB = Math.round(usedSize / 1000);
    return { kB, data: kB - (await codeIn(session)), ...(await session.send('Memory.getDOMCounters')) };
  };
  await work(WARM_UP);
  const before = await measure();
  await work(1 - WARM_UP);
  const after = await measure();
  await page.close();
  if (after.data > before.data * MOST_GROWTH) process.exitCode = 1;
  const change = (name) => `${before[name]} to ${after[name]}`;
  const growth = Number((after.data / before.data).toFixed(3));
  return {
    'heap, kB': change('kB'),
    'less code': change('data'),
    growth,
    nodes: change('nodes'),
    listeners: change('jsEventListeners'),
  };
}

const [site, browser] = await Promise.all([startSite(), launchChromium()]);

async function open(tag) {
  const page = await browser.newPage({ viewport: { width: 336, height: 400 } });
  await page.addInitScript(pilotScript());
  await page.goto(site.add(documentOf(markupOf(tag), scriptTag(tag))));
  await settle(page);
  return page;
}

const results = {};
for (const tag of TAGS) {
  const playing = await open(tag);
  results[`${tag}, ${MINUTES} minutes`] = await watchHeap(playing, (share) =>
    playing.evaluate(play, [MINUTES * share, tickMsOf(tag)]),
  );
  const [churning, markup] = [await open(tag), markupOf(tag, { id: null })];
  results[`${tag}, ${ELEMENTS} elements`] = await watchHeap(churning, (share) =>
    churning.evaluate(churn, [markup, ELEMENTS * share]),
  );
}
console.table(results);
await browser.close();
site.close();
