import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRun } from '../../../src/rules.ts';
import { flyTo, part, reachScreen, SMALL, startPlaying, stopClock, useDemo } from '../../support/demo.js';

const demo = useDemo();
const runOf = (game) =>
  game.evaluate((element) => {
    const run = element[Symbol.for('arcade-elements.run')];
    return { seed: run.seed, score: run.score, difficulty: run.settings.difficulty, replay: run.replay() };
  });

async function openStopped(url) {
  const page = await demo.open(undefined, { ...SMALL, permissions: ['clipboard-read', 'clipboard-write'] });
  await stopClock(page);
  await page.goto(new URL(url, demo.base).href);
  return page;
}

/** The replay of a run that nobody steers. */
function idleReplay(game, settings) {
  const run = createRun(game, { seed: 'idle', ...settings });
  while (!run.outcome && run.tick < 2000) run.step();
  return { replay: run.replay(), score: run.score };
}

test('a run on the front page becomes a link, and a friend beats it on the same course', async () => {
  const sender = await openStopped('./');
  await sender.locator('.hero').getByRole('button', { name: 'Blappy Fird' }).click();
  await sender.locator('.hero blappy-fird [part~=play]').waitFor();
  await flyTo(sender.locator('.hero blappy-fird'), 1);
  const sent = await runOf(sender.locator('.hero blappy-fird'));
  await sender.getByRole('link', { name: 'Challenge a friend' }).click();
  await sender.getByText(`You scored ${sent.score}.`).waitFor();
  await sender.getByRole('button', { name: 'Copy the link' }).click();
  await sender.getByRole('button', { name: 'Copied' }).waitFor();
  const link = await sender.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${demo.base}challenge/#beat=${sent.replay}`);
  assert.equal(sender.url(), link);
  await sender.reload();
  await sender.getByText(`You scored ${sent.score}.`).waitFor();
  await sender.close();

  const friend = await openStopped(link);
  const game = friend.locator('blappy-fird');
  assert.equal(await friend.locator('h1').textContent(), `Can you beat ${sent.score} in Blappy Fird?`);
  await flyTo(game, sent.score + 1);
  const answer = await runOf(game);
  assert.equal(answer.seed, sent.seed);
  await friend.getByText(`You won, ${answer.score} to ${sent.score}.`).waitFor();
  assert.equal(await friend.locator('#link').textContent(), `${demo.base}challenge/#beat=${answer.replay}`);
  await game.getByText('You beat the challenger!', { exact: true }).waitFor();
  await friend.reload();
  const { y, height } = await friend.getByText(`You won, ${answer.score} to ${sent.score}.`).boundingBox();
  assert.ok(y >= 0 && y + height <= SMALL.viewport.height);
  assert.equal(await friend.locator('#link').textContent(), `${demo.base}challenge/#beat=${answer.replay}`);
});

test('a lost run after a won one has one verdict, and the best run is still there to send', async () => {
  const sender = await openStopped('challenge/');
  await flyTo(sender.locator('blappy-fird'), 1);
  const page = await openStopped(`challenge/#beat=${(await runOf(sender.locator('blappy-fird'))).replay}`);
  const game = page.locator('blappy-fird');
  await flyTo(game, 3);
  const best = await runOf(game);
  await flyTo(game, 0);
  await game.getByText('The challenger wins this run.', { exact: true }).waitFor();
  assert.match(await game.textContent(), new RegExp(`^Your best run scored ${best.score}\\.(Copy|Send) my best run`));
  await page.getByText(`Your best run won, ${best.score} to`).waitFor();
  assert.equal(await page.locator('#link').textContent(), `${demo.base}challenge/#beat=${best.replay}`);
});

test('a higher score at a lower speed is no win', async () => {
  const { replay, score } = idleReplay('blappy-fird', { speed: 1.25 });
  const page = await openStopped(`challenge/#beat=${replay}`);
  const game = page.locator('blappy-fird');
  await game.evaluate((element) => element.importSave('{"format":1,"game":"blappy-fird","choices":{"speed":0.75}}'));
  await flyTo(game, score + 1);
  await page.getByText('a lower speed wins nothing. Play at 1.25× or more.').waitFor();
  await game.getByText('No win at a lower speed.', { exact: true }).waitFor();
});

test('a link brings its game and difficulty, can be watched, and survives a full stop after it', async () => {
  const { replay, score } = idleReplay('the-runner', { difficulty: 'hard', speed: 0.5 });
  const page = await openStopped(`challenge/#beat=${replay}).`);
  const game = page.locator('the-runner');
  assert.equal(await page.locator('h1').textContent(), `Can you beat ${score} in The Runner?`);
  await page.getByText('played on hard, at 0.5× speed').waitFor();
  await page.getByRole('button', { name: 'Watch their run' }).click();
  await reachScreen(game, 'watching');
  await part(game, 'close').click();
  await startPlaying(game);
  const { seed, difficulty } = await runOf(game);
  assert.deepEqual({ seed, difficulty }, { seed: 'idle', difficulty: 'hard' });
});

test('a link that cannot be raced says why, and leaves a game to play', async () => {
  const { replay } = idleReplay('blappy-fird');
  for (const [fragment, why] of [
    [replay.slice(0, -3), /damaged, or was cut short/],
    ['<b>bold</b>%', /damaged, or was cut short/],
    [idleReplay('bb-tan').replay, /bb-tan, which has no ghost/],
  ]) {
    // A visitor of their own each time, or the last one's run would be waiting.
    const page = await demo.open(`challenge/#beat=${fragment}`);
    assert.match(await page.locator('.problem').textContent(), why);
    await startPlaying(page.locator('blappy-fird'));
  }
});

test('a link pasted over another is opened, and one that says share is raced too', async () => {
  const page = await demo.open('challenge/');
  await page.goto(`${demo.base}challenge/#beat=${idleReplay('the-runner').replay}`);
  await part(page.locator('the-runner[ghost]'), 'play').waitFor();
  await page.goto(`${demo.base}challenge/#share=${idleReplay('blappy-fird').replay}`);
  await part(page.locator('blappy-fird[ghost]'), 'play').waitFor();
});
