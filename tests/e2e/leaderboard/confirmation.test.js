// Confirming an address on a phone, in Chromium against the real server and a real SMTP server.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../../support/hosts.js';
import { assertAccessible, useBoards } from '../../support/leaderboard.js';
import { ok } from '../../support/server/client.js';

const world = useBoards(undefined, { withMail: true });
const fields = [{ name: 'email', type: 'email', required: true }];

async function campaign(id, config) {
  const board = await world.client.campaign(id, { game: 'blappy-fird', goal: 2, tries: 5, fields, ...config });
  await board.addCoupons(['CODE-1', 'CODE-2']);
  return { ...board, visit: () => world.visit(`${world.origin}/play/${id}`) };
}

async function enter({ page, play, press, sees }, name, email, score = 2) {
  await play(score);
  await page.getByRole('dialog').getByLabel('Your name').fill(name);
  await page.getByLabel('Your email address').fill(email);
  await press('Send');
  await sees(new RegExp(`Enter the code .*${email}`));
}

/** The last digit sends it. */
const typeCode = ({ page }, code) => page.getByLabel('6-digit code').pressSequentially(code);

test('a player confirms, wins and is mailed the prize, and on a second device has the same row, tries and coupon', async () => {
  const board = await campaign('spring');
  const phone = await board.visit();
  await enter(phone, 'Ada', 'ada@example.com', 3);
  await phone.page.locator('[autocomplete=one-time-code][inputmode=numeric]:focus').waitFor();
  await assertAccessible(phone.page);
  assert.deepEqual(await board.table(), [[1, 'Ada', 3]]);

  await phone.page.reload();
  await typeCode(phone, await world.mail.code('ada@example.com'));
  await phone.sees('CODE-1');
  assert.match((await world.mail.next('ada@example.com')).text, /\nCODE-1\n/);

  const second = await board.visit();
  await enter(second, 'Ada again', 'ada@example.com');
  await typeCode(second, await world.mail.code('ada@example.com'));
  const third = await board.visit();
  await third.press('Played on another device?');
  await third.page.keyboard.type('ada@example.com\n');
  await typeCode(third, await world.mail.code('ada@example.com'));
  await phone.page.reload();
  for (const device of [phone, second, third]) {
    await device.sees('CODE-1');
    await device.sees('Tries left today: 3');
    await device.seesRows('1 Ada You 3');
  }
  assert.equal((await ok(board.admin('GET', ''))).coupons.given, 1);
});

test("somebody else's address gives nothing of theirs, and its owner still wins", async () => {
  const board = await campaign('taken');
  const stranger = await board.visit();
  await enter(stranger, 'Stranger', 'bo@example.com');
  const guess = String((Number(await world.mail.code('bo@example.com')) + 1) % 1e6).padStart(6, '0');
  await typeCode(stranger, guess);
  for (let again = 0; again < 4; again++) {
    await stranger.sees('That is not the code.');
    // The wrong code is selected, so typing replaces it.
    await until(
      stranger.page,
      () => document.querySelector('arcade-leaderboard').shadowRoot.activeElement?.selectionStart === 0,
    );
    await stranger.page.keyboard.type(guess);
  }
  await stranger.sees('That code no longer works.');
  assert.equal(await stranger.page.getByLabel('Your email address').inputValue(), 'bo@example.com');

  const owner = await board.visit();
  await enter(owner, 'Bo', 'bo@example.com');
  await typeCode(owner, await world.mail.code('bo@example.com'));
  await owner.sees('CODE-1');
  await stranger.page.reload();
  await stranger.seesRows('1 Stranger You 2', '2 Bo 2');
  await stranger.sees('Tries left today: 4');
  assert.equal(await stranger.page.getByText('CODE-').count(), 0);
});

test('a player can put the code off, mend a mistyped address, and outlast a lost answer', async () => {
  const cy = await (await campaign('slips')).visit();
  const { page } = cy;
  await enter(cy, 'Cy', 'cy@exmaple.com');
  await cy.press('Later');
  await cy.seesRows('1 Cy You 2');
  await cy.sees('You reached the goal! Only a confirmed address can win.');
  await page.getByRole('button', { name: 'Confirm your email address' }).press('Enter');
  await page.getByRole('button', { name: 'No email?' }).press('Enter');
  await cy.sees('Our email can take a minute, or land in spam.');
  await page.getByLabel('Your email address').fill('cy@example.com');
  await page.getByRole('button', { name: 'Send' }).dblclick();
  await page.route('**/confirm', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await typeCode(cy, await world.mail.code('cy@example.com'));
  await cy.sees('The leaderboard cannot be reached.');
  await cy.press('Confirm');
  await cy.sees('CODE-1');
  assert.match((await world.mail.next('cy@example.com')).subject, /^You have won/);
});

test('on the game-over panel the code is asked for in view, after a long form was scrolled to its end', async () => {
  await campaign('inside', { fields: [...fields, 'city', 'street', 'company'] });
  const board = `<arcade-leaderboard slot="over" src="${world.src('inside')}"></arcade-leaderboard>`;
  const { page, play, press } = await world.visit(world.page(`<blappy-fird>${board}</blappy-fird>`));
  await play(2);
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await page.getByLabel('Your name').fill('Eve');
  await page.getByLabel('Your email address').fill('eve@example.com');
  await press('Send');
  await page.locator('[name=code]:focus').waitFor();
  const isSeen = await page.getByText('Enter the code').evaluate((line) => {
    const { left, top, width } = line.getBoundingClientRect();
    return line.getRootNode().elementFromPoint(left + width / 2, top + 4) === line;
  });
  assert.ok(isSeen);
});

test('a device with nothing to join is told what to do, and no longer once it has played', async () => {
  const fay = await (await campaign('nothing')).visit();
  await fay.press('Played on another device?');
  await fay.page.keyboard.type('fay@example.com\n');
  await typeCode(fay, await world.mail.code('fay@example.com'));
  await fay.sees('Confirm it where you played, or play here.');
  await enter(fay, 'Fay', 'fay@example.com');
  assert.equal(await fay.page.getByText('No entry is confirmed').count(), 0);
});

test('a goal with no coupons is the way into a draw, and is not said to have run out', async () => {
  await world.client.campaign('drawn', { game: 'blappy-fird', goal: 1, fields: ['email'], confirmEmail: false });
  const di = await world.visit(`${world.origin}/play/drawn`);
  await di.play(1);
  await di.sign('Di');
  await di.sees('Enter your email address for a chance to win.');
  await di.page.getByLabel('Your email address').fill('di@example.com');
  await di.page.keyboard.press('Enter');
  await di.page.locator('[part=coupon]', { hasText: /^You reached the goal!$/ }).waitFor();
});
