import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Run } from '../../../../src/engine/run.ts';
import { resumeSnapshot, takeSnapshot } from '../../../../src/engine/snapshot.ts';
import { verify } from '../../../../src/engine/verify.ts';
import { earthChaseRules } from '../../../../src/games/earth-chase/rules/index.ts';
import { createLateBot, shortWay } from '../../../support/bots/earth-chase.js';

const OPENING_TICKS = 300;

const start = (settings, seed = 'abc') => new Run(earthChaseRules, seed, settings);
const near = (actual, expected, slack = 1e-9) =>
  assert.ok(Math.abs(actual - expected) <= slack, `${actual} is not ${expected}`);

/** Steps with one input, and gives the types of what happened. */
function hold(run, ticks, input) {
  const types = [];
  for (let i = 0; i < ticks; i++) {
    run.step(input);
    types.push(...run.events.map((event) => event.type));
  }
  return types;
}

/** A run with no trees, no power-ups and no shield, to look at one rule alone. */
function bare(settings) {
  const run = start(settings);
  Object.assign(run.state, { trees: [], powerUpDue: -1, shieldTicks: undefined });
  return run;
}

/** Plays a late-seeing bot on a few seeds, and calls `visit` after every tick. */
function watchGames(visit, settings) {
  for (let index = 0; index < 12; index++) {
    const run = start(settings, `game-${index}`);
    const bot = createLateBot(run.seed);
    while (!run.outcome) {
      run.step(bot(run));
      visit(run, (type) => run.events.some((event) => event.type === type));
    }
  }
}

test('the runner starts at 0, the chaser opposite, and three trees stand round them', () => {
  const { runner, chaser, trees } = start().state;
  assert.deepEqual([runner.angle, runner.height, chaser.angle], [0, 0, 180]);
  assert.deepEqual(trees, [{ angle: 90 }, { angle: -45 }, { angle: -135 }]);
});

test('the runner does 100 degrees a second, right being clockwise; both keys cancel', () => {
  for (const [input, angle] of [
    [{ right: true }, 100],
    [{ left: true }, -100],
    [{ left: true, right: true }, 0],
  ]) {
    const run = bare({ chaserSpeed: 0 });
    hold(run, 60, input);
    near(run.state.runner.angle, angle);
  }
});

test('a jump is an arc, 83 high, that lands on its 49th tick; holding repeats it', () => {
  const run = bare({ chaserSpeed: 0 });
  const heights = Array.from({ length: 50 }, () => (run.step({ jump: true }), run.state.runner.height));
  near(Math.max(...heights), 83, 0.1);
  assert.equal(heights.indexOf(0), 48);
  near(heights[9], heights[38]);
  near(heights[49], heights[0]);
});

test('a jump tapped just before landing is remembered, and an earlier one is not', () => {
  for (const [ticksAloft, jumps] of [
    [44, true],
    [30, false],
  ]) {
    const run = bare({ chaserSpeed: 0 });
    run.step({ jump: true });
    hold(run, ticksAloft);
    run.step({ jump: true });
    assert.equal(hold(run, 25).includes('jump'), jumps);
  }
});

test('a jump can be steered back within a fifth of a second', () => {
  const run = bare({ chaserSpeed: 0 });
  hold(run, 5, { right: true, jump: true });
  hold(run, 12, { left: true });
  near(run.state.runner.velocity, -100 / 60);
});

test('circles hit when their centres are under 20 apart', () => {
  const touching = (2 * Math.asin(10 / 110) * 180) / Math.PI;
  for (const [angle, outcome] of [
    [touching - 0.001, 'lost'],
    [touching + 0.001, null],
  ]) {
    const byTree = bare({ chaserSpeed: 0 });
    byTree.state.trees.push({ angle: -angle });
    assert.deepEqual(hold(byTree, 1), outcome ? ['crash'] : []);
    const byChaser = bare({ chaserSpeed: 0 });
    byChaser.state.chaser.angle = angle;
    assert.deepEqual(hold(byChaser, 1), outcome ? ['caught'] : []);
    assert.deepEqual([byTree.outcome, byChaser.outcome], [outcome, outcome]);
  }
});

