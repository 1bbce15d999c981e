/* global game, pilot -- in the page */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { markupOf, reload, stateAfter, stepUntil, TOUCH, useHosts } from '../../support/hosts.js';
import { fingersOn, pointIn } from '../../support/touch.js';

const hosts = useHosts();
const open = (tag, attributes, device) =>
  hosts.open(tag, { device, body: markupOf(tag, { seed: 'a', ...attributes }) });

const aWhile = ({ ticks }) => ticks > 400;

/** Plays on, with the keys that `choose` gives, until `done`. Gives each lesson that was shown, in order. */
function lessonsUntil(page, done, choose = () => []) {
  const watch = async (done, choose) => {
    const seen = [];
    if (game.screen !== 'playing') pilot.begin(game);
    const run = pilot.runOf(game);
    const isDone = () => run.outcome || done(run.state);
    while (!isDone()) {
      const tick = run.tick + 30;
      pilot.unseen(game, () => pilot.playUntil(game, choose, () => run.tick >= tick || isDone()));
      await game.updateComplete;
      const words = game.shadowRoot.querySelector('.lesson')?.textContent.trim();
      if (words && words !== seen.at(-1)) seen.push(words);
    }
    return seen;
  };
  return page.evaluate(`(${watch})(${done}, ${choose})`);
}

async function comeBack(page) {
  await page.evaluate(() => (game.reset(), game.exportSave()));
  await reload(page);
}

it('The Runner teaches jumping before the first snail and ducking before the first fly, once', async () => {
  const page = await open('the-runner', { keys: 'duck: KeyX' });
  const jumpSnails = ({ state: { enemies } }) =>
    enemies.some(({ kind, x }) => kind === 'snail' && x > 130 && x < 150) ? ['Space'] : [];
  assert.deepEqual(await lessonsUntil(page, aWhile, jumpSnails), ['Space Jump over snails', 'X Duck under flies']);
  assert.equal((await stateAfter(page, 0)).enemies[0].kind, 'fly');
  await comeBack(page);
  assert.deepEqual(await lessonsUntil(page, aWhile, jumpSnails), []);
});

it('Earth Chase teaches jumping the chaser once and the trees until one is cleared, but not in a match or a replay', async () => {
  const page = await open('earth-chase', { players: '2' });
  const aWhile = ({ ticks }) => ticks > 500;
  assert.deepEqual(await lessonsUntil(page, aWhile, () => ['KeyJ']), []);
  await page.evaluate(() => (game.reset(), (game.players = 1)));
  assert.deepEqual(await lessonsUntil(page, aWhile), ['↑ Jump! Trees knock you out', '↑ Jump over the chaser']);
  const replay = await page.evaluate(() => pilot.runOf(game).replay());
  await comeBack(page);
  await page.evaluate(() => (game.players = 1));
  assert.deepEqual(await lessonsUntil(page, aWhile), ['↑ Jump! Trees knock you out']);

  await page.evaluate(async (replay) => (await game.clearSave(), game.watch(replay)), replay);
  await page.evaluate(() => pilot.unseen(game, () => pilot.frames(60, 100)));
  assert.deepEqual(await page.evaluate(async () => JSON.parse(await game.exportSave()).progress), {});
});

it('BB Tan teaches fast forward during a long shot, and the slide only to a finger, once', async () => {
  const secondRound = ({ round }) => round === 2;
  const desktop = await open('bb-tan', { balls: '40' });
  const launch = ({ state }) => (state.aiming ? ['Space'] : []);
  assert.deepEqual(await lessonsUntil(desktop, secondRound, launch), ['↑ Fast forward']);
  assert.deepEqual(await lessonsUntil(desktop, ({ round }) => round === 3, launch), []);

  const phone = await open('bb-tan', {}, TOUCH);
  await phone.evaluate(() => (game.start(), pilot.settle(game)));
  await phone.tap('[part~=fast-forward]');
  await phone.touchscreen.tap(...(await pointIn(phone, 0.5, 0.3)));
  await stepUntil(phone, () => pilot.runOf(game).state.round === 2);
  assert.equal((await phone.locator('.lesson').innerText()).trim(), 'Or slide on the sea to aim');
  await (await fingersOn(phone)).swipe([await pointIn(phone, 0.6, 0.87), await pointIn(phone, 0.5, 0.87)]);
  await stepUntil(phone, () => pilot.runOf(game).state.round === 3);
  assert.equal(await phone.locator('.lesson').count(), 0);
});
