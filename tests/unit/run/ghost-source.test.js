import assert from 'node:assert/strict';
import { test } from 'node:test';
import { theRunnerRules as rules } from '../../../src/games/the-runner/rules/index.ts';
import { playWithBot } from '../../support/bots/index.js';
import { loadTab } from '../../support/lifecycle.js';
import { memoryRecords } from '../../support/memory-records.js';

const played = (revision) => playWithBot('the-runner', { seed: 'raced', revision }, ({ score }) => score === 50);

/** A page with this `ghost`, for a player whose best is `best`. `grant` is the page's answer before each run. */
function pageWith(ghost, { best, records = memoryRecords(), grant } = {}) {
  const bests = best && { '{}': { score: best.score, replay: best.replay() } };
  if (bests) records.stored.set('the-runner/a', { format: 1, game: 'the-runner', bests });
  const ask = ({ waitUntil }) => (grant && waitUntil(grant), true);
  return loadTab(records, { game: { rules }, attributes: { ghost }, page: { ask } });
}

test("a run against the page's ghost has the ghost's revision", async () => {
  for (const revision of [1, 2]) {
    const { commands, session } = await pageWith(played(revision).replay());
    commands.start();
    assert.deepEqual([session.run.revision, session.run.seed, !!session.ghost], [revision, 'raced', true]);
  }
});

test('a best from older rules still counts, but does not hold the player on them', async () => {
  const [old, present] = await Promise.all([1, rules.revision].map((each) => pageWith('best', { best: played(each) })));
  for (const { commands } of [old, present]) commands.start();
  const { session, currentBest } = old.lifecycle;
  assert.deepEqual([session.run.revision, session.ghost, currentBest.score], [rules.revision, undefined, 50]);
  assert.deepEqual([present.session.run.seed, !!present.session.ghost], ['raced', true]);
});

test('a restored run races on only against a ghost of its own revision', async () => {
  const racesAfterReload = async (ghost, best, revision) => {
    const records = memoryRecords();
    await (await pageWith(ghost, { best, records, grant: { seed: 'raced', revision } })).play(3);
    const { session } = await pageWith(ghost, { records });
    assert.equal(session.run.revision, revision);
    return !!session.ghost;
  };
  for (const page of [
    ['best', played(1)],
    [played(1).replay(), undefined],
  ]) {
    assert.deepEqual([await racesAfterReload(...page, 1), await racesAfterReload(...page, 2)], [true, false]);
  }
});
