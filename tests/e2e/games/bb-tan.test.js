/* global game, pilot -- in the page */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Run } from '../../../src/engine/run.ts';
import { bbTanRules } from '../../../src/games/bb-tan/rules/index.ts';
import { shoot } from '../../support/bb-tan.js';
import { errorsOf, screenOf, settle, stateAfter, stepUntil, until, useHosts } from '../../support/hosts.js';
import { DESKTOP, PHONE } from '../../support/site.js';
import { fingersOn, pointIn } from '../../support/touch.js';

const hosts = useHosts();
const open = (device) =>
  hosts.open('bb-tan', { device, body: '<bb-tan id="game" seed="left" balls="12" muted></bb-tan>' });
const stateOf = (page) => stateAfter(page, 0);
const untilRound = (page, round) => stepUntil(page, (wanted) => pilot.runOf(game).state.round === wanted, round);

/** Closes the tab, and opens the page in another. */
async function reopen(page) {
  const [context, url] = [page.context(), page.url()];
  await page.close();
  const again = await context.newPage();
  await again.goto(url);
  await settle(again);
  return again;
}

/** Waits until the database holds a run of at least `ticks` ticks. */
function untilSaved(page, ticks) {
  const holds = async (ticks) => {
    const record = await (await import('/tests/support/database.js')).readRecord('bb-tan/default');
    return Object.values(record?.runs ?? {})[0]?.replay?.split('.')[5] >= ticks;
  };
  return until(page, holds, ticks);
}

/** The game as the rules alone play it, after some shots straight up. */
function after90(shots) {
  const run = new Run(bbTanRules, 'left', { balls: 12 });
  for (let i = 0; i < shots; i++) shoot(run, 90);
  return run;
}

async function openAndLaunch() {
  const page = await open(DESKTOP);
  assert.deepEqual([await screenOf(page), await errorsOf(page)], ['menu', []]);
  await page.evaluate(() => game.start());
  await page.keyboard.press('Space');
  await stateAfter(page, 10);
  return page;
}

test('a shot that was left in flight ends as it would have', async () => {
  const page = await openAndLaunch();
  await untilSaved(page, 1);
  const again = await reopen(page);
  assert.deepEqual([await screenOf(again), (await stateOf(again)).aiming], ['paused', false]);
  await again.click('[part~=resume]');
  await untilRound(again, 2);
  assert.deepEqual(await stateOf(again), after90(1).state);
});

test('a game comes back as it was at the end of a round, and while aiming', async () => {
  const page = await openAndLaunch();
  const { state, tick } = after90(1);
  await untilRound(page, 2);
  await untilSaved(page, tick);
  const second = await reopen(page);
  assert.deepEqual(await stateOf(second), state);
  await second.click('[part~=resume]');
  await second.keyboard.press('ArrowLeft');
  const third = await reopen(second);
  assert.deepEqual([await screenOf(third), await stateOf(third)], ['paused', state]);
  await third.evaluate(() => game.resume());
  await third.keyboard.press('Space');
  await untilRound(third, 3);
  assert.deepEqual(await stateOf(third), after90(2).state);
});

test('a game starts cleanly from a damaged save', async () => {
  const page = await openAndLaunch();
  await page.evaluate(async () => {
    await game.exportSave();
    game.storage = 'none';
    await (await import('/tests/support/database.js')).writeRecord('bb-tan/default', '{"format":1,"ru');
  });
  const again = await reopen(page);
  assert.deepEqual(
    [await screenOf(again), (await errorsOf(again)).map(({ code }) => code)],
    ['menu', ['save-damaged']],
  );
  await again.click('[part~=play]');
  assert.deepEqual(await stateOf(again), after90(0).state);
});

test('it plays by single taps, and by one thumb in the sea without scrolling', async () => {
  const page = await open(PHONE);
  await page.evaluate(() => (document.body.style.height = '300vh'));
  await page.tap('[part~=play]');
  await page.touchscreen.tap(...(await pointIn(page, 0.95, 0.3)));
  assert.ok((await stateAfter(page, 10)).volley.vx > 0);
  await page.tap('[part~=recall]');
  assert.equal((await stateAfter(page, 2)).round, 2);
  await (await fingersOn(page)).swipe([await pointIn(page, 0.8, 0.87), await pointIn(page, 0.4, 0.8)]);
  const { aiming, volley } = await stateAfter(page, 10);
  assert.ok(!aiming && volley.vx < 0);
  assert.equal(await page.evaluate(() => scrollY), 0);
});
