// Each page is tested as someone would use it: downloaded, unpacked, and served from a site's root.
import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { flyTo, part, reachScreen, startPlaying, stopClock, useDemo } from '../../support/demo.js';

const demo = useDemo();
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** A static host with the files of one download, beside the owner's pages. */
async function publish(context, name, ownPages = {}) {
  const archive = await (await fetch(`${demo.base}ready/${name}.zip`)).arrayBuffer();
  const files = unzipSync(new Uint8Array(archive));
  for (const [path, text] of Object.entries(ownPages)) {
    assert.equal(files[`${name}/${path}`], undefined, `The download overwrites ${path}.`);
    files[`${name}/${path}`] = text;
  }
  const server = createServer(({ url }, response) => {
    const wanted = name + url.replace(/\/$/, '/index.html');
    const path = files[wanted] ? wanted : `${name}/404.html`;
    const headers = { 'content-type': TYPES[extname(path)], 'cache-control': 'no-store' };
    response.writeHead(path === wanted ? 200 : 404, headers).end(files[path]);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => server.close().closeAllConnections();
  context.after(close);
  return { url: `http://127.0.0.1:${server.address().port}/`, close };
}

const storedBy = (page) =>
  page.evaluate(async () => [
    ...(await indexedDB.databases()).map(({ name }) => name),
    ...Object.keys({ ...localStorage, ...sessionStorage }),
    ...document.cookie,
  ]);

async function bestAfterReload(page) {
  await page.reload();
  return page.locator('blappy-fird').evaluate((game) => game.loaded.then(() => game.best));
}

test('the 404 page has its game and its way home at any depth', async (context) => {
  const { url } = await publish(context, 'not-found');
  const page = await demo.open(`${url}no/such/page`);
  await startPlaying(page.locator('earth-chase'));
  assert.equal(await page.getByRole('link').evaluate(({ href }) => href), url);
});

test('the offline page stands in for any page once the server is gone', async (context) => {
  const { url, close } = await publish(context, 'offline', {
    'index.html': 'Home',
    'shop/index.html': '<script type="module" src="/register-offline.js"></script>',
  });
  const page = await demo.open(`${url}shop/`);
  assert.equal(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope), url);
  await page.goto(`${url}try-offline.html`);
  await page.getByText('Ready.').waitFor();
  await page.reload();
  assert.equal(await page.title(), 'A site with an offline page');
  close();
  for (const path of ['', 'never/seen/before.html']) {
    await page.goto(url + path);
    assert.equal(await page.title(), 'You are offline');
    await startPlaying(page.locator('the-runner'));
    // Otherwise this run would be waiting on the next page.
    await page.locator('the-runner').evaluate((game) => game.reset());
  }
});

test('the offline page’s worker keeps to its own folder of the demo', async () => {
  const page = await demo.open('ready/offline/');
  await page.getByText('Ready.').waitFor();
  const scope = await page.evaluate(async () => (await navigator.serviceWorker.ready).scope);
  assert.equal(scope, `${demo.base}ready/offline/`);
});

async function beginWaiting(context) {
  const page = await demo.open();
  await stopClock(page);
  await page.goto((await publish(context, 'loading')).url);
  await page.getByRole('button', { name: 'Make the report' }).click();
  return { page, game: page.locator('bb-tan'), dialog: page.locator('dialog') };
}

/** Jumps from one step of the page's work to the next, without painting the frames between. */
async function finishWork(page) {
  for (let step = 0; step < 40; step++) await page.clock.fastForward(500);
}

test('the waiting dialog closes by itself when nobody plays', async (context) => {
  const { page, game, dialog } = await beginWaiting(context);
  await part(game, 'play').waitFor();
  await finishWork(page);
  await dialog.waitFor({ state: 'hidden' });
  assert.equal(await page.locator('#result').textContent(), 'The report is ready.');
});

test('the waiting dialog lets a player finish, keeps the game for the next wait, and closes if it is not resumed', async (context) => {
  const { page, game, dialog } = await beginWaiting(context);
  const seed = () => game.evaluate((element) => element[Symbol.for('arcade-elements.run')].seed);
  await page.keyboard.press('Space');
  await reachScreen(game, 'playing');
  const first = await seed();
  await finishWork(page);
  await dialog.getByText('The report is ready.').waitFor();
  await dialog.getByRole('button', { name: 'Show' }).click();
  await dialog.waitFor({ state: 'hidden' });
  await page.getByRole('button', { name: 'Make the report' }).click();
  await part(game, 'resume').click();
  assert.equal(await seed(), first);

  await finishWork(page);
  await dialog.getByRole('button', { name: 'Show' }).click();
  await page.getByRole('button', { name: 'Make the report' }).click();
  await reachScreen(game, 'paused');
  await finishWork(page);
  await dialog.waitFor({ state: 'hidden' });
});

test('the game’s Exit button closes the waiting dialog', async (context) => {
  const { game, dialog } = await beginWaiting(context);
  await part(game, 'exit').click();
  await dialog.waitFor({ state: 'hidden' });
});

async function openCampaign(context) {
  const page = await demo.open();
  const warnings = [];
  page.on('console', (message) => warnings.push(message.text()));
  await stopClock(page);
  await page.goto((await publish(context, 'campaign')).url);
  return { page, game: page.locator('blappy-fird'), warnings };
}

test('the campaign shows its brand, and its coupon only at the goal', async (context) => {
  const { page, game, warnings } = await openCampaign(context);
  await game.getByRole('img', { name: 'Honey Hop' }).waitFor();
  await game.getByRole('button', { name: 'Buzz off' }).waitFor();
  await flyTo(game, 0);
  assert.equal(await page.locator('.coupon').isVisible(), false);
  await flyTo(game, 5);
  await page.locator('.coupon').waitFor();
  assert.doesNotMatch(await part(game, 'panel').textContent(), /Stuck!/);
  await part(game, 'panel').getByText('You made it!').waitFor();
  await page.reload();
  await page.getByText('You won. Your code: BUSYBEE10').waitFor();
  assert.deepEqual(await storedBy(page), []);
  assert.deepEqual(warnings, []);
});

test('the campaign stores nothing before consent, keeps the best after it, and forgets on request', async (context) => {
  const { page, game } = await openCampaign(context);
  await flyTo(game, 1);
  const best = await game.evaluate((element) => element.best);
  assert.ok(best >= 1);
  assert.deepEqual(await storedBy(page), []);

  await page.clock.resume();
  await page.evaluate(() => addEventListener('game-save', () => (window.saved = true)));
  await page.getByRole('button', { name: 'Remember it', exact: true }).click();
  await page.waitForFunction(() => window.saved);
  assert.equal(await bestAfterReload(page), best);

  await page.getByRole('button', { name: "Don't remember it" }).click();
  await page.getByText('Nothing is kept').waitFor();
  assert.equal(await bestAfterReload(page), 0);
  await page.getByRole('button', { name: 'Remember it', exact: true }).click();
  assert.equal(await bestAfterReload(page), 0);
});
