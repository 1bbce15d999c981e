/* global game, heard, pilot -- in the page */
// What a visitor has reached outlives a reload, Back and a careless press.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { errorsOf, markupOf, reload, screenOf, settle, until, useHosts } from '../../support/hosts.js';

const hosts = useHosts();
const PRIZE = '<b slot="goal">CAKE10</b>';

hosts.forEachGame(({ tag, open }) => {
  if (tag !== 'blappy-fird' && tag !== 'the-runner') return;

  it('loses no tick to a reload in mid-run, and still ends as a new best with the whole run as its ghost', async () => {
    const page = await open();
    const [, played] = await Promise.all([
      page.waitForEvent('load'),
      page.evaluate(() => {
        pilot.score(game);
        location.reload();
        return [game.score, game.score, pilot.runOf(game).replay()];
      }),
    ]);
    await settle(page);
    assert.deepEqual(await page.evaluate(() => [game.score, game.best, pilot.runOf(game).replay()]), played);
    await page.evaluate(() => pilot.finish(game));
    assert.match(await page.locator('[part~=panel]').textContent(), /New best!/);
    const [save, over] = await page.evaluate(async () => [
      await game.exportSave(),
      heard.findLast(({ type }) => type === 'game-over'),
    ]);
    assert.equal(JSON.parse(save).bests['{}'].replay, over.replay);
    assert.deepEqual([await page.evaluate(() => sessionStorage.length), await errorsOf(page)], [0, []]);
  });

  if (tag !== 'the-runner') return;

  it('keeps a paused run through Exit', async () => {
    const page = await open({ body: markupOf(tag, { exit: '' }) });
    const replay = await page.evaluate(() => (pilot.score(game), game.pause(), pilot.runOf(game).replay()));
    await page.locator('[part~=exit]').click();
    assert.equal(await screenOf(page), 'menu');
    await page.getByRole('button', { name: 'Resume' }).click();
    assert.deepEqual(await page.evaluate(() => [game.screen, pilot.runOf(game).replay()]), ['playing', replay]);
  });

  it('has its replay in the form after Back, and submits none of another seed', async () => {
    const element = markupOf(tag, { name: 'replay', required: '', goal: '1', seed: 'a', storage: 'none' });
    const page = await open({
      body: `<form action="${hosts.site.add('Thanks')}">${element}<button>Send</button></form>`,
    });
    const stateOf = () =>
      page.evaluate(() => [document.forms[0].checkValidity(), new FormData(document.forms[0]).get('replay')]);
    await page.evaluate(() => pilot.finish(game));
    const won = await stateOf();
    assert.ok(won[0] && won[1]);
    await page.getByRole('button', { name: 'Send' }).click();
    await page.waitForURL(/replay=/);
    await page.goBack();
    await until(page, () => window.game?.screen === 'menu' && document.forms[0].checkValidity());
    assert.deepEqual(await stateOf(), won);
    await page.evaluate(() => (game.seed = 'b'));
    assert.deepEqual(await stateOf(), [false, '']);
  });

  it('leads back to a won goal slot after another run and after a reload, but not for a higher goal', async () => {
    const page = await open({ body: markupOf(tag, { goal: '1' }, PRIZE) });
    const prize = page.locator('[part~=prize]');
    assert.equal(await prize.count(), 0);
    await page.evaluate(async () => (await pilot.finish(game), game.start(), game.pause()));
    for (const before of [() => undefined, () => reload(page)]) {
      await before();
      assert.equal(await page.getByText('CAKE10').isVisible(), false);
      await prize.click();
      await page.getByText('CAKE10').waitFor();
      await page.locator('[part~=close]').click();
    }
    await page.evaluate(() => (game.goal = 1000));
    await prize.waitFor({ state: 'detached' });
  });
});
