// Kills the browser at random moments of real-time play, then has two tabs write one save at once.
//   node --import tsx bench/saves.js [kills]    after a build; exits 1 if a promise is broken
/* global game, pilot -- in the page */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { TAGS } from '../scripts/games.js';
import { createRandom, draw } from '../src/engine/random.ts';
import { documentOf, errorsOf, markupOf, scriptTag } from '../tests/support/hosts.js';
import { startSite } from '../tests/support/site.js';
import { kill, launchWithTabs, openTab } from '../tests/support/tabs.js';

const KILLS = Number(process.argv[2] ?? 100);
const PLAY_MS = { least: 500, most: 6000 };
const MOST_LOST_MS = 3000;
const WRITES_A_TAB = 200;

/** Runs in the page: plays for ever, and tells Node of every frame in which the run moved. */
function playInRealTime() {
  const area = game.shadowRoot.querySelector('[role=application]');
  let lastTick;
  (function frame() {
    if (game.screen !== 'playing') game.start();
    const run = pilot.runOf(game);
    for (const code of game.screen === 'ready' ? ['Space'] : pilot.drivers[game.localName].score(run)) {
      for (const type of ['keydown', 'keyup']) area.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    }
    if (run.tick !== lastTick) console.info(JSON.stringify({ time: Date.now(), best: game.best }));
    lastTick = run.tick;
    requestAnimationFrame(frame);
  })();
}

/** What a new visit finds: errors, the best, and when the last run that reached the disk was taken. */
async function inspect(page) {
  const { runs, bests } = JSON.parse(await page.evaluate(() => game.exportSave()));
  return {
    errors: await errorsOf(page),
    best: Math.max(0, ...Object.values(bests).map(({ score }) => score)),
    savedAt: Math.max(0, ...Object.values(runs).map(({ at }) => at)),
  };
}

async function measureKills(urls, profile) {
  const random = createRandom('kills');
  const [losses, bests] = [[], {}];
  let [unreadable, fallen] = [0, 0];
  let browser = await launchWithTabs(profile);
  for (let count = 0; count < KILLS; count++) {
    const tag = TAGS[count % TAGS.length];
    const page = await openTab(browser, urls[tag], { realFrames: true });
    const frames = [];
    page.on('console', (message) => message.type() === 'info' && frames.push(JSON.parse(message.text())));
    await page.evaluate(playInRealTime);
    await delay(PLAY_MS.least + draw(random) * (PLAY_MS.most - PLAY_MS.least));
    await kill(browser);

    browser = await launchWithTabs(profile);
    const visit = await openTab(browser, urls[tag]);
    const { errors, best, savedAt } = await inspect(visit);
    await visit.close();
    // The first frame is the one that starts or resumes the run. Play begins with the next.
    const [first = frames[0], last] = [frames[1], frames.at(-1)];
    const settled = frames.filter(({ time }) => time < last.time - MOST_LOST_MS).map((frame) => frame.best);
    losses.push(Math.max(0, last.time - Math.max(savedAt, first.time)));
    unreadable += Number(errors.length > 0);
    fallen += Number(best < Math.max(bests[tag] ?? 0, ...settled));
    bests[tag] = best;
  }
  await browser.close();
  losses.sort((a, b) => a - b);
  return { kills: KILLS, unreadable, fallen, medianLostMs: losses[KILLS >> 1], mostLostMs: losses.at(-1) };
}

/** Runs in each tab. Every write adds one key to the progress, and offers a best. */
async function writeMany([tab, writes]) {
  for (let count = 0; count < writes; count++) {
    const bests = { shared: { score: tab ? count : 2 * writes - count } };
    await game.importSave(
      JSON.stringify({ format: 1, game: game.localName, bests, progress: { [`${tab}-${count}`]: 1 } }),
    );
  }
}

async function measureTabs(url) {
  const browser = await launchWithTabs();
  const tabs = [await openTab(browser, url), await openTab(browser, url)];
  await Promise.all(tabs.map((page, tab) => page.evaluate(writeMany, [tab, WRITES_A_TAB])));
  const { progress, bests } = JSON.parse(await (await openTab(browser, url)).evaluate(() => game.exportSave()));
  await browser.close();
  const writes = 2 * WRITES_A_TAB;
  return { writes, kept: Object.keys(progress).length, bestKept: bests.shared.score === writes };
}

const site = await startSite();
const profile = mkdtempSync(join(tmpdir(), 'arcade-profile-'));
// At half speed, even a careless player's run outlasts several saves.
const urls = Object.fromEntries(
  TAGS.map((tag) => [tag, site.add(documentOf(markupOf(tag, { speed: '0.5' }), scriptTag(tag)))]),
);
try {
  const kills = await measureKills(urls, profile);
  console.table([kills]);
  const tabs = await measureTabs(urls[TAGS[0]]);
  console.table([tabs]);
  const broken = kills.unreadable || kills.fallen || kills.mostLostMs > MOST_LOST_MS;
  process.exitCode = broken || tabs.kept < tabs.writes || !tabs.bestKept ? 1 : 0;
} finally {
  site.close();
  rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
}
