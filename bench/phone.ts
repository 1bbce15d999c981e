// The frame rate of a playing game on a slow phone, against an idle page's on the same phone.
//   node --import tsx bench/phone.ts [tag ...]
import { setTimeout as delay } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { TAGS } from '../scripts/games.js';
import { gamePage, launchChromium, startSite } from '../tests/support/site.js';
import { median, scriptOf } from './support/scripts.js';

const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const SLOWDOWN = 4;
const AIM = 0.95;
/** Long enough for the canvas to have found its resolution. */
const WARM_UP_MS = 5000;
const SAMPLE_MS = 2000;
const SAMPLES = 3;
const STYLE = '<style>body { margin: 0 } #game { width: 100%; height: 100vh }</style>';
/** Enough balls that the rounds are those of a game under way. */
const ATTRIBUTES: Record<string, string> = { 'bb-tan': 'balls="30"' };
/** It keeps the browser's own function, since the bot moves in every callback that the page asks for after it. */
const COUNT_FRAMES = `{
  const request = requestAnimationFrame;
  const count = () => (window.frameCount++, request(count));
  window.frameCount = 0;
  count();
}`;
const READ = `({ frames: frameCount, ms: performance.now(), pixels: window.game?.shadowRoot.querySelector('canvas').width })`;

interface Reading {
  frames: number;
  ms: number;
  pixels: number;
}

const named = process.argv.slice(2);
const [site, browser] = await Promise.all([startSite(), launchChromium()]);

async function play(page: Page): Promise<void> {
  await page.addScriptTag({ content: scriptOf("import './support/player.js';") });
  // A real key press, so that the game has its sound.
  await page.evaluate('game.focus()');
  await page.keyboard.press('Space');
  await page.evaluate('game.reset(), play(game)');
}

/** Frames a second, and the canvas's pixels to a CSS pixel, each the median of a few samples. */
async function measure(markup: string, start?: typeof play): Promise<{ rate: number; pixelRatio: number }> {
  const page = await browser.newPage(PHONE);
  page.on('pageerror', (error) => console.error(error));
  await page.goto(site.add(markup));
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.evaluate(COUNT_FRAMES);
  await start?.(page);
  await delay(WARM_UP_MS);
  const readings = [await page.evaluate<Reading>(READ)];
  while (readings.length <= SAMPLES) {
    await delay(SAMPLE_MS);
    readings.push(await page.evaluate<Reading>(READ));
  }
  await page.close();
  const samples = readings.slice(1);
  return {
    rate: median(samples.map(({ frames, ms }, i) => (1000 * (frames - readings[i].frames)) / (ms - readings[i].ms))),
    pixelRatio: median(samples.map(({ pixels }) => pixels / PHONE.viewport.width)),
  };
}

try {
  const idle = await measure('<!doctype html><meta name="viewport" content="width=device-width">');
  console.log(`An idle page: ${idle.rate.toFixed(1)} frames a second`);
  const rows: Record<string, object> = {};
  for (const tag of named.length ? named : TAGS) {
    const markup = `${STYLE}<${tag} id="game" seed="bench" ${ATTRIBUTES[tag] ?? ''}></${tag}>`;
    const { rate, pixelRatio } = await measure(gamePage(tag, markup), play);
    const share = rate / idle.rate;
    rows[tag] = {
      'frames/s': +rate.toFixed(1),
      'x idle': +share.toFixed(2),
      'pixel ratio': pixelRatio,
      met: share >= AIM,
    };
  }
  console.table(rows);
} finally {
  await browser.close();
  site.close();
}
