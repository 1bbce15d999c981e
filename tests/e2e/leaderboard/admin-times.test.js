// The admin page of a board whose scores are times.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { ADMIN_TOKEN } from '../../support/server/client.js';
import { startServer } from '../../support/server/process.js';
import { launchChromium, PHONE } from '../../support/site.js';

const config = { boards: { chase: { game: 'earth-chase', goal: 305, settings: { speed: 2 } } } };

let server;
let browser;
before(async () => ([server, browser] = await Promise.all([startServer({ config }), launchChromium()])));
after(() => Promise.all([server.stop(), browser.close()]));

test('the goal, the entries and a watched run have their tenths', async () => {
  await server.board('chase', 'earth-chase').play(2);
  const page = await browser.newPage({ ...PHONE, locale: 'en-GB' });
  await page.goto(`${server.origin}/admin#chase`);
  await page.getByLabel('Admin token').fill(ADMIN_TOKEN);
  await page.getByRole('button', { name: 'Sign in' }).tap();
  assert.match(await page.getByText('earth-chase ·').innerText(), /goal 0:30\.5/);
  assert.equal(await page.locator('td.score').innerText(), '0:00.2');
  await page.getByRole('button', { name: 'Watch Ada' }).tap();
  assert.equal(await page.locator('#dialog-title').innerText(), 'Ada · 0:00.2');
});
