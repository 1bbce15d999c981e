// A campaign and a prize in a real WordPress, beside the real server.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { startWordPress } from '../../../scripts/wordpress-site.js';
import { CONSENT, fillInCampaign, PRIZE, winAs } from '../../support/german-campaign.js';
import { useBoards } from '../../support/leaderboard.js';
import { DESKTOP, launchChromium } from '../../support/site.js';
import { insertBlock, installPlugin, openEditor, openPage, openPanel, postAsAuthor, publish } from './driver.js';

const world = useBoards();
let wordpress;
let browser;

before(async () => {
  [wordpress, browser] = await Promise.all([startWordPress(), launchChromium()]);
  await installPlugin(await openPage(browser, wordpress, 'admin'));
});
after(async () => {
  await browser?.close();
  await wordpress?.stop();
});

/** A visitor on a phone, who reaches only the site and the server. */
function visit(path) {
  const isElsewhere = ({ origin }) => ![wordpress.origin, world.origin].includes(origin);
  return world.visit(wordpress.origin + path, { prepare: (page) => page.route(isElsewhere, (route) => route.abort()) });
}

test("an Author pastes a campaign's address into the block, and a visitor on a phone wins it", async () => {
  const owner = await world.signIn('#/new', { device: DESKTOP });
  await fillInCampaign(owner);
  await owner.press('Save');
  const address = await owner.page.locator('#address').textContent();

  const author = await openPage(browser, wordpress, 'author', world.origin);
  const canvas = await openEditor(author);
  await insertBlock(author, 'Campaign');
  await canvas.getByLabel("The campaign's address").fill(`${world.origin}/play/missing`);
  await canvas.locator('.components-notice', { hasText: 'No campaign answers' }).waitFor();
  await canvas.getByLabel("The campaign's address").fill(address);
  await canvas.getByText(PRIZE).waitFor();
  await canvas.locator('blappy-fird img').waitFor();

  const ada = await visit(`/?p=${await publish(author)}`);
  await ada.game.locator('img').waitFor();
  await winAs(ada, 'Ada');
  const scripts = await ada.page.evaluate(() => [...document.scripts].map(({ src }) => src).filter(Boolean));
  assert.deepEqual(
    scripts.filter((src) => !src.startsWith(wordpress.origin)),
    [],
  );
  const [row] = await world.board(address.split('/').at(-1)).exported();
  assert.deepEqual([row.email, row['consent words'], row['consent time']], ['Ada@example.com', CONSENT, row.time]);
  assert.deepEqual(author.errors, []);
});

test("the shortcode takes a campaign's address as people paste it, and nothing that is no such address", async () => {
  const typed = [
    `“${world.origin}/boards/bb-tan/”`,
    `"${world.origin}/play/the-runner?view=board"`,
    '"javascript:f()//play/a"',
    '"shop.example"',
  ];
  const { page } = await visit(
    await postAsAuthor(wordpress, typed.map((address) => `[arcade-elements Campaign=${address}]`).join('\n\n')),
  );
  for (const tag of ['bb-tan', 'the-runner']) await page.locator(`arcade-campaign ${tag} [part~=play]`).waitFor();
  assert.equal(await page.locator('arcade-campaign').count(), 2);
});

test('with no server, an Author gives the block a goal, a message and a code, which a winner copies', async () => {
  const author = await openPage(browser, wordpress, 'author');
  await openEditor(author);
  await insertBlock(author, 'Blappy Fird');
  const sidebar = await openPanel(author, 'Goal and prize');
  await sidebar.getByLabel('Message for winners').fill('Tom & <b>Jo</b> win!');
  await sidebar.getByLabel('Code for winners').fill('WIN[10]');
  for (const text of ["read it in the page's source", 'until you set a goal']) await sidebar.getByText(text).waitFor();
  await sidebar.getByLabel('Goal', { exact: true }).fill('1');

  const ada = await visit(`/?p=${await publish(author)}`);
  await ada.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await ada.play(1);
  await ada.sees('Tom & <b>Jo</b> win!');
  await ada.press('Copy');
  await ada.sees('Copied');
  assert.equal(await ada.page.evaluate(() => navigator.clipboard.readText()), 'WIN[10]');
});
