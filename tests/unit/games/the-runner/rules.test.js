import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { rulesAt } from '../../../../src/engine/rules.ts';
import { Run } from '../../../../src/engine/run.ts';
import { theRunnerRules } from '../../../../src/games/the-runner/rules/index.ts';
import { createBot } from '../../../support/bots/the-runner.js';
import { reference } from '../../../support/reference.js';

const JUMP = { jump: true };
const DUCK = { duck: true };
const BOTH = { jump: true, duck: true };

const start = ({ revision, ...settings } = {}, seed = 'test') =>
  new Run(rulesAt(theRunnerRules, revision), seed, settings);

/** The runner's top after each tick. */
function tops(ticks, inputAt) {
  const run = start();
  return Array.from({ length: ticks }, (_, tick) => {
    run.step(inputAt(tick));
    return run.state.player.y;
  });
}

/** Lets the bot play, and notes each enemy as it enters. */
function watchEnemies(ticks, settings, seed) {
  const run = start(settings, seed);
  const bot = createBot(seed);
  const seen = new Map();
  while (run.tick < ticks) {
    run.step(bot(run));
    assert.equal(run.outcome, null);
    const { enemies, speed } = run.state;
    const last = enemies.at(-1);
    if (last && !seen.has(last)) seen.set(last, { ...last, tick: run.tick, speed });
  }
  return [...seen.values()];
}

const gapsOf = (enemies) => enemies.slice(1).map(({ tick }, index) => tick - enemies[index].tick);
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

describe('the original game', () => {
  const { skip, data } = reference('the-runner');

  test('its three traces agree tick by tick', { skip }, () => {
    assert.equal(data.traces.length, 3);
    assert.equal(start().state.player.y, data.restingRect[1]);
    for (const { name, keys, rect } of data.traces) {
      const held = (tick) =>
        Object.fromEntries(keys.filter(([, a, b]) => tick >= a && tick <= b).map(([key]) => [key, true]));
      assert.deepEqual(
        tops(rect.length, held),
        rect.map(([, top]) => top),
        name,
      );
    }
  });
});

describe('the runner', () => {
  const single = tops(40, (tick) => (tick === 0 ? JUMP : undefined));

  test('jumps 105 px high and lands on the 29th tick', () => {
    assert.deepEqual(single.slice(0, 3), [336, 323, 311]);
    assert.equal(350 - Math.min(...single), 105);
    assert.equal(single.indexOf(350) + 1, 29);
  });

  test('jumps again while jump is held', () => {
    const arc = single.slice(0, 29);
    assert.deepEqual(
      tops(58, () => JUMP),
      [...arc, ...arc],
    );
  });

  test('remembers a jump pressed in the last six ticks before landing, and no earlier one', () => {
    for (let press = 2; press < 29; press++) {
      const found = tops(30, (tick) => (tick === 0 || tick === press ? JUMP : undefined));
      assert.deepEqual(found.slice(0, 29), single.slice(0, 29));
      assert.equal(found[29], press >= 23 ? 336 : 350, `pressed at tick ${press}`);
    }
  });

  test('is 48 high while ducking', () => {
    assert.deepEqual(
      tops(3, (tick) => (tick < 2 ? DUCK : undefined)),
      [366, 366, 350],
    );
  });

  test('dives from the top of a jump to a duck in eight ticks', () => {
    const found = tops(29, (tick) => (tick === 0 ? JUMP : tick >= 14 ? DUCK : undefined));
    assert.equal(found.indexOf(366) - 13, 8);
  });

  test('obeys the key pressed last', () => {
    const jumpFromDuck = tops(29, (tick) => (tick === 0 ? DUCK : BOTH));
    assert.deepEqual(jumpFromDuck.slice(1), single.slice(0, 28));
    const duckFromJump = tops(40, (tick) => (tick < 10 ? JUMP : BOTH));
    assert.deepEqual(new Set(duckFromJump.slice(20)), new Set([366]));
  });
});

