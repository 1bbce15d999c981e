// A small, seeded search for play that never looks. bench/blind.ts is the wide one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  bestMedian,
  bestShare,
  BOUNDS,
  chaseArena,
  DIFFICULTIES,
  medianRound,
  runnerArena,
} from '../../support/arenas.ts';
import { scoresOf, searchBlind } from '../../support/blind.ts';

const QUICK = { islands: 1, newcomers: 600, population: 16, generations: 8, trials: 3, recordings: 2, finals: 41 };

for (const difficulty of DIFFICULTIES) {
  test(`earth-chase on ${difficulty}: nothing blind has a median over 30 s, or ever lasts two minutes`, () => {
    const found = searchBlind(chaseArena(difficulty), QUICK);
    assert.ok(bestMedian(found) <= BOUNDS.chase.median, `a median of ${bestMedian(found)}`);
    assert.ok(found.highest.score < BOUNDS.chase.highest, JSON.stringify(found.highest));
  });

  test(`the-runner on ${difficulty}: nothing blind reaches 200 on more than 5% of seeds`, () => {
    const found = searchBlind(runnerArena(difficulty), QUICK);
    assert.ok(bestShare(found, BOUNDS.runner.score) <= BOUNDS.runner.share);
  });
}

test('the same search beats revision 1 of both, so it can fail', () => {
  assert.ok(bestShare(searchBlind(runnerArena('normal', 1), QUICK), BOUNDS.runner.score) > BOUNDS.runner.share);
  assert.ok(searchBlind(chaseArena('easy', 1), QUICK).highest.score >= BOUNDS.chase.highest);
});

test('earth-chase: jumping to and fro, which never loses under revision 1, now loses within 30 s', () => {
  const span = (action, ticks) => ({ action, ticks });
  const macro = [
    { phase: 50, spans: [span('right', 51), span('left', 51)] },
    { phase: 44, spans: [span('jump', 1), span('', 50)] },
  ];
  const seeds = [...'abcdefghij'];
  assert.deepEqual(scoresOf(chaseArena('normal', 1), macro, ['a']), [BOUNDS.chase.highest]);
  for (const difficulty of DIFFICULTIES) assert.ok(Math.max(...scoresOf(chaseArena(difficulty), macro, seeds)) < 300);
});

test('bb-tan on easy: no fixed angle has a median above round 150, as one had under revision 1', () => {
  assert.ok(medianRound(20, 3, 1) > BOUNDS.bbTan.round);
  // Low shots go furthest, by getting behind the blocks.
  for (const angle of [12, 20, 60]) assert.ok(medianRound(angle, 5) <= BOUNDS.bbTan.round, `at ${angle}°`);
});
