// A failure here means that replays which people already hold would break. See docs/new-game.md on revisions.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { verifyReplay } from '../../../src/rules.ts';
import { fileOf } from '../../fixtures/replays/cases.js';
import { playFixture, revisionsOf } from '../../fixtures/replays/play.js';
import { RELEASED } from '../../support/released.js';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

for (const game of RELEASED) {
  for (const revision of revisionsOf(game)) {
    test(`the stored replays of ${game}, revision ${revision}, give their score and final state`, () => {
      const fixtures = JSON.parse(read(`../../fixtures/replays/${fileOf(game, revision)}`));
      assert.ok(fixtures.length >= 3 && fixtures.every(({ score }) => score > 0));
      for (const fixture of fixtures) assert.deepEqual(playFixture(game, fixture), fixture);
    });
  }
}

test('the replay in the docs is valid', () => {
  const [example] = /^1\.blappy-fird\.\S+/m.exec(read('../../../docs/replays.md'));
  assert.ok(verifyReplay(example, { game: 'blappy-fird', seed: 'abc' }).valid);
});
