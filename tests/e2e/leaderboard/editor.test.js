// The campaign editor, on a server that began with no file of boards.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parse } from 'csv-parse/sync';
import { CONSENT, fillInCampaign, TERMS, TITLE, winAs } from '../../support/german-campaign.js';
import { assertAccessible, useBoards } from '../../support/leaderboard.js';
import { ok, refused } from '../../support/server/client.js';
import { DESKTOP } from '../../support/site.js';

const world = useBoards();
const game = 'blappy-fird';
const configOf = async (id) => (await ok(world.board(id).admin('GET', '/settings'))).config;
const follow = ({ page }, name) => page.getByRole('link', { name, exact: true }).click();
const pageOf = (markup) =>
  world.site.add(
    `<!doctype html><html lang="en"><title>Shop</title><meta name="viewport" content="width=device-width">${markup}`,
  );

test('a marketer makes a German campaign, and players win it on its page, in an iframe and in a page', async () => {
  const id = 'fruhlingsflug-im-cafe-krume';
  const owner = await world.signIn('', { device: DESKTOP });
  const { page } = owner;
  await assertAccessible(page);
  await follow(owner, 'New campaign');
  await page.frameLocator('iframe').getByText('10% off your next order').waitFor();
  await fillInCampaign(owner);
  await page.getByLabel('First day', { exact: true }).fill('2027-03-10');
  await page.reload();
  await owner.sees('Your unsaved changes are back.');
  await page.frameLocator('iframe').getByRole('heading', { name: TITLE }).waitFor();
  await assertAccessible(page);
  await winAs(await owner.inFrame(), 'Probe', 'SAMPLE-CODE');
  await page.getByLabel('Before', { exact: true }).check();
  await page.frameLocator('iframe').getByRole('timer').getByText('Tage').waitFor();

  await page.getByLabel('First day', { exact: true }).fill('');
  await page.getByText('Sites and safety').click();
  await page.getByLabel('Sites that may show it').fill(world.site.origin);
  await page.getByRole('button', { name: 'Save' }).dblclick();
  await page.getByAltText('The address as a QR code').waitFor();
  await assertAccessible(page);
  const [inPage, inFrame, shortcode] = await page.locator('pre').allTextContents();
  const address = await page.locator('#address').textContent();
  assert.deepEqual([address, shortcode], [`${world.origin}/play/${id}`, `[arcade-elements campaign="${address}"]`]);

  const ada = await world.visit(address);
  await ada.game.locator('img').waitFor();
  assert.equal(
    await ada.page.locator('header img').evaluate((logo) => logo.decode().then(() => logo.naturalWidth > 0)),
    true,
  );
  assert.equal(await ada.page.getByRole('link', { name: 'Teilnahmebedingungen' }).getAttribute('href'), TERMS);
  await assertAccessible(ada.page);
  await winAs(ada, 'Ada');
  await winAs(await (await world.visit(pageOf(inFrame))).inFrame(), 'Bo');
  const cy = await world.visit(pageOf(inPage));
  await cy.game.locator('img').waitFor();
  const accent = await cy.game.locator('[part~=play]').evaluate((play) => getComputedStyle(play).backgroundColor);
  assert.equal(accent, 'rgb(179, 38, 30)');
  await winAs(cy, 'Cy');

  await follow(owner, 'Entries');
  const [download] = await Promise.all([page.waitForEvent('download'), owner.press('Everything')]);
  const rows = parse(readFileSync(await download.path()), { bom: true, columns: true });
  assert.deepEqual(
    rows.map((row) => [row.email, row.consent, row['consent words'], row['consent time']]),
    ['Ada', 'Bo', 'Cy'].map((name, index) => [`${name}@example.com`, 'yes', CONSENT, rows[index].time]),
  );
  assert.match(rows[0].time, /^2027-03-03 13:/);
});

