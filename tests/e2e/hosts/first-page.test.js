/* global game, heard, pilot -- in the page */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { errorsOf, markupOf, playThrough, reload, screenOf, useHosts } from '../../support/hosts.js';

const hosts = useHosts();

hosts.forEachGame(({ tag, driver, open, itShared }) => {
  it('scores, dies, reloads and finds the best, with one request and no error', async () => {
    const page = await open();
    assert.deepEqual(await page.evaluate(() => [game.screen, game.best]), ['menu', 0]);
    const { score } = await playThrough(page);
    await page.evaluate(() => game.exportSave());
    assert.deepEqual(await errorsOf(page), []);
    const requested = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    assert.deepEqual(
      requested.filter((url) => !url.endsWith('favicon.ico')),
      [`${hosts.site.origin}/dist/cdn/${tag}.js`],
    );
    assert.deepEqual(await page.evaluate(() => [document.cookie, localStorage.length, sessionStorage.length]), [
      '',
      0,
      0,
    ]);

    await reload(page);
    assert.deepEqual(await page.evaluate(() => [game.screen, game.best]), ['menu', score]);
    assert.match(await page.locator('#game [part~=frame]').innerText(), /Best\s+\d/);
  });

  it('has every letter that it draws', async () => {
    const page = await open();
    const drawn = page.locator('#game svg.lettering');
    assert.equal(await drawn.count(), 1);
    await page.locator('#game [part~=play]').click();
    assert.equal(await drawn.count(), driver.ready ? 1 : 0);
  });

  itShared('comes back paused in mid-run after a reload, and Space goes on', async () => {
    const page = await open();
    const replay = await page.evaluate(async () => {
      pilot.score(game);
      game.pause();
      await game.exportSave();
      return pilot.runOf(game).replay();
    });
    await reload(page);
    assert.deepEqual(await page.evaluate(() => [game.screen, pilot.runOf(game).replay()]), ['paused', replay]);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    assert.equal(await screenOf(page), 'playing');
  });

  itShared('plays with a bad attribute and a missing picture, and names each cause', async () => {
    const page = await open({ body: markupOf(tag, { difficulty: 'brutal', 'player-src': '/missing.png' }) });
    await playThrough(page);
    await page.waitForFunction(() => heard.some(({ code }) => code === 'picture'), null, { polling: 20 });
    const [attribute, picture, ...more] = await errorsOf(page);
    assert.equal(attribute.code, 'attribute');
    assert.match(attribute.message, /difficulty.*brutal/);
    assert.match(picture.message, /player-src.*missing\.png/);
    assert.deepEqual(more, []);
  });
});
