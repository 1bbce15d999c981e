// The admin page of the real server, in Chromium.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import axe from 'axe-core';
import { ADMIN_TOKEN } from '../support/server/client.js';
import { startServer } from '../support/server/process.js';
import { launchChromium, PHONE } from '../support/site.js';

const MARKUP = '<img src=x onerror=f()>';
const config = { boards: { spring: { game: 'bb-tan', goal: 2, fields: ['email'], approveNames: true } } };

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

  await page.goto(`${server.origin}/admin`);
  await page.getByLabel('Admin token').fill('wrong');
  await press('Sign in');
  await told('This is not the admin token.');
  await page.getByLabel('Admin token').fill(` ${ADMIN_TOKEN} `);
  await press('Sign in');
  await press(`Approve ${MARKUP}`);
  await told('The name is shown.');
  assert.deepEqual(await names(), [MARKUP, null]);
  assert.equal(await page.locator('tbody bdi').first().textContent(), MARKUP);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  await page.evaluate(axe.source);
  assert.deepEqual(await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id)), []);

  await page.reload();
  await press(`Watch ${MARKUP}`);
  await page.waitForFunction(() => document.querySelector('dialog bb-tan')?.screen === 'watching');
  assert.equal(await page.locator('img').count(), 0);
  await page.locator('dialog > form button').tap();

  await choose(MARKUP, 'Hide name');
  await told('The name is hidden.');
  assert.deepEqual(await names(), [null, null]);

  const buffer = Buffer.from('\uFEFFValue\tCode\r\n5\tGRÜN-1\r\n', 'utf16le');
  await page.getByLabel('Upload a list').setInputFiles({ name: 'list.txt', mimeType: 'text/plain', buffer });
  await told('Coupons added: 1.');
  assert.equal((await board.standing(player)).coupon, 'GRÜN-1');
  await page.getByLabel('Coupon codes').fill('GRÜN-1\nTWO\nTHREE');
  await press('Add');
  await told('Coupons added: 2. Already on the list: 1.');

  const [download] = await Promise.all([page.waitForEvent('download'), press('Top 10 of each period')]);
  assert.match(readFileSync(await download.path(), 'utf8'), /\r\nall,1,<img.*,first@example\.com,GRÜN-1,/);

  page.once('dialog', (dialog) => dialog.accept());
  await choose(MARKUP, 'Erase player');
  await told('The player is erased.');
  assert.equal((await names()).length, 1);
  assert.deepEqual(faults, []);
});
