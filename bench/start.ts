// From the script's arrival to a game that Play has started: the longest task, and the layout shift with the documented
// CSS. Each game is measured in turns with its released script and with react-chrome-dino.
//   node --import tsx bench/start.ts [tag ...]
import { setTimeout as delay } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { readText } from '../scripts/build/files.js';
import { TAGS } from '../scripts/games.js';
import { DESKTOP, launchChromium, startSite } from '../tests/support/site.js';
import { RELEASE, releasedScripts } from './support/released.js';
import { DINO, median, scriptOf } from './support/scripts.js';
import { traceTasks } from './support/tasks.js';

const REPEATS = 7;
/** The most that a game's longest task may be, as a share of its released script's. */
const AIM = 0.5;
/** A new profile starts processes of its own, which on a small machine would take the page's processor. */
const SETTLE_MS = 1500;
const [, CSS] = /```css\n([^`]*:not\(:defined\)[^`]*)```/.exec(readText('docs/embedding.md'))!;

// What runs in the page is text, since tsx would add helpers of its own to a function.
const FRAMES = 'new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))';
const load = (src: string): string => `
  await ${FRAMES};
  let shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value))).observe({
    type: 'layout-shift',
  });
  await new Promise((onload) =>
    document.head.append(Object.assign(document.createElement('script'), { src: '${src}', onload })),
  );`;

interface Visit {
  shift: number;
  /** The longest task by the clock. */
  ms: number;
  /** The longest task by the thread's processor time, which a busy machine stretches less. */
  processorMs: number;
  /** The processor time of all tasks from the script's on. */
  totalMs: number;
}

interface Contender {
  src: string;
  markup: string;
  /** Loads the script, starts its game, and gives the layout shift before that start. */
  start(page: Page): Promise<number>;
  visits: Visit[];
}

const [site, browser] = await Promise.all([startSite(), launchChromium()]);

function gameOf(tag: string, script: string, name: string): Contender {
  const src = site.add(script, {}, `${name}.js`);
  const start = `(async () => {
    ${load(src)}
    const game = document.querySelector('${tag}');
    await Promise.all([game.loaded, game.updateComplete]);
    await ${FRAMES};
    // What moves after a press is no layout shift to a player, but the browser does not excuse a script's press.
    const shiftBeforePlay = shift;
    game.shadowRoot.querySelector('[part~=play]').click();
    await ${FRAMES};
    if (game.screen === 'menu') throw new Error('Play did not start ${name}.');
    return shiftBeforePlay;
  })()`;
  return { src, markup: `<${tag}></${tag}>`, start: (page) => page.evaluate(start), visits: [] };
}

function dinoOf(): Contender {
  const src = site.add(scriptOf(DINO), {}, 'dino.js');
  const start = `(async () => {
    ${load(src)}
    while (!window.Runner?.instance_?.tRex) await ${FRAMES};
    await ${FRAMES};
    const shiftBeforePlay = shift;
    document.dispatchEvent(new KeyboardEvent('keydown', { keyCode: 32 }));
    await ${FRAMES};
    if (!Runner.instance_.tRex.jumping) throw new Error('Space did not start react-chrome-dino.');
    return shiftBeforePlay;
  })()`;
  return { src, markup: '<main></main>', start: (page) => page.evaluate(start), visits: [] };
}

/** Each visit is a first one: a new profile and process, with no compiled code or storage. */
async function visit({ markup, start }: Contender): Promise<Visit> {
  const page = await browser.newPage(DESKTOP);
  await page.goto(site.add(`<!doctype html><html lang="en"><style>${CSS}</style><h1>Above</h1>${markup}<p>Below`));
  const endTrace = await traceTasks(page);
  await delay(SETTLE_MS);
  const shift = await start(page);
  const tasks = await endTrace();
  await page.close();
  const processorTimes = tasks.map(({ tdur = 0 }) => tdur / 1000);
  return {
    shift,
    ms: Math.max(...tasks.map(({ dur = 0 }) => dur / 1000)),
    processorMs: Math.max(...processorTimes),
    totalMs: processorTimes.reduce((sum, ms) => sum + ms),
  };
}

const medianOf = ({ visits }: Contender, key: keyof Visit): number => median(visits.map((one) => one[key]));
const worstOf = ({ visits }: Contender, key: keyof Visit): number => Math.max(...visits.map((one) => one[key]));

function rowOf(now: Contender, dino: Contender, released?: Contender): Record<string, number> {
  const against = (other: Contender, key: keyof Visit): number =>
    +(medianOf(now, key) / medianOf(other, key)).toFixed(2);
  return {
    'longest ms': Math.round(medianOf(now, 'ms')),
    'worst ms': Math.round(worstOf(now, 'ms')),
    'x dino': against(dino, 'ms'),
    ...(released && {
      [`${RELEASE} ms`]: Math.round(medianOf(released, 'ms')),
      [`x ${RELEASE}`]: against(released, 'ms'),
      'x, by processor time': against(released, 'processorMs'),
      'x, all tasks': against(released, 'totalMs'),
    }),
    'layout shift': +worstOf(now, 'shift').toFixed(4),
  };
}

try {
  const scripts = releasedScripts();
  if (!scripts.size) console.log(`This checkout lacks the commit ${RELEASE}, so the comparison with it is skipped.`);
  const dino = dinoOf();
  const games = (process.argv.length > 2 ? process.argv.slice(2) : TAGS).map((tag) => ({
    tag,
    now: gameOf(tag, readText(`dist/cdn/${tag}.js`), tag),
    released: scripts.has(tag) ? gameOf(tag, scripts.get(tag)!, `${tag}.${RELEASE}`) : undefined,
  }));
  const contenders = [dino, ...games.flatMap(({ now, released }) => (released ? [now, released] : [now]))];
  // In turns, so that a busy moment of the machine falls on all alike.
  for (let round = 0; round < REPEATS; round++) {
    for (const contender of contenders) contender.visits.push(await visit(contender));
  }
  const rows = games.map(({ tag, now, released }) => [tag, rowOf(now, dino, released)] as const);
  console.table({ 'react-chrome-dino': rowOf(dino, dino), ...Object.fromEntries(rows) });
  if (scripts.size) {
    const met = rows.filter(([, row]) => row[`x ${RELEASE}`] <= AIM).length;
    console.log(`The longest task is at most ${AIM} of ${RELEASE}'s in ${met} of ${rows.length} games.`);
  }
} finally {
  await browser.close();
  site.close();
}
