// Measures several pages' main threads in short turns, so that a busy moment of the machine falls on all alike.
import { setTimeout as delay } from 'node:timers/promises';
import type { Page } from 'playwright-core';

const TURN_MS = 500;
/** The first frames after a wait are not a page's usual ones. */
const RUN_IN_MS = 100;

/** Run this before a page's own scripts. While `holdFrames(true)` lasts, the page's animation frames wait. */
export const FRAME_GATE = `{
  const request = requestAnimationFrame;
  const waiting = [];
  window.holdFrames = (held) => {
    window.framesAreHeld = held;
    if (!held) for (const callback of waiting.splice(0)) request(callback);
  };
  window.requestAnimationFrame = (callback) =>
    request((now) => (window.framesAreHeld ? waiting.push(callback) : callback(now)));
}`;

/** Processor time of the main thread, in ms a second, and the part of it that is JavaScript. Neither has the bot's. */
export interface Cost {
  main: number;
  script: number;
}

type Reading = Cost & { at: number };

export async function holdFrames(page: Page, held = true): Promise<void> {
  await page.evaluate(`holdFrames(${held})`);
}

/** Gives a function that reads the ms that the page has used so far. */
async function meterOf(page: Page): Promise<() => Promise<Reading>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    const ms = (name: string): number => metrics.find((metric) => metric.name === name)!.value * 1000;
    return { main: ms('TaskDuration'), script: ms('ScriptDuration'), at: performance.now() };
  };
}

/** The mean cost of each page over all its turns. The pages have the `FRAME_GATE`, and their frames are held. */
export async function costsInTurns(pages: Page[], turns: number): Promise<Cost[]> {
  const meters = await Promise.all(pages.map(meterOf));
  const sums = pages.map(() => ({ main: 0, script: 0, ms: 0 }));
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, page] of pages.entries()) {
      await holdFrames(page, false);
      await delay(RUN_IN_MS);
      await page.evaluate('window.botMs = 0');
      const before = await meters[index]();
      await delay(TURN_MS);
      const after = await meters[index]();
      const botMs = await page.evaluate<number>('holdFrames(true), botMs');
      sums[index].main += after.main - before.main - botMs;
      sums[index].script += after.script - before.script - botMs;
      sums[index].ms += after.at - before.at;
    }
  }
  return sums.map(({ main, script, ms }) => ({ main: (1000 * main) / ms, script: (1000 * script) / ms }));
}
