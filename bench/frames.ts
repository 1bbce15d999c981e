// What a playing game and an idle one cost the main thread, in Chromium with software rendering.
//   node --import tsx bench/frames.ts [tag ...]
import { setTimeout as delay } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { TAGS } from '../scripts/games.js';
import { BOTS } from '../tests/support/bots/index.js';
import { gamePage, launchChromium, startSite } from '../tests/support/site.js';
import type { DrawCounts } from './support/draw-counts.js';
import { DINO, scriptOf } from './support/scripts.js';
import { costsInTurns, FRAME_GATE, holdFrames } from './support/turns.js';

const named = process.argv.slice(2);
const tags = named.length ? named : TAGS.filter((tag) => tag in BOTS);
const VIEWPORT = { width: 800, height: 720 };
const WARM_UP_MS = 4000;
const TURNS = 12;
/** A menu moves for its first five seconds. */
const SETTLE_MS = 6500;
const IDLE_ELEMENTS = 20;
/** Isolation makes `performance.now()` fine enough to time the bot. */
const ISOLATED = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };
/** Enough balls that the rounds are those of a game under way. */
const ATTRIBUTES: Record<string, string> = { 'bb-tan': 'balls="30"' };
const CANVAS = "(window.game?.shadowRoot ?? document).querySelector('canvas')";
const COUNT_CALLBACKS = `
  window.callbacks = 0;
  for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
    const original = window[name];
    window[name] = (callback, ms) => original((now) => (window.callbacks++, callback(now)), ms);
  }`;

const [site, browser] = await Promise.all([startSite(), launchChromium()]);

const round = (value: number, digits = 1): number => +value.toFixed(digits);

/** A page that has warmed up, and waits for its turn. */
async function open(markup: string, start?: (page: Page) => Promise<void>, warmUpMs = WARM_UP_MS): Promise<Page> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  page.on('pageerror', (error) => console.error(error));
  await page.addInitScript(FRAME_GATE);
  await page.goto(site.add(markup, ISOLATED));
  await start?.(page);
  await delay(warmUpMs);
  await holdFrames(page);
  return page;
}

async function startDino(page: Page): Promise<void> {
  await page.addScriptTag({ content: scriptOf(DINO) });
  await page.waitForFunction('window.Runner?.instance_?.tRex');
  // It cannot crash, so it plays for as long as we measure.
  await page.evaluate('Runner.instance_.gameOver = () => {}');
  await page.keyboard.press('Space', { delay: 100 });
  await page.waitForFunction('Runner.instance_.distanceRan > 0');
}

async function startGame(page: Page): Promise<void> {
  await page.addScriptTag({ content: scriptOf("import './support/player.js';") });
  // A real key press, so that the game has its sound.
  await page.evaluate('game.focus()');
  await page.keyboard.press('Space');
  await page.evaluate('game.reset(), play(game)');
}

async function startBareLoop(page: Page): Promise<void> {
  await startGame(page);
  await delay(WARM_UP_MS);
  await page.addScriptTag({ content: scriptOf("export * from './support/bare-loop.ts';", { globalName: 'bare' }) });
  await page.evaluate('bare.replaceByBareLoop(game, stopPlaying)');
}

/** A row of what the page draws in a frame. It closes the page. */
async function countDrawing(page: Page): Promise<Record<string, number | string>> {
  await page.addScriptTag({ content: scriptOf("export * from './support/draw-counts.ts';", { globalName: 'counts' }) });
  await holdFrames(page, false);
  const { calls, sprites, pathsAndTexts, pixels } = await page.evaluate<DrawCounts>(`counts.countDrawing(${CANVAS})`);
  const [width, height] = await page.evaluate<number[]>(`[${CANVAS}.width, ${CANVAS}.height]`);
  await page.close();
  return {
    canvas: `${width} x ${height}`,
    calls: round(calls),
    sprites: round(sprites),
    'paths and texts': round(pathsAndTexts),
    pixels: Math.round(pixels),
    'x canvas': round(pixels / (width * height), 2),
  };
}

async function reportPlaying(): Promise<void> {
  const times: Record<string, object> = {};
  const counts: Record<string, object> = {};
  for (const tag of tags) {
    const markup = gamePage(tag, `<${tag} id="game" seed="bench" ${ATTRIBUTES[tag] ?? ''}></${tag}>`);
    const pages = [
      await open(markup, startGame),
      await open(markup, startBareLoop, 1000),
      await open('<main></main>', startDino),
    ];
    const [game, bare, dino] = await costsInTurns(pages, TURNS);
    times[tag] = {
      'script ms/s': round(game.script),
      'bare script': round(bare.script),
      'dino script': round(dino.script),
      'main ms/s': round(game.main),
      'bare main': round(bare.main),
      'dino main': round(dino.main),
      'x bare loop': round(game.main / bare.main, 2),
      'x dino': round(game.main / dino.main, 2),
    };
    counts[tag] = await countDrawing(pages[0]);
    counts[`${tag}, bare loop`] = await countDrawing(pages[1]);
    if (tag === tags.at(-1)) counts['react-chrome-dino'] = await countDrawing(pages[2]);
    else await pages[2].close();
  }
  console.table(times);
  console.log('In a frame:');
  console.table(counts);
}

async function reportIdle(): Promise<void> {
  const idleTags = Array.from({ length: IDLE_ELEMENTS }, (_, index) => TAGS[index % TAGS.length]);
  const markup = idleTags.map((tag) => `<${tag} storage="none"></${tag}>`).join('');
  const grid = `<script>${COUNT_CALLBACKS}</script><main style="display:grid;grid-template-columns:1fr 1fr">${markup}</main>`;
  const pages = [await open(gamePage('arcade', grid), undefined, SETTLE_MS), await open('<body>', undefined, 1000)];
  await pages[0].evaluate('callbacks = 0');
  const [idle, none] = await costsInTurns(pages, TURNS);
  const callbacks = await pages[0].evaluate<number>('callbacks');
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
