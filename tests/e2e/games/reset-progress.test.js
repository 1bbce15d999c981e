/* global game, pilot -- in the page */
// Reset progress erases what its own element shows, out of a save that the whole site shares.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { documentOf, markupOf, scriptTag, settle, stepUntil, useHosts } from '../../support/hosts.js';

const hosts = useHosts();
/** The first angle wins this level. */
const OWN = JSON.stringify({ interval: 3, birds: [['red', 3, 6]], pigs: [[44, 2]] });
const RELEASED_SAVE = readFileSync(new URL('../../fixtures/saves/python-birds.json', import.meta.url), 'utf8');

/** Without the feats, which all the elements share. tests/unit/run/feats.test.js has what a reset does to those. */
const saveOf = async (page) =>
  JSON.parse(await page.evaluate(() => game.exportSave()), (key, value) =>
    key.startsWith('feat-') ? undefined : value,
  );
const resetButton = (page) => page.getByRole('button', { name: 'Reset progress' });

/** Resets the game's progress, and returns what the question said would go. */
async function reset(page) {
  await page.locator('[part~=settings]').press('Enter');
  await resetButton(page).press('Enter');
  await page.locator('[part~=confirm]').waitFor();
  const losses = await page.getByRole('listitem').allInnerTexts();
  await page.locator('[part~=confirm]').press('Enter');
  return losses;
}

/** A campaign with a released save, and in a second tab a page's own level that has been won. */
async function openBoth() {
  const campaign = await hosts.open('python-birds', { body: markupOf('python-birds', { level: null }) });
  await campaign.evaluate((text) => game.importSave(text), RELEASED_SAVE);
  const before = await saveOf(campaign);
  const own = await campaign.context().newPage();
  await own.goto(hosts.site.add(documentOf(markupOf('python-birds', { level: OWN }), scriptTag('python-birds'))));
  await settle(own);
  await own.evaluate(() => (game.start(), pilot.sendKey(game, 'keydown', 'Space')));
  await stepUntil(own, () => game.screen === 'over');
  await own.evaluate(() => (game.reset(), game.exportSave()));
  return { campaign, own, before };
}

test("a page's own level leaves the campaign whole", async () => {
  const { campaign, own, before } = await openBoth();
  const losses = await reset(own);
  assert.deepEqual(await saveOf(own), before);
  assert.deepEqual(await saveOf(campaign), before);
  assert.deepEqual(losses, ['Your stars and best score in this level']);
});

test("the campaign leaves a page's own level whole, and begins again at its first level", async () => {
  const { campaign, own } = await openBoth();
  const losses = await reset(campaign);
  await saveOf(campaign);
  const { progress, bests } = await saveOf(own);
  assert.match(Object.keys(progress).join(), /^own-\w+$/);
  assert.deepEqual(Object.values(bests), [{ score: 1000 }]);
  assert.deepEqual(losses, ['Your stars and best scores in all 36 levels', 'Your unfinished game']);
  assert.equal(await campaign.evaluate(() => (game.start(), pilot.runOf(game).settings.level)), 1);
});

test('nothing can be reset while the campaign only stands in for levels that are loading', async () => {
  const page = await hosts.open('python-birds');
  await page.route('**/slow.json', () => undefined);
  await page.evaluate(() => void (game.levelSrc = '/slow.json'));
  await page.locator('[part~=settings]').click();
  assert.equal(await resetButton(page).isDisabled(), true);
});

test('Earth Chase erases the best of one player, also on a page that preselects two', async () => {
  const page = await hosts.open('earth-chase', { body: markupOf('earth-chase', { players: '2' }) });
  const bests = { '{}': { score: 620 }, '{"difficulty":"hard"}': { score: 70 } };
  await page.evaluate((text) => game.importSave(text), JSON.stringify({ format: 1, game: 'earth-chase', bests }));
  const losses = await reset(page);
  assert.deepEqual(Object.keys((await saveOf(page)).bests), ['{"difficulty":"hard"}']);
  assert.match(losses.join(), /^Best: 1:02/);
});
