// A campaign on phones, against the real server, on pages that have no script of their own.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parse } from 'csv-parse/sync';
import { useBoards } from '../../support/leaderboard.js';
import { ADMIN_TOKEN, ok } from '../../support/server/client.js';
import { DESKTOP } from '../../support/site.js';

const campaign = {
  game: 'blappy-fird',
  settings: { difficulty: 'easy' },
  period: 'day',
  timeZone: 'Europe/Berlin',
  opens: '2027-03-01',
  closes: '2027-03-14',
  tries: 3,
  goal: 3,
  fields: ['email', 'consent'],
};
const world = useBoards({
  spring: campaign,
  shared: campaign,
  mailbox: campaign,
  checked: { ...campaign, couponsPerAddress: 1 },
});

const FIELDS = `<label slot="fields">Email <input name="email" type="email" required></label>
  <label slot="fields"><input name="consent" type="checkbox" value="yes" required> I agree</label>`;
const MARKUP_NAME = '<b>Bo</b> 🐦';

async function join({ page, press }, name, email) {
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Email').fill(email);
  // The page's own rules hold: this sends nothing.
  await press('Send');
  await page.getByLabel('I agree').check();
  await page.getByLabel('Email').press('Enter');
}

test('two players go from a first visit to a coupon, and the owner watches, hides a name and exports', async () => {
  await world.board('spring').addCoupons(['SPRING-1', 'SPRING-2']);
  const pageWith = (expand) =>
    world.page(`<blappy-fird id="game" expand="${expand}"></blappy-fird>
      <p style="height: 100vh">The rules</p>
      <arcade-leaderboard for="game" src="${world.src('spring')}">${FIELDS}</arcade-leaderboard>`);

  const ada = await world.visit(pageWith('never'));
  for (const text of ['Tries left today: 3', 'Ends Mar 14, 11:59', 'Next ranking Mar 4', 'Goal: 3', 'No scores'])
    await ada.sees(text);
  await ada.play(0);
  await ada.sees('Tries left today: 2');
  assert.equal(await ada.page.getByLabel('Your name').count(), 0);
  await ada.play(1);
  await ada.page.getByRole('dialog').waitFor();
  await join(ada, 'Ada', 'ada@example.com');
  await ada.seesRows('1 Ada You 1');
  await ada.press('Close');
  await ada.play(3);
  await ada.page.getByRole('dialog').getByText('SPRING-1').waitFor();
  await ada.press('Close');
  assert.deepEqual(await ada.entries(), [
    { score: 1, rank: 1, coupon: undefined },
    { score: 3, rank: 1, coupon: 'SPRING-1' },
  ]);
  await ada.press('Play again');
  await ada.sees('No tries left today. Your coupon: SPRING-1');

  const bo = await world.visit(pageWith('phone'));
  await bo.play(4);
  await bo.page.getByRole('dialog').waitFor();
  assert.ok(await bo.game.evaluate((game) => game.shadowRoot.querySelector(':fullscreen, :popover-open') !== null));
  await join(bo, MARKUP_NAME, 'bo@example.com');
  await bo.page.getByRole('dialog').getByText('SPRING-2').waitFor();
  await bo.seesRows(`1 ${MARKUP_NAME} You 4`, '2 Ada 3');
  await bo.press('Watch Ada');
  await bo.onScreen('watching');

  const owner = await world.visit(`${world.origin}/admin#spring`, { device: DESKTOP });
  await owner.page.getByLabel('Admin token').fill(ADMIN_TOKEN);
  await owner.page.keyboard.press('Enter');
  await owner.press(`Watch ${MARKUP_NAME}`);
  await owner.onScreen('watching');
  const watched = await owner.game.evaluate((game) => {
    window.pilot.unseen(game, () => window.pilot.frames(300, 100));
    return game.score;
  });
  assert.equal(watched, 4);
  await owner.page.locator('dialog > form button').click();
  await owner.page.getByLabel(`More for ${MARKUP_NAME}`).click();
  await owner.press('Hide name');
  await owner.sees('The name is hidden.');
  const [download] = await Promise.all([owner.page.waitForEvent('download'), owner.press('Top 10 of each period')]);
  const winners = parse(readFileSync(await download.path()), { bom: true, columns: true });
  assert.deepEqual(
    winners.map(({ rank, score, coupon, email, consent }) => [rank, score, coupon, email, consent]),
    [
      ['1', '4', 'SPRING-2', 'bo@example.com', 'yes'],
      ['2', '3', 'SPRING-1', 'ada@example.com', 'yes'],
    ],
  );

  world.clock += 86_400_000;
  await ada.page.reload();
  for (const text of ['SPRING-1', 'Tries left today: 3', 'No scores yet.']) await ada.sees(text);
  await ada.page.getByLabel('Period').selectOption({ label: 'Mar 3, 2027' });
  await ada.seesRows('1 Name hidden 4', '2 Ada You 3');
  await ada.sees('Ended');
});

