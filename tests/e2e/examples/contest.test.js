// The example as `npm run contest` starts it, in a real browser.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { after, before, test } from 'node:test';
import { ROOT } from '../../../scripts/games.js';
import { createRun } from '../../../src/rules.ts';
import { createBot } from '../../support/bots/blappy-fird.js';
import { installPilot } from '../../support/pilot.js';
import { DESKTOP, launchChromium } from '../../support/site.js';

let server, url, browser;

before(async () => {
  const env = { ...process.env, PORT: '0', CONTEST_COUPON: 'TEST-COUPON' };
  server = spawn(process.execPath, ['examples/contest/server.js'], {
    cwd: ROOT,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  url = /http\S+/.exec(line)?.[0] ?? assert.fail('The server did not start.');
  browser = await launchChromium();
});
after(async () => {
  server.kill();
  await browser?.close();
});

async function open(t) {
  const page = await browser.newPage(DESKTOP);
  const errors = [];
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.message));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.clock.install();
  await page.addInitScript(`window.pilot = (${installPilot})(window)`);
  await page.goto(url);
  await page.locator('blappy-fird').evaluate((game) => game.loaded);
  return page;
}

/** The ticks on which the bot hops to reach a score. The press that starts a run is a hop too. */
function planHops(seed, points) {
  const run = createRun('blappy-fird', { seed });
  const bot = createBot();
  const hops = [];
  while (!run.outcome && run.score < points) {
    const hop = !run.tick || bot(run).hop;
    if (hop) hops.push(run.tick);
    run.step({ hop });
  }
  return hops;
}

/** Plays by the real Space key until the score is reached, and then falls. */
async function playUntil(page, points) {
  const game = await page.locator('blappy-fird').elementHandle();
  const [, ...hops] = planHops(await game.getAttribute('seed'), points);
  await game.evaluate((element) => element.start());
  for (const tick of [...hops, Infinity]) {
    await page.keyboard.press('Space');
    await game.evaluate((element, tick) => {
      const { frames, runOf } = window.pilot;
      // Each frame is shorter than a tick, so that none is passed over.
      while (element.screen === 'playing' && runOf(element).tick < tick) frames(1, 14);
      if (element.screen === 'over') frames(10, 100);
    }, tick);
  }
  assert.ok(await game.evaluate(({ screen, score }, points) => screen === 'over' && score >= points, points));
}

const claim = (page) => page.getByRole('button', { name: 'Claim my coupon' }).press('Enter');
const couponOn = (page) => page.locator('.coupon').textContent();

test('the form holds back a run below the goal, and one that reaches it earns the coupon', async (t) => {
  const page = await open(t);
  assert.deepEqual(await page.locator('script[src]').evaluateAll((all) => all.map(({ src }) => src)), [
    `${url}blappy-fird.js`,
  ]);
  assert.doesNotMatch(await page.content(), /TEST-COUPON/);

  await playUntil(page, 1);
  await claim(page);
  assert.equal(await page.locator('blappy-fird:invalid:focus-within').count(), 1);

  await playUntil(page, 5);
  await page.getByText('You made it!').waitFor();
  await claim(page);
  assert.equal(await couponOn(page), 'TEST-COUPON');
  await page.goto(page.url());
  assert.equal(await couponOn(page), 'TEST-COUPON');
});

test('a win outlives a reload, even one that the server has not heard of', async (t) => {
  const page = await open(t);
  await page.context().setOffline(true);
  await playUntil(page, 5);
  await page.route('**', (route) => (route.request().isNavigationRequest() ? route.continue() : route.abort()));
  await page.context().setOffline(false);
  await page.reload();
  assert.equal(await couponOn(page), 'TEST-COUPON');
});

test('a win is sent until the server answers, and can then be claimed after its seed has expired', async (t) => {
  const page = await open(t);
  await page.route(/replay=/, (route) => route.abort(), { times: 1 });
  await playUntil(page, 5);
  await page.waitForURL(/\?won=/);
  // The server's own clock cannot be moved from here, so this gives its answer to an entry that comes late.
  await page.route('**', (route) =>
    route.request().method() === 'POST' ? route.fulfill({ status: 410 }) : route.continue(),
  );
  await page.clock.fastForward('30:01');
  await claim(page);
  assert.equal(await couponOn(page), 'TEST-COUPON');
});

test('Claim is in sight on a low screen, and an expired game says so before it can be played', async (t) => {
  const page = await open(t);
  await page.setViewportSize({ width: 1366, height: 650 });
  const { y, height } = await page.getByRole('button', { name: 'Claim my coupon' }).boundingBox();
  assert.ok(y + height <= 650, `${y + height}`);
  // As on waking from sleep, the time moves and no timer has run.
  await page.evaluate(() => {
    const later = Date.now() + 30 * 60_000;
    Date.now = () => later;
  });
  await page.getByText('This game has expired').waitFor();
  assert.equal(await page.locator('blappy-fird').count(), 0);
});

test('a visitor who lowers the goal in the page gets the reason, and a new game', async (t) => {
  const page = await open(t);
  const seed = await page.locator('blappy-fird').getAttribute('seed');
  await page.locator('blappy-fird').evaluate((game) => game.setAttribute('goal', '1'));
  await playUntil(page, 1);
  await claim(page);
  await page.getByText(/This run scored [12], and the goal is 5/).waitFor();
  await page.getByRole('link', { name: 'Play a new game' }).press('Enter');
  assert.notEqual(await page.locator('blappy-fird').getAttribute('seed'), seed);
});

test('the server answers an oversized entry and an unknown path, and goes on', async () => {
  assert.equal((await fetch(url, { method: 'POST', body: 'x'.repeat(150_000) })).status, 413);
  assert.equal((await fetch(`${url}handler.js`)).status, 404);
  assert.equal((await fetch(url)).status, 200);
});
