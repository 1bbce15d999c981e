import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Bests } from '../../src/run/bests.ts';
import { NextRun } from '../../src/run/next-run.ts';
import { GhostSource } from '../../src/run/ghost-source.ts';
import { theRunnerRules as rules } from '../../src/games/the-runner/rules/index.ts';
import { createRun } from '../../src/rules.ts';
import { playWithBot } from '../support/bots/index.js';

const played = (revision) => playWithBot('the-runner', { seed: 'raced', revision }, ({ score }) => score === 50);

/** The next run of a page with this `ghost`, for a player whose best is `best`. */
function pageWith(ghost, best) {
  const values = { ghost, seed: '', difficulty: 'normal', goal: null };
  const saves = { data: { bests: best ? { '{}': { score: best.score, replay: best.replay() } } : {} } };
  const bests = new Bests({ rules }, saves);
  const page = { attributes: values, linked: () => '', namesDifficulty: () => false };
  const ghostSource = new GhostSource({ rules, bests, ...page, onRefusal: assert.fail });
  ghost.refreshSource();
  const attributes = { values, readers: {} };
  return { bests, next: new NextRun({ rules, attributes, choices: { speed: 1 }, ghostSource, plan: () => ({}) }) };
}

test("a run against the page's ghost has the ghost's revision", () => {
  for (const revision of [1, 2]) {
    const { run, ghost } = pageWith(played(revision).replay()).next.create();
    assert.deepEqual([run.revision, run.seed, ghost.run.revision], [revision, 'raced', revision]);
  }
});

test('a best from older rules still counts, but does not hold the player on them', () => {
  const { bests, next } = pageWith('best', played(1));
  const { run, ghost } = next.create();
  assert.deepEqual([run.revision, ghost, bests.scoreFor(run.settings)], [rules.revision, undefined, 50]);
  assert.equal(pageWith('best', played(rules.revision)).next.create().ghost.run.seed, 'raced');
});

test('a restored run races on only against a ghost of its own revision', () => {
  const races = (page, revision) =>
    !!page.next.setUpRestored(createRun('the-runner', { seed: 'raced', revision })).ghost;
  for (const page of [pageWith('best', played(1)), pageWith(played(1).replay())]) {
    assert.deepEqual([races(page, 1), races(page, 2)], [true, false]);
  }
});
