import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Playback } from '../../../../src/engine/playback.ts';
import { readReplay } from '../../../../src/engine/replay.ts';
import { Run } from '../../../../src/engine/run.ts';
import { resumeSnapshot, takeSnapshot } from '../../../../src/engine/snapshot.ts';
import { pythonBirdsRules as rules } from '../../../../src/games/python-birds/rules/index.ts';
import { BIRD_KINDS, MATERIALS } from '../../../../src/games/python-birds/rules/kinds.ts';
import { readLevel, readLevels, shareCode } from '../../../../src/games/python-birds/rules/level.ts';
import { solve } from '../../../../src/games/python-birds/rules/solver.ts';

// With an interval of 3 a piece is 4 m wide, and rests on the ground at y = 2.
const SIZE = 4;
const FAR_PIG = [500, 2];
const level = (fields) => ({ gravity: true, interval: 3, birds: [['red', 3, 6]], pigs: [FAR_PIG], ...fields });
const heights = (pieces) => pieces.map(({ y, active }) => (active ? +y.toFixed(9) : 'out'));

function rest(run, input) {
  run.step(input);
  for (let ticks = 0; !run.atRest && !run.outcome; ticks++) {
    assert.ok(ticks < 10_000, 'The run never comes to rest.');
    run.step();
  }
  return run;
}
const settled = (fields) => rest(new Run(rules, 'any', { level: level(fields) }));

describe('gravity in Python Birds', () => {
  it('drops a piece straight down at 10 m/s², to the ground or the piece beneath', () => {
    const run = new Run(rules, 'any', {
      level: level({
        obstacles: [
          [30, 50],
          [33, 70, 'stone'],
          [37, 90, 'spring'],
        ],
      }),
    });
    while (run.tick < 100) run.step();
    assert.deepEqual(heights(run.state.obstacles), [45, 65, 85]);
    assert.deepEqual(
      rest(run).state.obstacles.map(({ x, y }) => [x, y]),
      [
        [30, 2],
        [33, 6],
        [37, 2],
      ],
    );
  });

  it('moves nothing without the field', () => {
    assert.deepEqual(heights(settled({ gravity: false, obstacles: [[30, 50]] }).state.obstacles), [50]);
  });

  it('puts out a pig that falls more than two pieces, and no other', () => {
    const { state } = settled({
      pigs: [
        [30, 10],
        [40, 10.5],
        [50, 14],
      ],
      obstacles: [[50, 2]],
    });
    assert.deepEqual([heights(state.pigs), state.score], [[2, 'out', 6], 1000]);
  });

  it('puts out a pig that is landed on, but not one that carries a load from the start', () => {
    const { state } = settled({
      pigs: [
        [30, 2],
        [40, 2],
        [50, 2],
      ],
      obstacles: [
        [30, 7],
        [40, 6],
        [50, 6.01],
      ],
    });
    assert.deepEqual(
      [heights(state.pigs), heights(state.obstacles)],
      [
        ['out', 2, 2],
        [2, 6, 6.01],
      ],
    );
  });

  it('puts out both pigs under a piece that lands across them', () => {
    const { state } = settled({
      pigs: [
        [30, 2],
        [34, 2],
        [38, 2],
      ],
      obstacles: [[32, 9]],
    });
    assert.deepEqual(heights(state.pigs), ['out', 'out', 2]);
  });

  it('sets off a bomb that lands, or is landed on', () => {
    const obstacles = [
      [30, 4, 'bomb'],
      [60, 2, 'bomb'],
      [60, 20, 'stone'],
      [90, 2, 'bomb'],
      [90, 6],
    ];
    const { state } = settled({
      pigs: [
        [36, 2],
        [66, 2],
        [96, 2],
      ],
      obstacles,
    });
    assert.deepEqual(
      [heights(state.pigs), heights(state.obstacles)],
      [
        ['out', 'out', 2],
        ['out', 'out', 2, 2, 6],
      ],
    );
  });

  it('brings a tower down when its prop is hit, and ends the run only once all is at rest', () => {
    const run = settled({
      birds: Array(2).fill(['red', 3, 6]),
      pigs: [[20, 6]],
      obstacles: [
        [20, 2],
        [20, 10, 'stone'],
      ],
    });
    run.step({ launch: -8 });
    while (run.state.pigs[0].active) run.step();
    assert.equal(run.outcome, null);
    rest(run, { launch: 45 });
    assert.deepEqual([run.outcome, run.score, heights(run.state.obstacles)], ['won', 2100, ['out', 2]]);
  });

  it('lets the last bird win by what falls after it is spent', () => {
    const run = settled({
      pigs: [[20, 6]],
      obstacles: [
        [20, 2],
        [20, 10],
      ],
    });
    assert.equal(rest(run, { launch: -8 }).outcome, 'won');
  });

  it('leaves a sunk piece, and pieces placed in each other, where they are', () => {
    const { state } = settled({
      obstacles: [
        [30, -1],
        [30, 20],
        [40, 2],
        [40, 4],
        [41, 2],
      ],
    });
    assert.deepEqual(heights(state.obstacles), [-1, 3, 2, 4, 2]);
  });

  it('is known to the solver', () => {
    const tower = level({
      pigs: [
        [20, 6],
        [20, 10],
      ],
      obstacles: [
        [20, 2],
        [20, 14, 'stone'],
      ],
    });
    const { shots } = solve(readLevel(tower));
    assert.equal(rest(settled(tower), { launch: shots[0] }).outcome, 'won');
    assert.equal(solve(readLevel({ ...tower, gravity: false })).verdict, 'impossible');
  });
});

