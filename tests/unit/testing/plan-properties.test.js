import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { createRandom, draw } from '../../../src/engine/random.ts';
import { Run } from '../../../src/engine/run.ts';
import { baseSettings } from '../../../src/engine/settings.ts';
import { verify } from '../../../src/engine/verify.ts';
import { GAMES } from '../../../src/games/list.ts';
import { CAMPAIGN_IDS } from '../../../src/games/python-birds/rules/campaign.ts';
import { botFor } from '../../../src/testing/bots.ts';
import { createGeneralBot } from '../../../src/testing/general-bot.ts';
import { planLoss } from '../../../src/testing/plan-loss.ts';
import { planScore } from '../../../src/testing/plan-score.ts';
import { cakeStackRules } from '../../../src/tutorial/cake-stack/rules/index.ts';
import { wall } from '../../support/heavy-levels.js';

const DIFFICULTIES = ['easy', 'normal', 'hard'];

/** Plays the plan for a score, and checks that planning changed nothing and that the plan stops on the right tick. */
function reach(run, score, bot = botFor(run.rules)) {
  const before = JSON.stringify(run.state);
  const plan = planScore(run, bot, score);
  const about = `${run.replay()} to ${score}`;
  assert.ok(plan.inputs, `${about}: ${JSON.stringify(plan)}`);
  assert.equal(JSON.stringify(run.state), before);
  for (const input of plan.inputs) {
    assert.ok(run.score < score && !run.outcome, about);
    run.step(input);
  }
  assert.ok(run.score >= score, about);
  return run;
}

/** Plays the plan for a loss, checks the replay, and gives the points that came with it. */
function end(run, bot = botFor(run.rules)) {
  const { score } = run;
  for (const input of run.outcome ? [] : planLoss(run, bot)) run.step(input);
  const verdict = verify(run.replay(), () => run.rules);
  assert.deepEqual([verdict.valid, verdict.score, !!verdict.outcome], [true, run.score, true]);
  return run.score - score;
}

/** For each game, scores to reach one after the other, and the most points that a loss may add to the last. */
const CASES = [
  { rules: GAMES['blappy-fird'], scores: [1, 5, 6, 60], added: 0 },
  { rules: GAMES['the-runner'], scores: [1, 300, 301, 2500], added: 15 },
  { rules: GAMES['earth-chase'], scores: [1, 300, 301, 1200], added: 10 },
  { rules: GAMES['bb-tan'], scores: [1, 300, 301, 600], added: 0 },
  { rules: cakeStackRules, scores: [1, 5, 6, 30], added: 0 },
];

for (const { rules: newest, scores, added } of CASES) {
  test(`${newest.game}: each revision and difficulty reaches ${scores.join(', ')} in turn, and then loses`, () => {
    for (const rules of [...(newest.earlier ?? []), newest]) {
      for (const difficulty of DIFFICULTIES) {
        for (const seed of ['a', 'b']) {
          const run = new Run(rules, seed, { difficulty });
          for (const score of scores) reach(run, score);
          assert.ok(end(run) <= added, run.replay());
          assert.equal(run.outcome, 'lost');
        }
      }
    }
  });
}

test('the ends of the range of each setting are played', () => {
  const cases = [
    ['earth-chase', 400, [{ chaserSpeed: 0 }, { chaserSpeed: 5 }, { players: 2 }, { players: 2, chaserSpeed: 5 }]],
    ['bb-tan', 200, [{ blockChance: 0 }, { blockChance: 1, balls: 20 }, { powerUpChance: 1 }, { balls: 10_000 }]],
    ['blappy-fird', 10, [{ speed: 0.5 }, { speed: 2 }]],
  ];
  for (const [tag, score, list] of cases) {
    for (const settings of list) {
      const run = reach(new Run(GAMES[tag], 'a', settings), score);
      end(run);
      assert.equal(run.outcome, 'lost');
    }
  }
});

