// The opening of a run, as someone meets it who has never played.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ControlHints } from '../../../../src/element/input/control-hints.ts';
import { rulesAt } from '../../../../src/engine/rules.ts';
import { Run } from '../../../../src/engine/run.ts';
import { earthChaseRules } from '../../../../src/games/earth-chase/rules/index.ts';
import { followLessons } from '../../../../src/games/earth-chase/ui/lessons.ts';

const FIVE_SECONDS = 300;
const ACTIONS = Object.keys(earthChaseRules.actions);
const SEEDS = Array.from({ length: 50 }, (_, index) => `newcomer ${index}`);

/** One device, which remembers what it has taught. Its `play` gives the text of the lesson on show at each tick. */
function newDevice({ treePicture } = {}) {
  const taught = new Map();
  const controlHints = new ControlHints({
    session: { screen: 'playing' },
    progress: { get: (key) => taught.get(key), raise: (key, value) => taught.set(key, value) },
    input: { device: 'touch' },
    onChange() {},
  });
  const lessons = followLessons({ controlHints }, { get: () => treePicture });
  return (run, ticks, choose) => {
    if (!run.tick) lessons.show(run);
    return Array.from({ length: ticks }, () => {
      run.step(choose(run));
      for (const event of run.events) lessons.react(event, run.state);
      lessons.advance({ state: run.state });
      return controlHints.lesson?.text;
    });
  };
}

const start = (settings, seed = 'abc') => new Run(earthChaseRules, seed, settings);
const holdLeft = () => ({ left: true });

for (const action of ACTIONS) {
  test(`a newcomer who holds ${action} lives five seconds, and is shown the jump throughout`, () => {
    for (const difficulty of ['easy', 'normal', 'hard']) {
      for (const seed of SEEDS) {
        const run = start({ difficulty }, seed);
        const shown = newDevice()(run, FIVE_SECONDS, () => ({ [action]: true }));
        assert.deepEqual([run.outcome, run.score, [...new Set(shown)]], [null, 50, ['treeLesson']], seed);
      }
    }
  });
}

test('nothing ends a run in five seconds: no keys held together, no second player and no speed of chaser', () => {
  for (let held = 0; held < 1 << ACTIONS.length; held++) {
    const input = Object.fromEntries(ACTIONS.map((action, index) => [action, !!(held & (1 << index))]));
    for (const settings of [{}, { chaserSpeed: 5 }, { players: 2 }, { players: 2, chaserSpeed: 5 }]) {
      const run = start(settings);
      for (let tick = 0; tick < FIVE_SECONDS; tick++) run.step(input);
      assert.equal(run.outcome, null, JSON.stringify([input, settings]));
    }
  }
});

test('under revision 2, holding Left still ends a run at once', () => {
  const run = new Run(rulesAt(earthChaseRules, 2), 'abc');
  while (!run.outcome) run.step(holdLeft());
  assert.equal(run.tick, 21);
});

test('a tree stops the shielded runner with one bump, and ends the run as the shield goes', () => {
  const run = start();
  const happened = [];
  while (!run.outcome) {
    run.step(holdLeft());
    happened.push(...run.events.map(({ type }) => type).filter((type) => type !== 'power-up'));
  }
  assert.deepEqual([happened, run.tick], [['bump', 'shield-gone', 'crash'], FIVE_SECONDS + 1]);
});

test('the chaser bounces off the shield, and is wary from then on', () => {
  const run = start();
  run.state.trees = [];
  const { runner, chaser } = run.state;
  while (!run.events.some(({ type }) => type === 'repel')) run.step({ right: true });
  for (let tick = 0; tick < 40; tick++) run.step();
  assert.ok(chaser.angle - runner.angle > 60 && chaser.wits.wary);
});

test('a jump from against the tree clears it and ends the lesson, which only another bump brings back', () => {
  const play = newDevice();
  const run = start();
  play(run, 60, holdLeft);
  const shown = play(run, 49, () => ({ left: true, jump: true }));
  assert.ok(run.state.runner.angle < -60);
  assert.notEqual(shown.at(-1), 'treeLesson');

  const next = play(start(), 60, holdLeft);
  assert.deepEqual([next[0], next.at(-1)], [undefined, 'treeLesson']);
});

test('in a match, the lesson is only for a runner who bumps into a tree', () => {
  const shown = newDevice()(start({ players: 2 }), 60, holdLeft);
  assert.deepEqual([shown[0], shown.at(-1)], [undefined, 'treeLesson']);
});

test("a page's own picture is not called a tree", () => {
  assert.deepEqual(newDevice({ treePicture: {} })(start(), 1, holdLeft), ['obstacleLesson']);
});