describe('gravity in the level format', () => {
  it('is read as people write it, and survives a share code', () => {
    for (const word of ['true', 'True', '" TRUE "']) {
      const levels = readLevels(`{"Gravity": ${word}, "birds": [["red", 3, 3]], "pigs": [[9, 1]]}`);
      assert.equal(readLevels(shareCode(levels))[0].gravity, true);
    }
    assert.throws(() => readLevel(level({ gravity: 9.8 })), /level.gravity takes false, true, not "9.8"/);
  });

  it('leaves no trace in a classic level', () => {
    for (const gravity of [false, null, undefined]) assert.ok(!('gravity' in readLevel(level({ gravity }))));
  });

  it('takes a piece that is partly sunk, but not a buried one', () => {
    const sunk = readLevel(level({ interval: 1, pigs: [[9, -0.66]], obstacles: [[5, -0.18]] }));
    assert.deepEqual([sunk.pigs, sunk.obstacles], [[[9, -0.66]], [[5, -0.18]]]);
    assert.throws(() => readLevel(level({ pigs: [[9, -2.1]] })), /pigs\[0\] y takes a number from -2 to 1000/);
  });
});

describe('random towers', () => {
  const SLACK = SIZE / 20 + 1e-9;
  const piece = fc.record({
    kind: fc.constantFrom('pig', 'crate', 'crate', 'stone', ...MATERIALS),
    x: fc.oneof(
      fc.nat(10).map((half) => 20 + 2 * half),
      fc.nat(2000).map((cm) => 20 + cm / 100),
    ),
    gap: fc.oneof(
      { arbitrary: fc.constant(0), weight: 4 },
      fc.nat(1500).map((cm) => cm / 100),
    ),
  });
  const shot = fc.record({ kind: fc.constantFrom(...BIRD_KINDS), launch: fc.nat(90), wait: fc.nat(400) });
  const isOver = (a, b) => Math.abs(a.x - b.x) < SIZE - SLACK;
  const isNearlyOver = (a, b) => Math.abs(a.x - b.x) < SIZE;

  /** Puts each piece on, or some way above, those before it. */
  function build(pieces, shots) {
    const placed = [];
    for (const { kind, x, gap } of pieces) {
      const tops = placed.filter((other) => isNearlyOver(other, { x })).map(({ y }) => y + SIZE);
      placed.push({ kind, x, y: Math.max(SIZE / 2, ...tops) + gap });
    }
    return level({
      birds: shots.map(({ kind }) => [kind, 3, 6]),
      pigs: [[16, 2], ...placed.filter(({ kind }) => kind === 'pig').map(({ x, y }) => [x, y])],
      obstacles: placed.filter(({ kind }) => kind !== 'pig').map(({ x, y, kind }) => [x, y, kind]),
    });
  }

  it('end with nothing floating, overlapping or under the ground, the same when resumed or replayed', () => {
    let falls = 0;
    const towers = fc.array(piece, { minLength: 1, maxLength: 40, size: 'max' });
    const ends = fc.property(towers, fc.array(shot, { minLength: 1, maxLength: 5 }), (pieces, shots) => {
      let run = new Run(rules, 'any', { level: build(pieces, shots) });
      const before = structuredClone([...run.state.obstacles, ...run.state.pigs]);
      for (const { launch, wait } of shots) {
        for (let tick = 0; tick < wait; tick++) run.step();
        run.step({ launch: launch - 15 });
        run = resumeSnapshot(rules, takeSnapshot(run));
      }
      assert.ok(rest(run).outcome && run.atRest);
      const after = [...run.state.obstacles, ...run.state.pigs];
      after.forEach(({ x, y }, index) => assert.ok(x === before[index].x && y <= before[index].y));
      const left = after.filter(({ active }) => active);
      for (const one of left) {
        const others = left.filter((other) => other !== one);
        const restsOn = (other) => isNearlyOver(one, other) && Math.abs(one.y - other.y - SIZE) <= SLACK;
        assert.ok(one.y >= SIZE / 2, 'under the ground');
        assert.ok(one.y <= SIZE / 2 + SLACK || others.some(restsOn), 'floating');
        assert.ok(
          !others.some((other) => isOver(one, other) && Math.abs(one.y - other.y) < SIZE - 1e-9),
          'overlapping',
        );
      }
      assert.deepEqual(new Playback(rules, readReplay(run.replay())).finish().state, run.state);
      falls += after.filter(({ y }, index) => y < before[index].y).length;
    });
    fc.assert(ends, { seed: 19, numRuns: 100 });
    assert.ok(falls > 300, `Only ${falls} pieces fell.`);
  });

  it('count work in step with their size, up to 1,000 actors, and none at rest', () => {
    const shapes = {
      tower: (index) => [30, 10 + index * 0.9],
      wall: (index) => [30 + 4 * (index % 40) + 2 * (Math.floor(index / 40) % 2), 30 + 4 * Math.floor(index / 40)],
      heap: () => [30, 30],
    };
    for (const place of Object.values(shapes)) {
      const [few, many] = [98, 998].map((length) => {
        const run = new Run(rules, 'any', {
          level: level({ obstacles: Array.from({ length }, (_, at) => place(at)) }),
        });
        while (run.tick < 50) run.step();
        return run.work;
      });
      assert.ok(many > 8 * few && many < 15 * few, `${many} is not about ten times ${few}`);
    }
    const run = settled({ obstacles: [[30, 30]] });
    const { work } = run;
    run.step();
    assert.equal(run.work, work);
  });
});
