import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Run } from '../../../../src/engine/run.ts';
import { earthChaseRules } from '../../../../src/games/earth-chase/rules/index.ts';
import { createBot, createLateBot } from '../../../support/bots/earth-chase.js';

const DIFFICULTIES = ['easy', 'normal', 'hard'];
const LONGEST_SECONDS = 180;

/** The seconds survived on each of `count` seeds, shortest first. */
function survivals(settings, makeBot, count) {
  const seconds = Array.from({ length: count }, (_, index) => {
    const run = new Run(earthChaseRules, `seed-${index}`, settings);
    const bot = makeBot(run.seed);
    while (!run.outcome && run.tick < LONGEST_SECONDS * 60) run.step(bot(run));
    return run.tick / 60;
  });
  return seconds.sort((a, b) => a - b);
}

const median = (sorted) => sorted[sorted.length >> 1];

test('a runner who stands still has five seconds, and is caught within ten, on every seed', (t) => {
  for (const difficulty of DIFFICULTIES) {
    const seconds = survivals({ difficulty }, () => () => ({}), 200);
    const longest = seconds.at(-1);
    t.diagnostic(`${difficulty}: ${seconds[0].toFixed(1)} to ${longest.toFixed(1)} s`);
    assert.ok(seconds[0] > 5);
    assert.ok(longest < 10);
  }
});

test('no fixed pattern survives long', (t) => {
  const patterns = [];
  for (const beat of [1, 50, 54, 60, 66, 72, 80, 108]) {
    for (let phase = 0; phase < beat; phase += 6) {
      const jump = (tick) => tick % beat === phase;
      patterns.push(
        ({ tick }) => ({ jump: jump(tick) }),
        ({ tick }) => ({ left: true, jump: jump(tick) }),
        ({ tick }) => ({ right: true, jump: jump(tick) }),
        ({ tick }) => ({ left: tick % 40 < 20, right: tick % 40 >= 20, jump: jump(tick) }),
      );
    }
  }
  const results = patterns.map((pattern) => survivals({}, () => pattern, 7));
  const bestMedian = Math.max(...results.map(median));
  const longest = Math.max(...results.flat());
  t.diagnostic(`${patterns.length} patterns: best median ${bestMedian.toFixed(1)} s, longest ${longest.toFixed(1)} s`);
  assert.ok(bestMedian < 15);
  assert.ok(longest < 30);
});

const STYLES = {
  usual: {},
  restless: { every: 1, reach: 60 },
  'late jumper': { every: 1, reach: 50 },
  'early jumper': { every: 2, reach: 68 },
  'slow thinker': { every: 6, reach: 65 },
  wary: { reach: 55, behind: 45 },
};

for (const [name, style] of Object.entries(STYLES)) {
  const makeBot = (seed) => createLateBot(seed, style);

  test(`a late-seeing bot (${name}) lasts 20 to 120 s, and longer on easy than on hard`, (t) => {
    const [easy, normal, hard] = DIFFICULTIES.map((difficulty) => median(survivals({ difficulty }, makeBot, 41)));
    t.diagnostic(`medians: easy ${easy.toFixed(1)} s, normal ${normal.toFixed(1)} s, hard ${hard.toFixed(1)} s`);
    for (const seconds of [easy, normal, hard]) assert.ok(seconds > 20 && seconds < 120);
    assert.ok(easy > hard);
  });

  test(`with a late-seeing bot (${name}) on each side, the runner lasts over 10 s`, (t) => {
    const seconds = median(survivals({ players: 2 }, makeBot, 101));
    t.diagnostic(`median ${seconds.toFixed(1)} s`);
    assert.ok(seconds > 10);
  });
}

test('skill pays: a bot that plans ahead outlives the keenest chaser', () => {
  const run = new Run(earthChaseRules, 'abc', { difficulty: 'hard' });
  const bot = createBot(run.seed);
  while (!run.outcome && run.score < 900) run.step(bot(run));
  assert.deepEqual([run.outcome, run.state.chaser.keenness], [null, 8]);
});
