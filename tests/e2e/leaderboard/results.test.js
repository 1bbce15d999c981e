// The admin page's Winners, Leads and Report, and their settings in the editor, in Chromium on a phone.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertAccessible, useBoards } from '../../support/leaderboard.js';
import { ok } from '../../support/server/client.js';
import { startReceiver, WEBHOOK_SECRET } from '../../support/server/outside.js';

const world = useBoards(undefined, { withMail: true });
const fields = ['email', { name: 'news', type: 'consent', label: 'Send me news.' }];
const MARKUP = '<img src=x>';

async function campaign(id, config) {
  const board = await world.client.campaign(id, {
    game: 'blappy-fird',
    period: 'day',
    fields,
    confirmEmail: false,
    ...config,
  });
  for (const [index, name] of ['Ada', 'Bo', MARKUP].entries()) {
    await board.play(3 - index, { name, fields: { email: `p${index}@example.com`, news: index > 0 } });
  }
  return { ...board, draws: async () => (await ok(board.admin('GET', '/draws'))).draws };
}

test('double clicks, a lost answer and a second tab make one draw, whose winners are shown with their details', async () => {
  const board = await campaign('draw');
  const { token } = await ok(board.admin('POST', '/token'));
  const [owner, other] = [await world.signIn('#draw/winners'), await world.signIn('#draw/winners', { token })];
  for (const { page, sees } of [owner, other]) {
    await page.getByLabel('Winners').fill('2');
    await page.getByRole('button', { name: 'Draw', exact: true }).dblclick();
    await sees('The draw is among 3 people.');
  }
  const { page } = owner;
  await page.route('**/draws', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByRole('button', { name: 'Draw now' }).dblclick();
  await owner.sees('Draw 1');
  await other.press('Draw now');
  await other.sees('Draw 1 has 2 winners.');
  const [{ winners }, ...more] = await board.draws();
  assert.deepEqual([winners.length, more], [2, []]);

  const card = page.locator('.card', { hasText: 'Draw 1' });
  for (const { fields } of winners) await card.getByText(fields.email).waitFor();
  await page.locator('.card', { hasText: 'The best scores' }).getByText(MARKUP).waitFor();
  await assertAccessible(page);
  await card
    .getByRole('button', { name: /^Watch/ })
    .first()
    .press('Enter');
  await page.getByRole('dialog').locator('blappy-fird').waitFor();
});

test('the report shows what the download of the entrants holds', async () => {
  await campaign('report');
  const { page, press } = await world.signIn('#report/report');
  const amountOf = (name) =>
    page
      .locator('.measure', { has: page.getByRole('heading', { name }) })
      .locator('.amount')
      .innerText();
  assert.deepEqual([await amountOf('Gave details'), await amountOf('Consented')], ['3 100%', '2 67%']);
  await assertAccessible(page);
  await page.getByRole('link', { name: 'Leads' }).press('Enter');
  const [download] = await Promise.all([page.waitForEvent('download'), press('Download the entrants')]);
  const text = readFileSync(await download.path(), 'utf8');
  assert.deepEqual([text.match(/@example/g).length, text.match(/,yes,/g).length], [3, 2]);
});

test('the owner sets a webhook, is shown why its test and its events fail, and sends them again', async (t) => {
  const receiver = await startReceiver();
  t.after(receiver.close);
  const board = await campaign('hook');
  const { page, sees } = await world.signIn('#hook/leads');
  const key = (name, role = 'button') => page.getByRole(role, { name, exact: true }).press('Enter');
  await key('Set a webhook', 'link');
  await page.locator('#board-webhook-url:focus').fill(receiver.webhook.url);
  await key('Save');
  await sees('Its address');
  await key('Leads', 'link');
  await key('Send a test');
  await sees('The receiver answered with status 401.');

  await board.play(1, { name: 'Di' });
  await key('Edit', 'link');
  await page.getByText('Webhook', { exact: true }).click();
  await page.getByLabel('Webhook secret').fill(WEBHOOK_SECRET);
  await key('Save');
  await sees('Its address');
  await key('Leads', 'link');
  await page.locator('.failures', { hasText: /entrant\.created\s+Di/ }).waitFor();
  await assertAccessible(page);
  await key('Send them again now');
  assert.equal((await receiver.took(1))[0].data.name, 'Di');

  await page.getByLabel('Your email address').fill('owner@example.com');
  await key('Mail a sample');
  await sees('The mail server took the sample.');
});

test('a new campaign confirms addresses and suggests a draw, and a copy has no webhook', async () => {
  const webhook = { url: 'https://hooks.example/a', secret: WEBHOOK_SECRET };
  await world.client.campaign('model', { goal: 5, sharedCoupon: 'A', fields, webhook });
  const { page, press, sees } = await world.signIn('#model/copy');
  assert.ok(await page.getByLabel('Confirm each email address').isChecked());
  await page.getByLabel('Confirm each email address').uncheck();
  await sees('Is the prize large? Draw it.');
  await press('Draw among all who play');
  await press('Save');
  await sees('Its address');
  const { config } = await ok(world.client.admin('GET', '/model-copy/settings'));
  assert.deepEqual([config.confirmEmail, config.goal, config.webhook], [false, undefined, undefined]);
});
