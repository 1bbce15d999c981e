// Pages with a leaderboard, the real server behind them, and visitors who play there.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, afterEach, before } from 'node:test';
import { serve } from '@hono/node-server';
import axe from 'axe-core';
import { lose, playTo } from 'arcade-elements/testing';
import { createHandler } from 'arcade-elements-server';
import { until } from './hosts.js';
import { installPilot } from './pilot.js';
import { ADMIN_TOKEN, clientOf } from './server/client.js';
import { SQLITE } from './server/databases.js';
import { startMailServer } from './server/outside.js';
import './server/seeded-bytes.js';
import { gamePage, launchChromium, PHONE, startSite } from './site.js';

/** With one pixel to a px, there is a quarter as much to paint. */
const PLAIN_PHONE = { ...PHONE, deviceScaleFactor: 1 };

/** The tests play faster than time, so the server's clock jumps by this before each score. */
const RUN_MS = 120_000;

/**
 * Starts a server with these boards, a site of another origin and a browser, for the tests of one file. With no
 * boards, the server has no file. `withMail` gives it a mail server, which is `world.mail`.
 */
export function useBoards(boards, { withMail = false } = {}) {
  const world = { clock: Date.parse('2027-03-03T12:00:00Z') };
  const contexts = [];
  const errors = [];
  let database, handler, server, site, browser;

  before(async () => {
    [database, site, browser] = await Promise.all([SQLITE.create(), startSite(), launchChromium()]);
    const config = boards && { origins: [site.origin], boards };
    if (withMail) world.mail = await startMailServer();
    handler = await createHandler({
      ...world.mail?.settings,
      database: database.url,
      config,
      adminToken: ADMIN_TOKEN,
      now: () => world.clock,
    });
    const answer = (request, env) => {
      if (request.url.endsWith('/scores')) world.clock += RUN_MS;
      return handler.fetch(request, env);
    };
    server = serve({ fetch: answer, port: 0, hostname: '127.0.0.1' });
    await once(server, 'listening');
    world.origin = `http://127.0.0.1:${server.address().port}`;
    world.site = site;
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    assert.deepEqual(errors.splice(0), []);
  });
  after(async () => {
    await browser.close();
    site.close();
    server.closeAllConnections();
    server.close();
    await handler.close();
    await world.mail?.close();
    database.drop();
  });

  world.src = (id) => `${world.origin}/boards/${id}`;
  world.client = clientOf((path, init) => fetch(world.origin + path, init));
  world.board = (id) => world.client.board(id, boards?.[id].game ?? 'blappy-fird');
  world.page = (markup, tag = 'blappy-fird', script = 'arcade-leaderboard') =>
    site.add(gamePage(tag, `<script src="/dist/cdn/${script}.js" defer></script><main>${markup}</main>`));

  /** A person with a device of their own. `prepare(page)` runs before the page loads. */
  world.visit = async (url, { device = PLAIN_PHONE, tag = 'blappy-fird', prepare } = {}) => {
    const context = await browser.newContext({ ...device, locale: 'en-GB', timezoneId: 'Europe/Berlin' });
    contexts.push(context);
    const { driver } = await import(`../../src/games/${tag}/driver.js`);
    await context.addInitScript(`
      window.pilot = (${installPilot})(window);
      window.moves = pilot.drive({ score: ${driver.score}, lose: ${driver.lose} });
      window.entries = [];
      addEventListener('leaderboard-entry', ({ detail }) => entries.push(detail));`);
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => errors.push(error.stack));
    await prepare?.(page);
    await page.goto(url);
    return visitorAt(page, tag);
  };

  /** The owner, signed in at a fragment of the admin page. */
  world.signIn = async (fragment = '', { token = ADMIN_TOKEN, ...options } = {}) => {
    const owner = await world.visit(`${world.origin}/admin${fragment}`, options);
    await owner.page.getByLabel('Admin token').fill(token);
    await owner.page.keyboard.press('Enter');
    await owner.sees('Sign out');
    return owner;
  };
  return world;
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth));
}

/** `page` may be a frame. Waits use `until`, since the server's pages forbid the `eval` that `waitForFunction` needs. */
export function visitorAt(page, tag = 'blappy-fird') {
  const game = page.locator(tag);
  const visitor = {
    page,
    game,
    /** The same person in the page's iframe, once that has the game. */
    async inFrame() {
      await page.frameLocator('iframe').locator(`${tag} [part~=play]`).waitFor();
      return visitorAt(page.frames()[1], tag);
    },
    sees: (text) => page.getByText(text).locator('visible=true').first().waitFor(),
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    onScreen: (screen) => until(page, ([tag, screen]) => document.querySelector(tag)?.screen === screen, [tag, screen]),
    async start() {
      await game.locator('[part~=play]').click();
      await visitor.onScreen('ready');
    },
    scoreUpTo: (score) => playTo(game, score),
    lose: () => lose(game),
    async play(score) {
      await visitor.start();
      await visitor.scoreUpTo(score);
      await visitor.lose();
    },
    async sign(name) {
      await page.getByLabel('Your name').fill(name);
      await page.getByLabel('Your name').press('Enter');
    },
    entries: () => page.evaluate(() => window.entries),
    /** Waits for the last board on the page to show these rows, each as its cells' text. */
    async seesRows(...expected) {
      const read = () =>
        [...[...document.querySelectorAll('arcade-leaderboard')].at(-1).shadowRoot.querySelectorAll('tbody tr')]
          .map((row) => row.textContent.trim().replace(/\s+/g, ' '))
          .join(' | ');
      const wanted = expected.join(' | ');
      await until(page, `(${read})() === ${JSON.stringify(wanted)}`).catch(async () =>
        assert.equal(await page.evaluate(read), wanted),
      );
    },
  };
  return visitor;
}
