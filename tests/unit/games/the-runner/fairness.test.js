import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Run } from '../../../../src/engine/run.ts';
import { resumeSnapshot, takeSnapshot } from '../../../../src/engine/snapshot.ts';
import { verify } from '../../../../src/engine/verify.ts';
import { RAMP, theRunnerRules as rules } from '../../../../src/games/the-runner/rules/index.ts';
import { createBot } from '../../../support/bots/the-runner.js';

const DIFFICULTIES = ['easy', 'normal', 'hard'];
const TEN_MINUTES = 36_000;
const TRIAL_TICKS = 110;
const FIRST_ARRIVAL = 35;
/** Ducking is a hold, so its window is measured for one of half a second. */
const DUCK_TICKS = 30;

/** A state at this score with an empty field, and no enemy to come. */
function stateAt(difficulty, score) {
  const state = { ...rules.create({ difficulty }, 'test'), ticks: score * 6, nextEnemyTick: Infinity };
  rules.step(state, {}, []);
  return state;
}

/** Whether the runner outlives these enemies, each `{ kind, away, at }`: it is `away` ticks off and answered `at` a tick. */
function survives(from, enemies) {
  const state = { ...from, player: { ...from.player } };
  state.enemies = enemies.map(({ kind, away }) => ({ kind, x: 100 + away * state.speed, stage: 'far' }));
  for (let tick = 0; tick < TRIAL_TICKS && !state.outcome; tick++) {
    const jump = enemies.some(({ kind, at }) => kind === 'snail' && tick === at);
    const duck = enemies.some(({ kind, at }) => kind === 'fly' && tick >= at && tick < at + DUCK_TICKS);
    rules.step(state, { jump, duck }, []);
  }
  return !state.outcome;
}

/** The longest unbroken list of ticks at which answering `enemy` works. */
function windowOf(state, enemy, others = []) {
  let longest = [];
  let current = [];
  for (let at = Math.floor(enemy.away) - FIRST_ARRIVAL; at < enemy.away + 5; at++) {
    current = survives(state, [...others, { ...enemy, at }]) ? [...current, at] : [];
    if (current.length > longest.length) longest = current;
  }
  return longest;
}

for (const difficulty of DIFFICULTIES) {
  test(`${difficulty}: each enemy leaves at least 9 ticks to act, at every speed`, (t) => {
    const least = { snail: Infinity, fly: Infinity };
    for (let score = RAMP.from - 50; score <= RAMP.to; score += 50) {
      const state = stateAt(difficulty, score);
      for (const kind of ['snail', 'fly']) {
        assert.ok(!survives(state, [{ kind, away: FIRST_ARRIVAL, at: Infinity }]), `a ${kind} needs an answer`);
        for (const phase of [0, 0.2, 0.4, 0.6, 0.8]) {
          least[kind] = Math.min(least[kind], windowOf(state, { kind, away: FIRST_ARRIVAL + phase }).length);
        }
      }
    }
    t.diagnostic(`the least windows: ${JSON.stringify(least)}`);
    assert.ok(least.snail >= 9 && least.fly >= 9);
  });

  test(`${difficulty}: the latest answer to one enemy leaves 9 ticks for the closest next one`, () => {
    const spawner = rules.create({ difficulty }, 'test');
    for (let score = RAMP.from; score <= RAMP.to; score += 300) {
      let spacing = Infinity;
      for (let sample = 0; sample < 200; sample++) {
        Object.assign(spawner, { ticks: score * 6, nextEnemyTick: 0, enemies: [] });
        rules.step(spawner, {}, []);
        spacing = Math.min(spacing, spawner.nextEnemyTick);
      }
      const state = stateAt(difficulty, score);
      for (const pair of ['snail snail', 'snail fly', 'fly snail', 'fly fly']) {
        const [first, second] = pair.split(' ').map((kind, index) => ({ kind, away: FIRST_ARRIVAL + index * spacing }));
        first.at = windowOf(state, first).at(-1);
        const { length } = windowOf(state, second, [first]);
        assert.ok(length >= 9, `${pair} at ${score} points leaves ${length}`);
      }
    }
  });

  test(`${difficulty}: a bot survives ten minutes on each of 100 seeds`, () => {
    for (let seed = 0; seed < 100; seed++) {
      const run = new Run(rules, `seed-${seed}`, { difficulty });
      const bot = createBot(seed);
      while (run.tick < TEN_MINUTES && !run.outcome) run.step(bot(run));
      assert.deepEqual([seed, run.outcome, run.score], [seed, null, 6000]);
    }
  });
}

test('a run resumed in mid-air ends as the unbroken one does, and verifies', () => {
  const run = new Run(rules, 'resume');
  const bot = createBot();
  while (run.tick < 2500 || !run.state.player.lift) run.step(bot(run));
  const resumed = resumeSnapshot(rules, takeSnapshot(run));
  for (const each of [run, resumed]) while (!each.outcome) each.step({ duck: each.tick % 7 < 3 });
  assert.deepEqual(resumed.state, run.state);
  const { valid, score, outcome } = verify(resumed.replay(), () => rules);
  assert.deepEqual([valid, score, outcome], [true, run.score, 'lost']);
});