test('on a phone, a mistake is shown by its field and nothing is saved over another campaign', async () => {
  await world.client.campaign('taken', { game, title: 'First' });
  const owner = await world.signIn('#/new');
  const { page } = owner;
  const focused = () => page.evaluate(() => document.activeElement.closest('.field').innerText);
  await page.getByLabel('Headline').fill('Taken');
  await page.getByLabel('Tries a day').fill('many');
  await owner.press('Preview');
  await owner.press('Save');
  await owner.sees('Nothing was saved.');
  assert.match(await focused(), /Tries a day[^]*This takes a whole number/);
  await page.getByLabel('Tries a day').fill('1.000');
  await owner.press('Save');
  await owner.sees('Another campaign has this address.');
  await assertAccessible(page);

  await page.getByLabel('Address', { exact: true }).first().fill('Second One');
  await page
    .getByLabel('Logo: choose a file')
    .setInputFiles({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('x') });
  await owner.sees('notes.txt is not a picture.');
  await owner.press('+ Choice');
  await page.keyboard.type('Laden');
  await owner.press('Move up: 3. Choice');
  await page.route('**/second-one', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await owner.press('Save');
  await owner.sees('The server cannot be reached.');
  await owner.press('Save');
  await owner.sees('Its address');
  const { tries, fields } = await configOf('second-one');
  assert.deepEqual(
    [tries, fields.map(({ name }) => name), fields[1].options],
    [1000, ['email', 'choice', 'consent'], ['North', 'South']],
  );
  assert.equal((await configOf('taken')).title, 'First');
});

test("two editors keep each other's changes, choose where they clash, and are warned of a new ranking", async () => {
  const look = {
    'logo-src': 'data:image/svg+xml,<svg/>',
    sounds: 'hop: data:audio/wav,x',
    '--arcade-sky': '#112233',
    muted: true,
  };
  const board = await world.client.campaign('pair', {
    game,
    title: 'Old',
    look,
    ticketMinutes: 90,
    settings: { speed: 1.5 },
  });
  const before = await configOf('pair');
  await board.play(1);
  const [one, two] = [await world.signIn('#pair/edit', { device: DESKTOP }), await world.signIn('#pair/edit')];
  await one.page.getByLabel('Headline').fill('One');
  await one.page.getByLabel('Introduction').fill('By one');
  await two.page.getByLabel('Headline').fill('Two');
  await two.page.getByLabel('Prize', { exact: true }).fill('By two');
  await one.press('Save');
  await one.sees('Its address');
  await two.press('Save');
  await two.sees('Theirs: One');
  await assertAccessible(two.page);
  await two.press('Keep mine');
  await two.press('Save');
  await two.sees('Its address');
  const { settings, ...after } = await configOf('pair');
  assert.deepEqual(
    { ...after, settings: before.settings },
    { ...before, title: 'Two', intro: 'By one', prize: 'By two' },
  );
  assert.deepEqual([Number(settings.speed), (await board.table()).length], [1.5, 1]);

  await follow(one, 'Edit');
  await one.page.getByLabel('A new ranking').selectOption('Each day');
  await one.press('Save');
  await one.sees('This change begins a new ranking');
  await one.press('Cancel');
  assert.equal((await configOf('pair')).period, 'all');
  await one.press('Save');
  await one.press('Save and begin it');
  await one.sees('Its address');
  assert.deepEqual([await board.table(), (await board.exported()).length], [[], 1]);
});

test('by keyboard, the owner lets a client in, and copies, closes and deletes a campaign', async () => {
  const board = await world.client.campaign('client', { game, title: 'For a client', goal: 1, sharedCoupon: 'THEIRS' });
  await board.play(1);
  const owner = await world.signIn('#client/share', { device: DESKTOP });
  const { page } = owner;
  async function tabTo(name) {
    await owner.sees(name);
    const isThere = () => page.evaluate((name) => document.activeElement.innerText === name, name);
    for (let presses = 0; !(await isThere()); presses++) {
      assert.ok(presses < 200, `Tab does not reach ${name}.`);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
  }
  await tabTo('Make a token');
  const client = await world.signIn('#taken/edit', { token: await page.locator('#token').textContent() });
  await client.sees('Ada');
  assert.doesNotMatch(await client.page.locator('body').innerText(), /All campaigns|Edit|Delete|First|taken/);

  await tabTo('Copy');
  await tabTo('Save');
  await owner.sees('There is no coupon to give.');
  const { title, sharedCoupon } = await configOf('client-copy');
  assert.deepEqual([title, sharedCoupon], ['For a client', undefined]);

  await page.goto(`${world.origin}/admin#client`);
  await owner.sees('Ada');
  await tabTo('Close now');
  await tabTo('Close the campaign');
  await owner.sees('The campaign is closed.');
  await refused(board.post('tickets'), 403, 'closed');
  await tabTo('Delete');
  await owner.sees('1 entrant');
  await assertAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), tabTo('Download the export first')]);
  assert.match(readFileSync(await download.path(), 'utf8'), /Ada.*THEIRS/);
  await tabTo('Delete the campaign');
  await owner.sees('The campaign is deleted.');
  await refused(board.get(), 404, 'not-found');
});