test('a run that random presses have left anywhere is taken up, unless it is lost whatever is done', () => {
  const random = createRandom('presses');
  let takenUp = 0;
  for (let seed = 0; seed < 24; seed++) {
    const run = new Run(GAMES['blappy-fird'], `${seed}`);
    while (run.tick < 20 + seed * 2 && !run.outcome) run.step({ hop: draw(random) < 0.04 });
    if (run.outcome) continue;
    if (planScore(run, botFor(run.rules), 3).inputs) takenUp += reach(run, 3).score / 3;
    else assert.equal(canScore(run), false, run.replay());
  }
  assert.ok(takenUp > 10);

  /** Tries every way to press. */
  function canScore({ rules, state: start }) {
    let states = [start];
    while (states.length && !states[0].score) {
      const next = new Map();
      for (const [from, hop] of states.flatMap((state) => [false, true].map((hop) => [state, hop]))) {
        const state = JSON.parse(JSON.stringify(from));
        rules.step(state, { hop }, []);
        if (!state.outcome) next.set(`${state.bird.y.toFixed(1)} ${state.bird.velocity.toFixed(1)}`, state);
      }
      states = [...next.values()];
    }
    return states.length > 0;
  }
});

test('a new run is lost with the least that its rules give', () => {
  const lowest = (tag, settings) => end(new Run(GAMES[tag], 'a', settings));
  assert.deepEqual([lowest('blappy-fird'), lowest('bb-tan'), lowest('python-birds')], [0, 0, 0]);
  // The shield lasts for five seconds.
  assert.deepEqual([lowest('earth-chase'), lowest('earth-chase', { players: 2 })], [50, 50]);
});

test('a score above what an hour gives is refused with that limit, which is itself within reach', () => {
  const run = new Run(GAMES['the-runner'], 'a');
  assert.deepEqual(planScore(run, botFor(run.rules), 36_001), { limit: 36_000 });
  assert.equal(reach(run, 36_000).tick, 60 * 60 * 60);
});

test('a board that fills too fast gives the most that was reached', () => {
  const run = new Run(GAMES['bb-tan'], 'a', { blockChance: 1, powerUpChance: 0 });
  const { most } = planScore(run, botFor(run.rules), 100_000);
  assert.ok(most > 10 && most < 100_000);
});

describe('Python Birds', () => {
  const rules = GAMES['python-birds'];
  const bot = botFor(rules);

  test('every level is won with three stars, even by way of a low score, and can be lost with none', () => {
    CAMPAIGN_IDS.forEach((_, index) => {
      const run = new Run(rules, 'a', { level: index + 1 });
      const threeStars = 1000 * (run.state.pigs.length + 2);
      reach(reach(run, 100), threeStars);
      end(run);
      assert.equal(run.outcome, 'won', `level ${index + 1}`);
      const lost = new Run(rules, 'a', { level: index + 1 });
      assert.deepEqual([end(lost), lost.outcome], [0, 'lost']);
    });
  });

  test('more than a level holds gives the most that it does', () => {
    for (const score of [3001, 1e9]) assert.deepEqual(planScore(new Run(rules, 'a'), bot, score), { most: 3000 });
  });

  test("a page's own levels are played: one with gravity, and one that no whole degree wins", () => {
    reach(new Run(rules, 'a', { level: wall(5, 2) }), 2000);
    const level = { interval: 0.1, birds: [['red', 3, 3]], pigs: [[20.5, 4.3]] };
    for (let launch = -90; launch <= 180; launch++) {
      const run = new Run(rules, 'a', { level });
      for (run.step({ launch }); !run.outcome;) run.step();
      assert.equal(run.outcome, 'lost');
    }
    assert.equal(reach(new Run(rules, 'a', { level }), 1000).outcome, 'won');
  });
});

describe('with no bot of its own', () => {
  test('a game of presses, one of holds and one of angles are played', () => {
    for (const [tag, score] of Object.entries({ 'blappy-fird': 3, 'the-runner': 100, 'python-birds': 1000 })) {
      const bot = createGeneralBot(GAMES[tag]);
      end(reach(new Run(GAMES[tag], 'a'), score, bot), bot);
    }
  });

  test('a loss that takes a point is found', () => {
    assert.equal(end(new Run(cakeStackRules, 'a')), 1);
  });

  test('a game that never ends has no plan for a loss', () => {
    const rules = {
      game: 'endless',
      revision: 1,
      tickMs: 10,
      settings: baseSettings,
      actions: { poke: 'press' },
      create: () => ({ score: 0, outcome: null }),
      step: (state) => state.score++,
    };
    assert.equal(planLoss(reach(new Run(rules, 'a'), 5), botFor(rules)), undefined);
  });
});
