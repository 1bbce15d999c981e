// The admin page of the real server, in Chromium.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { until } from '../../support/hosts.js';
import { assertAccessible } from '../../support/leaderboard.js';
import { ADMIN_TOKEN } from '../../support/server/client.js';
import { startServer } from '../../support/server/process.js';
import { launchChromium, PHONE } from '../../support/site.js';

const MARKUP = '<img src=x onerror=f()>';
const config = {
  boards: {
    spring: { game: 'bb-tan', goal: 2, fields: ['email'], approveNames: true },
    fair: { game: 'bb-tan', goal: 2, couponsPerAddress: 1 },
  },
};

let server;
let browser;
before(async () => ([server, browser] = await Promise.all([startServer({ config }), launchChromium()])));
after(() => Promise.all([server.stop(), browser.close()]));

test('on a phone, the owner signs in, approves, watches, hides, adds coupons, exports and erases', async () => {
  const board = server.board('spring', 'bb-tan');
  const { player } = await board.play(20, { name: MARKUP, fields: { email: 'first@example.com' } });
  await board.play(2, { name: 'W'.repeat(24) });
  const names = async () => (await board.table()).map(([, name]) => name);

  const page = await browser.newPage(PHONE);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error));
  const press = (name) => page.getByRole('button', { name, exact: true }).tap();
  const told = (text) => page.getByText(text).waitFor();
  async function choose(name, action) {
    await page.getByLabel(`More for ${name}`).tap();
    await press(action);
  }

  await page.goto(`${server.origin}/admin#spring`);
  await page.getByLabel('Admin token').fill('wrong');
  await press('Sign in');
  await told('This is not the admin token.');
  await page.getByLabel('Admin token').fill(` ${ADMIN_TOKEN} `);
  await press('Sign in');
  // Approve appears where Sign in was, so a tap on it at once would count as the second half of a double tap.
  await page.getByRole('heading', { name: 'spring' }).tap();
  await press(`Approve ${MARKUP}`);
  await told('The name is shown.');
  assert.deepEqual(await names(), [MARKUP, null]);
  assert.equal(await page.locator('tbody bdi').first().textContent(), MARKUP);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  await assertAccessible(page);

  await page.reload();
  await press(`Watch ${MARKUP}`);
  await until(page, () => document.querySelector('dialog bb-tan')?.screen === 'watching');
  assert.equal(await page.locator('img').count(), 0);
  await page.locator('dialog > form button').tap();

  await choose(MARKUP, 'Hide name');
  await told('The name is hidden.');
  assert.deepEqual(await names(), [null, null]);

  const buffer = Buffer.from('\uFEFFValue\tCode\r\n5\tGRÜN-1\r\n', 'utf16le');
  await page.getByLabel('Upload a list').setInputFiles({ name: 'list.txt', mimeType: 'text/plain', buffer });
  await page.getByLabel('Column of codes').selectOption('2: Code');
  await press('Add 1 coupon');
  await told('Coupons added: 1.');
  assert.equal((await board.standing(player)).coupon, 'GRÜN-1');
  await page.getByLabel('Coupon codes').fill('GRÜN-1\nTWO-2\nTHREE-3');
  await press('Check the list');
  await press('Add 3 coupons');
  await told('Coupons added: 2. Already on the list: 1.');

  const [download] = await Promise.all([page.waitForEvent('download'), press('Top 10 of each period')]);
  assert.match(readFileSync(await download.path(), 'utf8'), /\r\nall,1,<img.*,first@example\.com,GRÜN-1,/);

  page.once('dialog', (dialog) => dialog.accept());
  await choose(MARKUP, 'Erase player');
  await told('The player is erased.');
  assert.equal((await names()).length, 1);
  assert.deepEqual(faults, []);
});

test('the owner confirms a list before any of it is added, sees their address, and releases held prizes', async () => {
  const board = server.board('fair', 'bb-tan');
  const players = [];
  for (const name of ['Ada', 'Bo', 'Cy', 'Di']) players.push((await board.play(2, { name })).player);
  const coupons = async () =>
    (await Promise.all(players.map((one) => board.standing(one)))).map(({ coupon }) => coupon);
  const page = await browser.newPage({ ...PHONE, extraHTTPHeaders: { 'x-forwarded-for': '198.51.100.9' } });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const told = (text) => page.getByText(text).waitFor();
  async function check(list) {
    await page.getByLabel('Coupon codes').fill(list);
    await button('Check the list').tap();
  }
  await page.goto(`${server.origin}/admin#fair`);
  await page.getByLabel('Admin token').fill(ADMIN_TOKEN);
  await button('Sign in').tap();
  await told('The server sees you at 198.51.100.9.');
  await assertAccessible(page);

  await check('A-1\n1,23457E+15');
  await page.getByLabel('Row 2 is a code').check();
  await told('A spreadsheet has rounded a code to 1,23457E+15.');
  assert.ok(await button('Add 2 coupons').isDisabled());
  await button('Cancel').tap();

  const rows = Array.from({ length: 100 }, (_, index) => `2027-03-01,C-${index},10%`);
  await check(['Expires,Code promo,Value', ...rows, ',Total (100),'].join('\n'));
  assert.ok(await button('Add coupons').isDisabled());
  await page.getByLabel('Column of codes').selectOption('2: Code promo');
  await told('102 rows, 2 left out.');
  assert.deepEqual(await page.locator('dialog td bdi').allTextContents(), [
    ...['Code promo', 'C-0', 'C-1', 'C-2', 'C-3'],
    ...['C-96', 'C-97', 'C-98', 'C-99', 'Total (100)'],
  ]);
  await assertAccessible(page);
  await page.getByLabel('Row 2 is a code').uncheck();
  assert.deepEqual(await coupons(), Array(4).fill(undefined));
  await page.route('**/coupons', (route) => route.abort(), { times: 1 });
  await button('Add 99 coupons').tap();
  await told('The server cannot be reached.');
  await button('Add 99 coupons').tap();
  await told('Coupons added: 99.');

  await button('Release the prize of Cy').dblclick();
  await told('Released 1 prize.');
  assert.deepEqual(await coupons(), ['C-1', undefined, 'C-2', undefined]);
  page.once('dialog', (dialog) => dialog.accept());
  await button('Release all').tap();
  await told('Released 2 prizes.');
  assert.deepEqual(await coupons(), ['C-1', 'C-3', 'C-2', 'C-4']);
  assert.equal(await page.getByText('Prizes to check').count(), 0);
});
