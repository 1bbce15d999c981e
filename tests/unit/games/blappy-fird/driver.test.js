import assert from 'node:assert/strict';
import { test } from 'node:test';
import { driver } from '../../../../src/games/blappy-fird/driver.js';
import { createRun } from '../../../../src/rules.ts';

const FRAME_MS = 1000 / 60;

/** Plays as the pilot does in a page: one choice for each frame, which now and then holds two ticks. */
function drive(run, goal, owedMs) {
  run.step({ hop: true });
  while (!run.outcome && run.score < goal) {
    let hop = driver.score(run).length > 0;
    for (owedMs += FRAME_MS; owedMs >= run.rules.tickMs; owedMs -= run.rules.tickMs) {
      run.step({ hop });
      hop = false;
    }
  }
}

// A leaderboard deals seeds that no test can choose, so a driver that misses a few makes tests fail by chance.
for (const [difficulty, goal] of Object.entries({ easy: 8, normal: 8, hard: 1 })) {
  test(`${difficulty}: the driver scores ${goal} on each of 1,000 seeds`, () => {
    for (let seed = 0; seed < 1000; seed++) {
      const run = createRun('blappy-fird', { difficulty, seed });
      drive(run, goal, seed % run.rules.tickMs);
      assert.deepEqual([run.score, run.outcome], [goal, null], `seed ${seed}`);
    }
  });
}
