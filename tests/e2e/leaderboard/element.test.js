import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { sign } from 'hono/jwt';
import { useBoards } from '../../support/leaderboard.js';
import { DESKTOP } from '../../support/site.js';

const game = 'blappy-fird';
const tokenSecret = 'a secret that only the site and the server know';
const world = useBoards({
  cut: { game },
  slow: { game },
  instant: { game },
  resumed: { game, tries: 2 },
  away: { game },
  crowd: { game },
  embedded: { game },
  big: { game, period: 'day', closes: '2027-03-14', tries: 3, goal: 10 },
  members: { game, tokenSecret },
  shared: { game, tokenSecret },
  swapped: { game, tokenSecret },
  chase: { game: 'earth-chase', tries: 3 },
});

const TALL = { viewport: { ...DESKTOP.viewport, height: 1500 } };

function visit(id, { attributes = '', own = '', tag = game, script, ...options } = {}) {
  const markup = `<${tag} id="game" style="width: 360px" ${own}></${tag}>
    <arcade-leaderboard for="game" ${id ? `src="${world.src(id)}"` : ''} ${attributes}></arcade-leaderboard>`;
  return world.visit(world.page(markup, tag, script), { device: TALL, tag, ...options });
}

async function signIn({ page }, sub, exp = 4e9) {
  const token = await sign({ sub, exp }, tokenSecret);
  await page.locator('arcade-leaderboard').evaluate((board, token) => (board.token = token), token);
}

