/* global game, pilot -- in the page */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { errorsOf, markupOf, useHosts } from '../../support/hosts.js';
import { RELEASED } from '../../support/released.js';

const fixture = (name) => readFileSync(new URL(`../../fixtures/saves/${name}.json`, import.meta.url), 'utf8');
const hosts = useHosts();

hosts.forEachGame(({ tag, open }) => {
  if (!RELEASED.includes(tag)) return;
  for (const [release, folder] of Object.entries({ c2bb6ac: '', a55a387: 'a55a387/' }))
    it(`reads a save of release ${release}: its best, its progress, its choices and its run`, async () => {
      const { attributes, ...facts } = JSON.parse(fixture(`${folder}expected`))[tag];
      const page = await open({ body: markupOf(tag, { ...attributes, muted: null }) });
      const { exported, ...found } = await page.evaluate(
        async (text) => {
          await game.importSave(text);
          await game.updateComplete;
          const { best, score, screen } = game;
          const sound = pilot.part(game, 'sound').ariaPressed;
          return { best, score, screen, sound, tick: pilot.runOf(game)?.tick, exported: await game.exportSave() };
        },
        fixture(folder + tag),
      );
      assert.deepEqual(found, { ...facts, screen: 'paused', sound: 'false' });
      const [stored, kept] = [fixture(folder + tag), exported].map((text) => JSON.parse(text));
      assert.deepEqual([kept.bests, kept.progress], [stored.bests, stored.progress]);
      assert.deepEqual(await errorsOf(page), []);
    });
});
