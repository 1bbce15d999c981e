// Slips that only a real page can show. tests/server/slips.test.js has those of the network.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBoards } from '../../support/leaderboard.js';
import { DESKTOP } from '../../support/site.js';

const game = 'blappy-fird';
const world = useBoards({
  taps: { game, tries: 3, goal: 1 },
  last: { game, tries: 1, goal: 1 },
  ready: { game, tries: 1 },
  birds: { game: 'python-birds', tries: 1 },
  typed: { game },
  far: { game, goal: 5 },
});

const FIELD = '<input slot="fields" name="town" aria-label="Town">';
const board = (id, more, children = '') =>
  `<arcade-leaderboard ${id ? `src="${world.src(id)}"` : ''} ${more}>${children}</arcade-leaderboard>`;
const inside = (id, tag = game) => world.page(`<${tag}>${board(id, 'slot="over"')}</${tag}>`, tag);
const beside = (id, { more = '', children, tag = game } = {}) =>
  world.page(`<${tag} id="game" style="width: 360px"></${tag}>${board(id, `for="game" ${more}`, children)}`, tag);
const wait = ({ game }, ms) => game.evaluate((game, ms) => (window.pilot.frames(ms / 50, 50), game.updateComplete), ms);
const screenOf = ({ game }) => game.evaluate((game) => game.screen);

for (const [kind, id] of Object.entries({ server: 'taps', device: '' })) {
  test(`taps and keys that go on after the crash leave a ${kind}'s form on show`, async () => {
    const ada = await world.visit(inside(id));
    const { page } = ada;
    let starts = 0;
    await page.exposeFunction('count', () => starts++);
    await ada.start();
    await ada.scoreUpTo(1);
    await ada.game.evaluate((game) => {
      game.addEventListener('game-before-start', () => window.count());
      window.moves.lose(game);
    });
    const tapOn = async (part, x = 0.5, y = 0.5) => {
      const box = await ada.game.locator(`[part~=${part}]`).last().boundingBox();
      await page.touchscreen.tap(box.x + box.width * x, box.y + box.height * y);
    };
    const presses = [
      () => tapOn('frame', 0.02, 0.98),
      () => tapOn('play'),
      () => page.keyboard.press('Space'),
      () => tapOn('menu'),
    ];
    for (const press of presses) {
      await wait(ada, 700);
      await press();
      // A tapped button stays active for a moment of real time, and Chromium would click it as Space comes up.
      await ada.game.locator('button:active').waitFor({ state: 'detached' });
    }
    await wait(ada, 1100);
    await ada.sign('Ada');
    await ada.seesRows('1 Ada You 1');
    assert.deepEqual([await screenOf(ada), starts], ['over', 0]);
  });
}

test('a board in the over slot comes back for the name of the last try, after a reload and at each Play', async () => {
  await world.board('last').addCoupons(['LAST-1']);
  const ada = await world.visit(inside('last'));
  await ada.play(1);
  await ada.sees('You reached the goal!');
  await ada.page.reload();
  await ada.sees('You reached the goal!');
  assert.equal(await ada.page.evaluate(() => document.activeElement.localName), 'body');
  await ada.press('Close');
  await wait(ada, 500);
  await ada.press('Play');
  await ada.sign('Ada');
  await ada.sees('LAST-1');
});

test('a form whose Send button lies under Play again comes over the game', async () => {
  const field = '<label slot="fields">Email <input name="email"></label>';
  const url = world.page(`<blappy-fird>${board('typed', 'slot="over"', field)}</blappy-fird>`);
  const ada = await world.visit(url, { device: { viewport: { width: 844, height: 390 }, hasTouch: true } });
  await ada.play(1);
  await ada.page.getByRole('dialog').getByLabel('Your name').waitFor();
});

test('a try is given back by Escape and by a reload at Get ready', async () => {
  const ada = await world.visit(beside('ready'));
  await ada.start();
  await ada.sees('Tries left today: 0');
  await ada.page.keyboard.press('Escape');
  await ada.sees('Tries left today: 1');
  await ada.start();
  await ada.page.reload();
  await ada.sees('Tries left today: 1');
  await ada.play(1);
  await ada.sign('Ada');
  await ada.seesRows('1 Ada You 1');
  await ada.sees('Tries left today: 0');
});

