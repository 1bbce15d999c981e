import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TUNING } from '../../../../src/games/blappy-fird/rules/index.ts';
import { createRun } from '../../../../src/rules.ts';
import { createBot } from '../../../support/bots/blappy-fird.js';
import { playWithBot } from '../../../support/bots/index.js';

const SHIFTS = Array.from({ length: 21 }, (_, index) => index * 10 - 100);

/** The score of the bot on pillars that have these shifts, in place of the seed's. */
function scoreThrough(difficulty, gaps) {
  const run = createRun('blappy-fird', { difficulty, seed: 'chosen' });
  const bot = createBot();
  const coming = [...gaps];
  let last;
  while (!run.outcome && run.score < gaps.length) {
    const pillar = run.state.pillars.at(-1);
    if (pillar !== last && coming.length) {
      const { shift, way } = coming.shift();
      pillar.gapTop = pillar.homeTop = 250 - TUNING[difficulty].gap / 2 + shift;
      pillar.drift = way * TUNING[difficulty].drift;
      run.state.lastShift = shift;
    }
    last = pillar;
    run.step(bot(run));
  }
  return run.score;
}

for (const [difficulty, { maxStep }] of Object.entries(TUNING)) {
  test(`${difficulty}: a bot passes 200 pillars on each of 200 seeds`, () => {
    for (let seed = 0; seed < 200; seed++) {
      assert.equal(
        playWithBot('blappy-fird', { difficulty, seed }, (run) => run.score === 200).score,
        200,
        `seed ${seed}`,
      );
    }
  });

  test(`${difficulty}: the steepest zigzag from every height can be flown, whichever way the gaps slide`, () => {
    for (const high of SHIFTS.filter((shift) => shift + maxStep <= 100)) {
      for (const ways of [
        [1, 1],
        [1, -1],
        [-1, 1],
        [-1, -1],
      ]) {
        const gaps = Array.from({ length: 30 }, (_, i) => ({ shift: high + (i % 2) * maxStep, way: ways[i % 2] }));
        assert.equal(scoreThrough(difficulty, gaps), 30, `from ${high}, sliding ${ways}`);
      }
    }
  });
}

test('normal: every sequence of three gaps can be flown', () => {
  for (const first of SHIFTS) {
    for (const second of SHIFTS) {
      const gaps = SHIFTS.flatMap((third) => [first, second, third]).map((shift) => ({ shift, way: 0 }));
      assert.equal(scoreThrough('normal', gaps), gaps.length, `${first}, ${second} and any`);
    }
  }
});
