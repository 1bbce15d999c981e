// The same fixtures as Node plays, so that every engine is held to the same bits.
import { expect } from '@open-wc/testing';
import { CASES, fileOf } from '../fixtures/replays/cases.js';
import { playFixture, revisionsOf } from '../fixtures/replays/play.js';

describe('the stored replays', () => {
  for (const game of Object.keys(CASES)) {
    for (const revision of revisionsOf(game)) {
      it(`of ${game}, revision ${revision}, give their score and final state`, async () => {
        const response = await fetch(new URL(`../fixtures/replays/${fileOf(game, revision)}`, import.meta.url));
        const fixtures = await response.json();
        expect(fixtures.length).to.be.at.least(3);
        for (const fixture of fixtures) expect(playFixture(game, fixture)).to.deep.equal(fixture);
      });
    }
  }
});