test('a game of turns costs a try only at its first shot', async () => {
  const tag = 'python-birds';
  const ada = await world.visit(beside('birds', { tag }), { tag });
  const play = async (part) => {
    await ada.game.locator(`[part~=${part}]`).click();
    await ada.onScreen('playing');
    await wait(ada, 500);
  };
  await play('play');
  await ada.game.evaluate((game) => game.reset());
  await play('play');
  await ada.game.evaluate((game) => (game.pause(), game.exportSave()));
  await ada.page.reload();
  await play('resume');
  await ada.page.keyboard.press('Space');
  await wait(ada, 100);
  await ada.page.keyboard.press('r');
  await ada.sees('No tries left today.');
});

test("an input method's Enter does not send a slotted field, in Safari's order of events", async () => {
  const ada = await world.visit(beside('typed', { children: FIELD }), { device: DESKTOP });
  await ada.play(1);
  await ada.page.getByLabel('Your name').fill('Ada');
  const submits = (keyCode) =>
    ada.page.getByLabel('Town').evaluate((input, keyCode) => {
      let isSent = false;
      input.parentElement.shadowRoot.addEventListener('submit', () => (isSent = true), { once: true });
      input.dispatchEvent(new CompositionEvent('compositionend', { bubbles: true }));
      input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', keyCode, bubbles: true, composed: true }));
      return isSent;
    }, keyCode);
  assert.deepEqual([await submits(229), await submits(13)], [false, true]);
});

test('a kiosk asks again for a name after a reload, and says when it cannot save', async () => {
  const ada = await world.visit(inside(''));
  const { page } = ada;
  await ada.play(2);
  await ada.sees('You scored 2.');
  // Storage answers in order, so the run is stored once this has been read.
  await ada.game.evaluate((game) => game.exportSave());
  await page.reload();
  await ada.sees('You scored 2.');
  await page.evaluate(() => (IDBObjectStore.prototype.put = () => window.noSuchFunction()));
  await ada.sign('Ada');
  await ada.sees('This device could not save your score');
  assert.equal(await page.getByText('You are number').count(), 0);
});

test('staff reach every ranking, remove one row to a double click, and can undo it', async () => {
  const staff = await world.visit(beside(''), { device: DESKTOP });
  const { page } = staff;
  for (const name of ['Ada', 'Bo', 'Cy', 'Di']) {
    if (name === 'Di') await staff.game.evaluate((game) => (game.difficulty = 'easy'));
    await staff.play(1);
    await staff.sign(name);
    await page.getByRole('rowheader', { name }).waitFor();
    await page.keyboard.press('Escape');
  }
  await page.goto(world.page(board('', 'editable="editable"')));
  await staff.seesRows('1 Di 1');
  await page.getByLabel('Ranking').selectOption({ label: 'blappy-fird (3)' });
  const { x, y } = await page.getByLabel('Remove Ada').boundingBox();
  await page.mouse.click(x + 20, y + 20);
  await staff.seesRows('1 Bo 1', '2 Cy 1');
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await staff.press('Remove Cy');
  await staff.seesRows('1 Bo 1');
  await staff.press('Undo');
  await staff.sees('Removed: Ada');
  await staff.press('Undo');
  await staff.seesRows('1 Ada 1', '2 Bo 1', '3 Cy 1');
});

test("a server's board takes the daily off the menu for as long as it is there, and puts its goal on the result", async () => {
  const ada = await world.visit(beside('far'));
  const daily = ada.game.locator('[part~=daily]');
  await ada.sees('Goal: 5');
  assert.equal(await daily.count(), 0);
  await ada.play(0);
  await ada.game.getByText('0/5').waitFor();
  await ada.game.evaluate((game) => (game.reset(), game.nextElementSibling.remove()));
  await daily.waitFor();
});