describe('enemies', () => {
  test('enter from the right at 5 px a tick until 300 points, once a second on average, when the seed says', () => {
    const runs = Array.from({ length: 40 }, (_, seed) => watchEnemies(1800, {}, `seed-${seed}`));
    assert.ok(runs.flat().every(({ x, speed }) => x === 800 && speed === 5));
    const gaps = runs.flatMap(gapsOf);
    assert.deepEqual([Math.min(...gaps), Math.round(mean(gaps)), Math.max(...gaps)], [42, 60, 78]);
    assert.ok(new Set(runs.map(([first]) => first.tick)).size > 15);
  });

  test('under revision 1, enter exactly once a second until then', () => {
    const enemies = watchEnemies(1800, { revision: 1 });
    assert.equal(enemies.length, 30);
    enemies.forEach(({ x, tick, speed }, index) => assert.deepEqual([x, tick, speed], [800, 60 * (index + 1), 5]));
  });

  test('are dropped once off the field, and not before', () => {
    const run = start();
    const bot = createBot();
    while (!run.state.enemies.length) run.step();
    const [first] = run.state.enemies;
    while (run.state.enemies.includes(first)) {
      const { x } = first;
      run.step(bot(run));
      assert.equal(first.x, x - 5);
    }
    assert.equal(first.x, first.kind === 'snail' ? -55 : -65);
  });

  test('come three snails to a fly, in an order that the seed sets', () => {
    const kinds = (seed) =>
      watchEnemies(6000, {}, seed)
        .slice(0, 100)
        .map(({ kind }) => kind);
    assert.equal(kinds('a').filter((kind) => kind === 'fly').length, 25);
    assert.deepEqual(kinds('a'), kinds('a'));
    assert.notDeepEqual(kinds('a'), kinds('b'));
  });

  test('grow steadily faster and closer after 300 points', () => {
    const enemies = watchEnemies(12_600);
    const late = enemies.filter(({ tick }) => tick > 1800);
    late
      .slice(1)
      .forEach(({ speed }, index) => assert.ok(speed > late[index].speed && speed < late[index].speed + 0.05));
    const gaps = [0, 1, 2].map((third) =>
      mean(gapsOf(late.filter(({ tick }) => Math.floor((tick - 1800) / 3600) === third))),
    );
    assert.ok(gaps[0] < 60 && gaps[1] < gaps[0] && gaps[2] < gaps[1], gaps.join());
  });

  test('are further apart on easy and never slower, and closer on hard', () => {
    const gap = (difficulty) => mean(gapsOf(watchEnemies(15_000, { difficulty })));
    assert.ok(gap('easy') > gap('normal') && gap('normal') > gap('hard'));
    const runs = [start({ difficulty: 'easy' }), start()];
    for (let tick = 0; tick < 15_000; tick++) {
      for (const run of runs) {
        run.state.enemies.length = 0;
        run.step();
      }
      assert.ok(runs[0].state.speed >= runs[1].state.speed);
    }
  });

  for (const [kind, input, outcome] of [
    ['snail', undefined, 'lost'],
    ['snail', DUCK, 'lost'],
    ['fly', undefined, 'lost'],
    ['fly', DUCK, null],
  ]) {
    test(`a ${kind} ${outcome ? 'hits' : 'misses'} a ${input ? 'ducking' : 'standing'} runner`, () => {
      const run = start();
      run.state.enemies.push({ kind, x: 300, stage: 'far' });
      const types = [];
      while (run.tick < 80 && !run.outcome) {
        run.step(input);
        types.push(...run.events.map(({ type }) => type).filter((type) => type !== 'duck'));
      }
      assert.equal(run.outcome, outcome);
      assert.deepEqual(types, [kind, outcome ? 'crash' : 'pass']);
      if (!outcome) return;
      const { x, y } = run.state.hit;
      const [top, bottom] = kind === 'fly' ? [350, 360] : [383, 410];
      assert.ok(x > run.state.enemies[0].x && x < 132 && y > top && y < bottom, `the hit is at ${x}, ${y}`);
    });
  }
});

test('a second of play is worth 10 points', () => {
  const run = start();
  const bot = createBot();
  for (let second = 1; second <= 60; second++) {
    for (let tick = 0; tick < 60; tick++) run.step(bot(run));
    assert.equal(run.score, 10 * second);
  }
  assert.equal(theRunnerRules.tickMs, 1000 / 60);
});