test('the score is the time survived in tenths of a second', () => {
  const run = start({ chaserSpeed: 0 });
  hold(run, 605);
  assert.equal(run.score, 100);
  hold(run, 1);
  assert.equal(run.score, 101);
});

test("the computer's chaser takes the shorter way at 0.95, through trees, and ignores a second player", () => {
  for (const side of [1, -1]) {
    const run = start();
    run.state.ticks = OPENING_TICKS;
    run.state.chaser.angle = 170 * side;
    hold(run, 80, { chaserRight: true });
    near(run.state.chaser.velocity, (-side * 95) / 60);
    assert.ok(Math.abs(run.state.chaser.angle) < 90);
  }
});

test("a player's chaser gathers speed up to twice the runner's, and skids when let go", () => {
  const run = start({ players: 2 });
  hold(run, 10);
  assert.equal(run.state.chaser.angle, 180);
  hold(run, 45, { chaserLeft: true });
  near(run.state.chaser.velocity, -200 / 60);
  const { angle } = run.state.chaser;
  hold(run, 50);
  assert.equal(run.state.chaser.velocity, 0);
  assert.ok(angle - run.state.chaser.angle > 60);
});

test('chaserSpeed sets either chaser', () => {
  for (const players of [1, 2]) {
    const run = start({ players, chaserSpeed: '0,5' });
    run.state.ticks = OPENING_TICKS;
    hold(run, 30, { chaserRight: true });
    near(Math.abs(run.state.chaser.velocity), 50 / 60);
  }
  assert.throws(() => start({ players: 3 }), /players takes a whole number from 1 to 2/);
  assert.throws(() => start({ chaserSpeed: -1 }), /chaserSpeed takes a number from 0 to 5/);
});

test('the fastest chaser cannot pass through the runner', () => {
  for (let angle = 100; angle < 120; angle++) {
    const run = bare({ chaserSpeed: 5 });
    Object.assign(run.state.chaser, { angle, keenness: 8, mood: 'lunge', moodTicks: 60, facing: -1, velocity: -17.6 });
    hold(run, 8, { right: true });
    assert.equal(run.outcome, 'lost');
  }
});

/** Runs at the oncoming chaser and jumps when it is `gap` degrees away. */
function leap(gap, wits) {
  const run = bare();
  Object.assign(run.state.chaser.wits, wits);
  while (!run.outcome && Math.abs(shortWay(run.state.chaser.angle - run.state.runner.angle)) > gap) {
    run.step({ right: true });
  }
  run.step({ right: true, jump: true });
  return hold(run, 70, { right: true });
}

test('jumping over the chaser works, and dazes it', () => {
  for (let gap = 25; gap <= 80; gap += 5) {
    const happened = leap(gap);
    assert.ok(happened.includes('dazed') && !happened.includes('caught'), `from ${gap} degrees: ${happened}`);
  }
});

test('a runner who jumps too soon is caught on landing', () => {
  for (const gap of [130, 150]) assert.ok(leap(gap).includes('caught'));
});

test('for five seconds the chaser moves only while the runner does', () => {
  const run = start();
  hold(run, 100, { jump: true });
  assert.equal(run.state.chaser.angle, 180);
  hold(run, 25, { right: true });
  near(Math.abs(run.state.chaser.velocity), 95 / 60);
  hold(run, OPENING_TICKS - 126);
  assert.equal(run.state.chaser.velocity, 0);
  hold(run, 1);
  assert.notEqual(run.state.chaser.velocity, 0);
});

test('once jumped over, the chaser heads for where a jump will end, and so must be jumped later', () => {
  const leapOverWary = (gap) => leap(gap, { wary: true });
  for (let gap = 25; gap <= 60; gap += 5) assert.ok(!leapOverWary(gap).includes('caught'), `from ${gap} degrees`);
  assert.ok(leapOverWary(80).includes('caught'));
});

