/* global game, pilot -- in the page */
// The daily, the feats and the looks, as a visitor meets them. Their rules are tested in tests/unit/run.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { markupOf, reload, TOUCH, until, useHosts } from '../../support/hosts.js';
import { assertAccessible } from '../../support/leaderboard.js';
import { RELEASED } from '../../support/released.js';

const hosts = useHosts();
const device = { ...TOUCH, timezoneId: 'America/Los_Angeles' };
/** 19:30 on 2 January in Los Angeles. */
const EVENING = Date.parse('2027-01-03T03:30Z');
const HOUR_MS = 3_600_000;
const init = `{
  window.shift = 0;
  Date.now = () => ${EVENING} + window.shift;
  window.shared = [];
  navigator.share = async (data) => void shared.push(data);
  window.feats = [];
  addEventListener('game-feat', ({ detail }) => feats.push(detail));
}`;

const part = (page, name) => page.locator(`#game [part~=${name}]`);
const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, ' ');
const importProgress = (page, progress) =>
  page.evaluate((progress) => game.importSave(JSON.stringify({ format: 1, game: game.localName, progress })), progress);
const lose = (page) => page.evaluate(() => (pilot.lose(game), pilot.frames(20, 100), game.updateComplete));
const picture = (page) =>
  page.evaluate(
    async () => (await game.updateComplete, pilot.frames(1, 0), game.shadowRoot.querySelector('canvas').toDataURL()),
  );

hosts.forEachGame(({ tag, open, itShared }) => {
  if (!RELEASED.includes(tag)) return;
  const visit = (attributes) =>
    open({
      body: `<main><h1>Play</h1>${markupOf(tag, { ...(tag === 'python-birds' && { level: null }), ...attributes })}</main>`,
      device,
      init,
    });

  it('offers the daily, whose result has its number, the streak, the time left and a line to share', async () => {
    const page = await visit(tag === 'earth-chase' ? { players: '2' } : {});
    await importProgress(page, { 'daily-2027-01-01 -480 {}': 1 });
    assert.match(await textOf(part(page, 'daily')), /^Daily #367 Streak 1$/);
    await part(page, 'daily').tap();
    await lose(page);
    assert.equal(await page.evaluate(() => pilot.runOf(game).seed), 'daily-2027-01-02');
    assert.match(await textOf(part(page, 'panel')), /Today’s best .*Daily #367 Streak 2 Next in 4 h 30 min/);
    await assertAccessible(page);
    await part(page, 'share').tap();
    const [{ title, text, ...rest }] = await until(page, () => window.shared.length && window.shared);
    assert.match(text.replace(title, 'Game'), /^Game · Daily #367 · \w+ [\d:.,]+ · 🔥2$/);
    assert.deepEqual(rest, {});

    await reload(page);
    assert.match(await textOf(part(page, 'streak')), /2/);
    await part(page, 'play').tap();
    assert.doesNotMatch(await page.evaluate(() => pilot.runOf(game).seed), /daily/);
  });

  it("wears a look that a feat has earned, after a reload too, but not on the page's own hero", async () => {
    const page = await open({
      body: `<main><h1>Play</h1>${markupOf(tag)}</main>`,
      device: { ...device, reducedMotion: 'reduce' },
    });
    const { feats } = await import(`../../../src/games/${tag}/feats.ts`);
    const { measure, target } = feats.list.find(({ look }) => look === 'crown');
    const bare = await picture(page);
    await part(page, 'feats').tap();
    assert.equal(await page.getByRole('listitem').count(), 10);
    assert.ok(await page.getByRole('button', { name: 'Crown' }).isDisabled());
    await assertAccessible(page);
    await importProgress(page, { [`feat-${measure}`]: target });
    await page.getByRole('button', { name: 'Crown' }).tap();
    const crowned = await picture(page);
    assert.notEqual(crowned, bare);
    await page.evaluate(() => game.exportSave());
    await reload(page);
    assert.equal(await picture(page), crowned);

    await page.evaluate(() => (game.feats = false));
    assert.equal(await picture(page), bare);
    assert.equal(await part(page, 'feats').count(), 0);
    await page.evaluate(
      (name) => ((game.feats = 'on'), (game[`${name}Src`] = '/missing.png')),
      feats.heroPictures?.[0] ?? 'player',
    );
    await part(page, 'feats').tap();
    await page.getByRole('listitem').first().waitFor();
    assert.equal(await part(page, 'look').count(), 0);
    assert.equal(await picture(page), bare);
  });

  itShared(
    'shows seed="daily" as a daily, shares a short link, and follows the clock when the visitor is back',
    async () => {
      const page = await visit({ seed: 'daily', share: '' });
      assert.match(await textOf(part(page, 'panel')), /Daily #367 Next in 4 h 30 min/);
      assert.equal(await part(page, 'daily').count(), 0);
      await page.evaluate(
        (ms) => ((window.shift = ms), document.dispatchEvent(new Event('visibilitychange'))),
        5 * HOUR_MS,
      );
      await page.getByText('Daily #368').waitFor();
      await lose(page);
      await part(page, 'share').tap();
      const [{ url }] = await until(page, () => window.shared.length && window.shared);
      assert.equal(url, `${page.url()}#arcade=${tag}`);
    },
  );
});

it('a feat is told at once, shown only on the result, and comes after a goal that was missed', async () => {
  const page = await hosts.open('blappy-fird', {
    body: markupOf('blappy-fird', { seed: 'a', goal: '10' }),
    device,
    init,
  });
  await page.evaluate(() => {
    while (game.score < 3) pilot.score(game);
  });
  const told = await page.evaluate(() => window.feats.find(({ feat }) => feat === 'score-3'));
  assert.deepEqual(told, { game: 'blappy-fird', feat: 'score-3', text: 'Pass 3 gaps' });
  assert.equal(await page.getByText('Pass 3 gaps').count(), 0);
  await lose(page);
  assert.match(await textOf(part(page, 'panel')), /Goal 3\/10 Feats .*Pass 3 gaps Earned .*\d\/\d/);
});

it('the level of the day earns no star and opens no level, and a page that names a level has none', async () => {
  // This day's level is won by shots at the angle that the aim starts with.
  const page = await hosts.open('python-birds', { body: markupOf('python-birds', { level: null }), device, init });
  await part(page, 'daily').tap();
  await page.getByText('Level of the day').first().waitFor();
  await lose(page);
  assert.equal(await page.evaluate(() => pilot.runOf(game).outcome), 'won');
  assert.equal(await part(page, 'levels').count(), 0);
  const { progress } = JSON.parse(await page.evaluate(() => game.exportSave()));
  assert.deepEqual(
    Object.keys(progress).filter((key) => !/^(daily|feat)-/.test(key)),
    [],
  );
  await part(page, 'menu').tap();
  assert.equal(await page.evaluate(() => (game.start(), pilot.runOf(game).settings.level)), 1);
  await page.evaluate(() => (game.reset(), (game.level = 2), game.updateComplete));
  assert.equal(await part(page, 'daily').count(), 0);
});