test('a score that is cut off in mid-submit is sent after a reload, once', async () => {
  const ada = await visit('cut');
  const { page } = ada;
  await page.route('**/scores', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await ada.play(2);
  await ada.sign('Ada');
  await ada.sees('Your score is kept');
  assert.deepEqual(await ada.entries(), []);

  await page.goto('about:blank');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  let sent = 0;
  page.on('request', (request) => (sent += request.url().endsWith('/scores')));
  await page.goBack();
  await ada.sees('You are number 1.');
  assert.deepEqual(await ada.entries(), [{ score: 2, rank: 1, coupon: undefined }]);
  await page.reload();
  await ada.seesRows('1 Ada You 2');
  assert.equal(sent, 1);

  await ada.start();
  await page.context().setOffline(true);
  await ada.scoreUpTo(3);
  await ada.lose();
  await ada.sees('Your score is kept');
  await page.context().setOffline(false);
  await ada.seesRows('1 Ada You 3');
  assert.deepEqual(await world.board('cut').table(), [[1, 'Ada', 3]]);
});

test('a run that was played in an instant is refused as too fast, and taken once it could have been played', async () => {
  const ada = await visit('instant');
  const answer = ada.page.waitForResponse((response) => response.url().endsWith('/scores') && !response.ok());
  // This takes 200 seconds, and the server's clock moves on by 120 with each attempt.
  await ada.play(200);
  await ada.sign('Ada');
  assert.match(await (await answer).text(), /too-fast/);
  await ada.seesRows('1 Ada You 200');
});

test('a kept score is sent even if storage answers only after the board is on show', async () => {
  const ada = await visit('slow');
  const { page } = ada;
  await page.route('**/scores', (route) => route.abort());
  await ada.play(1);
  await ada.sign('Ada');
  await ada.sees('Your score is kept');

  await page.addInitScript(() => {
    // A transaction that keeps asking makes every later one wait.
    indexedDB.open('arcade-elements').onsuccess = ({ target: { result: database } }) => {
      const store = database.transaction('saves', 'readwrite').objectStore('saves');
      const hold = () => window.released || (store.count().onsuccess = hold);
      hold();
    };
  });
  await page.reload();
  await ada.sees('No scores yet.');
  await page.unrouteAll();
  await page.evaluate(() => (window.released = true));
  await ada.sees('You are number 1.');
});

test('a refused or unbegun run costs no try, and a resumed one still has its ticket', async () => {
  const ada = await visit('resumed');
  await ada.game.evaluate((game) => {
    document.addEventListener('game-before-start', (event) => event.preventDefault(), { once: true });
    game.start();
  });
  await ada.start();
  await ada.game.evaluate((game) => game.reset());
  await ada.start();
  await ada.scoreUpTo(1);
  // This waits until storage has the paused run.
  await ada.game.evaluate((game) => game.exportSave());
  await ada.page.reload();
  await ada.onScreen('paused');
  await ada.lose();
  await ada.sign('Ada');
  await ada.seesRows('1 Ada You 1');
  await ada.sees('Tries left today: 1');
});

test('with the server away the game plays, and says over an expanded game that the run does not count', async () => {
  const prepare = (page) => page.route(`${world.origin}/**`, (route) => route.abort());
  const ada = await visit('away', { own: 'expand="always"', prepare });
  await ada.sees('The leaderboard cannot be reached.');
  await ada.play(1);
  await ada.page.locator('[part=toast]:popover-open', { hasText: 'This run does not count.' }).waitFor();
  assert.equal(await ada.page.getByLabel('Your name').count(), 0);
});

test("the player's row and its neighbours show below the limit, in an accessible table, with nothing stored", async () => {
  for (const score of [7, 6, 5, 4, 3]) await world.board('crowd').play(score, { name: `P${score}` });
  const ada = await visit('crowd', { attributes: 'limit="1" storage="none"', own: 'storage="none"' });
  const { page } = ada;
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
  const faults = () =>
    page.evaluate(async () => (await window.axe.run('arcade-leaderboard')).violations.map(({ id }) => id));
  await ada.play(1);
  await ada.sees('You scored 1.');
  assert.deepEqual(await faults(), []);
  await ada.sign('Ada');
  await ada.seesRows('1 P7 7', '4 P4 4', '5 P3 3', '6 Ada You 1');
  assert.deepEqual(await faults(), []);
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
});

test('a board with no game refreshes only while it can be seen', async () => {
  const url = world.page(
    `<arcade-leaderboard src="${world.src('away')}"></arcade-leaderboard><p style="height: 400vh">`,
  );
  const { page, ...screen } = await world.visit(url, { prepare: (page) => page.clock.install() });
  await screen.sees('No scores yet.');
  await world.board('away').play(1);
  await page.clock.fastForward(16_000);
  await screen.seesRows('1 Ada 1');
  assert.equal(await page.getByRole('button').count(), 0);
  await page.evaluate(() => {
    window.scrollTo(0, 2000);
    const board = document.querySelector('arcade-leaderboard');
    return new Promise((resolve) => new IntersectionObserver(() => resolve()).observe(board));
  });
  await page.evaluate(() => {
    window.calls = 0;
    window.fetch = () => new Promise(() => window.calls++);
  });
  await page.clock.runFor(60_000);
  assert.equal(await page.evaluate(() => window.calls), 0);
});

test('a board for members counts a run only with the token', async () => {
  const ada = await visit('members');
  await ada.play(1);
  await ada.sees('This run does not count. Sign in to take part.');
  await signIn(ada, 'ada');
  await ada.play(1);
  await ada.sign('Ada');
  await ada.seesRows('1 Ada You 1');
});

test("whoever signs in next on a device is not asked to name the last account's score", async () => {
  const visitor = await visit('shared');
  await signIn(visitor, 'ada');
  await visitor.play(3);
  await visitor.page.getByLabel('Your name').waitFor();
  await signIn(visitor, 'bo');
  await visitor.page.getByLabel('Your name').waitFor({ state: 'hidden' });
  await visitor.play(1);
  await visitor.sign('Bo');
  await visitor.seesRows('1 Bo You 1');
  await signIn(visitor, 'ada', 5e9);
  await visitor.sign('Ada');
  await visitor.seesRows('1 Ada You 3', '2 Bo 1');
});

test('a run belongs to the account that began it, whoever signs in meanwhile', async () => {
  const visitor = await visit('swapped');
  await signIn(visitor, 'ada');
  await visitor.start();
  await visitor.scoreUpTo(2);
  await signIn(visitor, 'bo');
  await visitor.lose();
  await visitor.play(1);
  await visitor.sign('Bo');
  await visitor.seesRows('1 Bo You 1');
  await signIn(visitor, 'ada');
  await visitor.sign('Ada');
  await visitor.seesRows('1 Ada You 2', '2 Bo 1');
});

test("Earth Chase's scores are times, and a match for two spends no try", async () => {
  await world.board('chase').play(25);
  const options = { tag: 'earth-chase', own: 'players="2"', attributes: 'lang="de"', script: 'arcade-leaderboard.de' };
  const pair = await visit('chase', options);
  await pair.seesRows('1 Ada 0:02,5');
  await pair.sees('Zeit');
  // A run that asked for a ticket would still be held.
  assert.equal(await pair.game.evaluate((game) => (game.start(), game.screen)), 'ready');
});

test("the device's board asks each run for a name, keeps each name's best, and never mixes settings", async () => {
  const family = await visit('', { attributes: 'editable' });
  const { page } = family;
  await family.play(2);
  await family.sign('x'.repeat(25));
  await family.sees('Use 1 to 24 visible characters.');
  await family.sign(' <i>Ada</i> ');
  await family.seesRows('1 <i>Ada</i> You 2');
  await family.play(2);
  await family.sign('Bo');
  await family.seesRows('1 <i>Ada</i> 2', '2 Bo You 2');
  await family.play(3);
  await family.sign('BO');
  await family.seesRows('1 BO You 3', '2 <i>Ada</i> 2');
  assert.deepEqual(
    (await family.entries()).map(({ rank }) => rank),
    [1, 2, 1],
  );
  await family.game.evaluate((game) => (game.difficulty = 'easy'));
  await family.play(1);
  await family.sign('Cy');
  await family.seesRows('1 Cy You 1');

  await page.reload();
  await family.seesRows('1 BO 3', '2 <i>Ada</i> 2');
  await family.press('Remove BO');
  await family.seesRows('1 <i>Ada</i> 2');
  await family.press('Watch <i>Ada</i>');
  await family.onScreen('watching');
});

test("a form that a small game's panel cuts off comes over it, and never outlasts the panel", async () => {
  const field = '<textarea slot="fields" name="note" rows="9" aria-label="Note"></textarea>';
  const ada = await world.visit(
    world.page(`<blappy-fird><arcade-leaderboard slot="over">${field}</arcade-leaderboard></blappy-fird>`),
  );
  await ada.play(1);
  await ada.page.getByRole('dialog').getByLabel('Your name').waitFor();
  await ada.game.evaluate((game) => game.reset());
  await ada.start();
});

test('embed.html takes a board for its game, or shows only the board', async () => {
  const embed = `${world.site.origin}/dist/cdn/embed.html?leaderboard=${world.src('embedded')}`;
  const ada = await world.visit(`${embed}&game=blappy-fird`);
  await ada.play(1);
  await ada.sign('Ada');
  await ada.seesRows('1 Ada You 1');
  const screen = await world.visit(`${embed}&lang=fr`);
  await screen.sees('Classement');
  await screen.seesRows('1 Ada 1');
});

test('a board alone in embed.html fills a big screen, with its ten rows in sight', async () => {
  for (let player = 0; player < 10; player++) await world.board('big').play(1, { name: `P${player}` });
  const url = `${world.site.origin}/dist/cdn/embed.html?leaderboard=${world.src('big')}`;
  const { page, sees } = await world.visit(url, { device: { viewport: { width: 1920, height: 1080 } } });
  await sees('P9');
  const { width, height } = await page.locator('[part=panel]').boundingBox();
  assert.ok(width > 1600 && height > 900, `${width} by ${height}`);
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 1080);
});