test('after about half of its dazes the chaser lies in wait, for 2 to 4 s, where the runner took off', () => {
  const waits = [];
  for (let seed = 0; seed < 40; seed++) {
    const run = start({}, `lurk-${seed}`);
    const { chaser, runner } = Object.assign(run.state, { trees: [], powerUpDue: -1, ticks: OPENING_TICKS });
    Object.assign(chaser, { angle: -40, mood: 'dazed', moodTicks: 2 });
    if (!hold(run, 2, { jump: true }).includes('lurk')) continue;
    waits.push(chaser.moodTicks);
    runner.angle = 120;
    hold(run, 100);
    near(chaser.angle, 0, 2);
    assert.deepEqual([chaser.mood, chaser.velocity], ['lurk', 0]);
  }
  assert.ok(waits.length > 10 && waits.length < 30 && waits.every((ticks) => ticks >= 120 && ticks <= 240));
});

test('a chaser that lets go under a jump slides on, and misses', () => {
  const run = bare({ players: 2 });
  while (run.state.chaser.angle > 40) run.step({ chaserLeft: true });
  hold(run, 12, { chaserLeft: true, jump: true });
  hold(run, 60);
  assert.equal(run.outcome, null);
});

test('the chaser feints and cuts off, each after half a second of tell, and grows keener', () => {
  const seen = { lunge: 0, cut: 0, keener: 0 };
  let told;
  watchGames(({ tick, state: { chaser } }, happened) => {
    if (happened('tell')) told = { tick, facing: chaser.facing };
    for (const type of Object.keys(seen).filter(happened)) {
      seen[type]++;
      if (type === 'keener') assert.equal(tick, chaser.keenness * 720);
      else assert.deepEqual(told, { tick: tick - 30, facing: type === 'cut' ? -chaser.facing : chaser.facing });
    }
  });
  for (const [type, count] of Object.entries(seen)) assert.ok(count > 10, `${count} of ${type}`);
});

for (const [kind, speed] of Object.entries({ fast: 140, slow: 60 })) {
  test(`a ${kind} power-up gives ${speed} degrees a second for 3 s, once it has grown`, () => {
    const run = bare({ chaserSpeed: 0 });
    run.state.powerUps.push({ kind, angle: 0, height: 0, age: 0 });
    assert.deepEqual(hold(run, 49), []);
    assert.deepEqual(hold(run, 1), [kind]);
    assert.deepEqual(run.state.powerUps, []);
    hold(run, 60, { right: true });
    near(run.state.runner.angle, speed);
    hold(run, 119);
    assert.equal(run.state.runner.power, kind);
    hold(run, 1);
    assert.equal(run.state.runner.power, null);
  });

  test(`a ${kind} runner can still circle the planet`, () => {
    for (const direction of [1, -1]) {
      const run = start({ players: 2 });
      run.state.shieldTicks = undefined;
      Object.assign(run.state.runner, { power: kind, powerTicks: 1000 });
      for (let tick = 0; tick < 600; tick++) {
        const { runner, chaser, trees } = run.state;
        chaser.angle = shortWay(runner.angle + 180);
        const ahead = trees.map((tree) => shortWay(tree.angle - runner.angle) * direction);
        run.step({ right: direction > 0, left: direction < 0, jump: ahead.some((way) => way > 0 && way < 40) });
      }
      assert.equal(run.outcome, null);
    }
  });
}

test('both power-ups appear, one at a time and clear of the trees', () => {
  const kinds = new Set();
  watchGames(({ state: { powerUps, trees } }) => {
    assert.ok(powerUps.length <= 1);
    for (const { kind, angle } of powerUps) {
      kinds.add(kind);
      assert.ok(trees.every((tree) => Math.abs(shortWay(tree.angle - angle)) > 60));
    }
  });
  assert.deepEqual([...kinds].sort(), ['fast', 'slow']);
});

test('a run verifies to its score, and ends the same when resumed from a snapshot', () => {
  for (const players of [1, 2]) {
    const whole = start({ players });
    let broken = start({ players });
    const bot = createLateBot('abc');
    while (!whole.outcome) {
      const input = bot(whole);
      whole.step(input);
      broken.step(input);
      if (whole.tick % 97 === 0) broken = resumeSnapshot(earthChaseRules, takeSnapshot(broken));
    }
    assert.equal(JSON.stringify(broken.state), JSON.stringify(whole.state));
    assert.equal(verify(broken.replay(), () => earthChaseRules).score, whole.score);
  }
});