test('a board in the over slot of an expanded game asks there, and shares each ticket with one outside', async () => {
  const src = world.src('shared');
  await world.board('shared').addCoupons(['LAST']);
  await world.board('shared').play(3, { name: 'Di', fields: { email: 'di@example.com' } });
  const { page, ...cy } = await world.visit(
    world.page(`<blappy-fird id="game" expand="phone">
        <arcade-leaderboard slot="over" src="${src}/">${FIELDS}</arcade-leaderboard>
      </blappy-fird>
      <arcade-leaderboard for="game" src="${src}"></arcade-leaderboard>`),
  );
  await cy.play(3);
  await page.getByLabel('Your name').click();
  // The game renders, and leaves the focus where it is.
  await cy.game.evaluate((game) => ((game.heading = 'Spring'), game.updateComplete));
  await page.keyboard.type('p p');
  assert.equal(await page.getByLabel('Your name').inputValue(), 'p p');
  await join({ page, ...cy }, 'fuck', 'cy@example.com');
  await cy.sees('Please choose another name.');
  await cy.sign('Cy');
  await cy.seesRows('1 Di 3', '2 Cy You 3');
  for (const text of ['Tries left today: 2', 'the coupons have run out']) await cy.sees(text);
  assert.equal((await cy.entries()).length, 1);
  assert.equal(await page.getByRole('dialog').count(), 0);
  await page.keyboard.press('Space');
  await cy.sees('Tries left today: 1');
});

test('a winner is told what is wrong with a name or an address, and that a mailbox wins once', async () => {
  const board = world.board('mailbox');
  await board.addCoupons(['FIRST', 'SECOND']);
  await board.play(3, { name: 'First', fields: { email: 'ada@gmail.com' } });
  const ada = await world.visit(
    world.page(`<blappy-fird id="game"></blappy-fird>
      <arcade-leaderboard for="game" src="${world.src('mailbox')}">${FIELDS}</arcade-leaderboard>`),
  );
  await ada.play(3);
  await join(ada, 'ada@gmail.com', 'ada@gmail');
  await ada.sees('Names are public.');
  await ada.sign('Ada');
  await ada.sees('Please check your email address.');
  await ada.page.locator('input[name=email]:focus').fill('A.DA+2@gmail.com');
  await ada.page.keyboard.press('Enter');
  await ada.sees('This email address has already won');
  await ada.seesRows('1 First 3', '2 Ada You 3');
  assert.equal(await ada.page.getByText(/^(FIRST|SECOND)$/).count(), 0);
});

test('on a page with no fields the board asks a winner for the address, and shows a held prize once it is released', async () => {
  const board = world.board('checked');
  await board.addCoupons(['FIRST', 'SECOND']);
  await board.play(3, { name: 'First', fields: { email: 'first@example.com' } });
  const src = world.src('checked');
  const bo = await world.visit(
    world.page(
      `<blappy-fird expand="phone"><arcade-leaderboard slot="over" src="${src}"></arcade-leaderboard></blappy-fird>`,
    ),
  );
  const { page } = bo;
  await bo.play(3);
  await bo.sign('Bo');
  await bo.sees('Enter your email address to get your coupon.');
  await page.route('**/prize', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.keyboard.type('bo@example');
  await page.keyboard.press('Enter');
  await bo.sees('The leaderboard cannot be reached.');
  await page.keyboard.press('Enter');
  await bo.sees('Please check your email address.');
  await page.keyboard.type('.com');
  await page.keyboard.press('Enter');
  await bo.sees('Your prize is being checked');
  await bo.sees('Tries left today: 2');

  await ok(board.admin('POST', '/held-prizes/release', { upTo: world.clock }));
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await bo.sees('SECOND');
  assert.equal(await page.getByText('being checked').count(), 0);
});
