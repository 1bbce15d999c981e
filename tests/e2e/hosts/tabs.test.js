/* global game, pilot -- in the page */
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import {
  documentOf,
  errorsOf,
  markupOf,
  screenOf,
  scriptTag,
  TESTED_TAGS,
  tickMsOf,
  until,
} from '../../support/hosts.js';
import { itSharedFor } from '../../support/matrix.js';
import { startSite } from '../../support/site.js';
import { kill, launchWithTabs, openTab } from '../../support/tabs.js';

const profile = mkdtempSync(join(tmpdir(), 'arcade-profile-'));
let site, browser, blank;

before(async () => {
  [site, browser] = await Promise.all([startSite(), launchWithTabs(profile)]);
  [blank] = await browser.pages();
});
afterEach(async () => {
  for (const page of await browser.pages()) if (page !== blank) await page.close();
});
after(async () => {
  await browser?.close();
  site?.close();
  rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
});

const pageFor = (tag, saveKey, speed = '1') =>
  site.add(documentOf(markupOf(tag, { 'save-key': saveKey, seed: 'a', speed }), scriptTag(tag)));
const replayOf = (page) => page.evaluate(() => pilot.runOf(game).replay());

for (const tag of TESTED_TAGS) {
  describe(`<${tag}>`, () => {
    const itShared = itSharedFor(tag, it);

    it('is paused where it was after a visit to another tab, with no catch-up and no key stuck', async () => {
      const page = await openTab(browser, pageFor(tag, 'tab'));
      await page.evaluate(() => pilot.begin(game));
      // The key is let go in the other tab, so this one never hears of it.
      for (const key of ['Space', 'ArrowLeft']) await page.keyboard.down(key);
      const before = await replayOf(page);
      await blank.bringToFront();
      await until(page, () => document.hidden && game.screen === 'paused' && !pilot.framesWanted());
      await page.bringToFront();
      await until(page, () => !document.hidden && document.hasFocus());
      await page.evaluate(() => pilot.frames(3, 30_000));
      assert.deepEqual([await screenOf(page), await replayOf(page)], ['paused', before]);

      await page.keyboard.press('p');
      assert.equal(await screenOf(page), 'playing');
      const [inputs, restless] = await page.evaluate(() => {
        const run = pilot.runOf(game);
        const step = run.step.bind(run);
        const inputs = [];
        run.step = (input) => step((inputs[inputs.length] = input));
        // Long enough for a newcomer's lesson to stop moving.
        pilot.frames(100, 100);
        return [inputs.filter((input) => Object.values(input ?? {}).some(Boolean)), run.atRest && pilot.framesWanted()];
      });
      assert.deepEqual([inputs, !!restless], [[], false]);
    });

    itShared('comes back from the back/forward cache with its run', async () => {
      const page = await openTab(browser, pageFor(tag, 'cache'));
      await page.evaluate(() => {
        addEventListener('pageshow', ({ persisted }) => (window.persisted = persisted));
        pilot.score(game);
        return game.exportSave();
      });
      const before = await replayOf(page);
      await page.goto(site.add(documentOf('Elsewhere')));
      await page.goBack();
      await until(page, () => window.game?.screen === 'paused');
      assert.equal(await replayOf(page), before);
      assert.equal(await page.evaluate(() => window.persisted), true, 'the page was not kept');
      await page.evaluate(async () => (await pilot.finish(game), game.exportSave()));
      assert.deepEqual(await errorsOf(page), []);
    });

    it('loses at most three seconds of play when the browser is killed', async () => {
      const url = pageFor(tag, 'kill', '0.5');
      const page = await openTab(browser, url);
      const played = await page.evaluate(async (tickMs) => {
        const { score, reflex } = pilot.drivers[game.localName];
        pilot.begin(game);
        const run = pilot.runOf(game);
        // At half speed, this is two seconds of play, which a careless player survives.
        if (reflex) pilot.playUntil(game, score, () => run.tick * tickMs > 1000);
        else pilot.score(game);
        // Transactions run in order, so this answers once the writes that play began have ended.
        await (await import('/tests/support/database.js')).storedKeys();
        return run.tick;
      }, tickMsOf(tag));
      assert.equal(await screenOf(page), 'playing');
      await kill(browser);

      browser = await launchWithTabs(profile);
      [blank] = await browser.pages();
      const next = await openTab(browser, url);
      assert.deepEqual([await screenOf(next), await errorsOf(next)], ['paused', []]);
      const kept = await next.evaluate(() => pilot.runOf(game).tick);
      assert.ok(kept > 0 && ((played - kept) * tickMsOf(tag)) / 0.5 <= 3000, `${kept} ticks of ${played}`);
    });
  });
}
