import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { listOf } from '../../../../src/engine/lists.ts';
import { Run } from '../../../../src/engine/run.ts';
import { DEFAULT_BOARD_WORK } from '../../../../src/engine/verify.ts';
import { CAMPAIGN_IDS, campaignLevel } from '../../../../src/games/python-birds/rules/campaign.ts';
import { costOf, overloadOf } from '../../../../src/games/python-birds/rules/cost.ts';
import { fallCostOf } from '../../../../src/games/python-birds/rules/fall-cost.ts';
import { createState, pythonBirdsRules as rules } from '../../../../src/games/python-birds/rules/index.ts';
import { BIRD_KINDS, MATERIALS } from '../../../../src/games/python-birds/rules/kinds.ts';
import { flightFrom } from '../../../../src/games/python-birds/rules/model.ts';
import { bombHeap, levelWith, wall } from '../../../support/heavy-levels.js';

const RUNS = 500;
const whole = (min, max) => fc.integer({ min, max });
const some = (item, maxLength) => fc.array(item, { minLength: 1, maxLength, size: 'max' });

/** Heaps, towers and stairs, in cells. The steps lie on both sides of what counts as touching. */
const structure = fc.record({
  kinds: some(fc.constantFrom('pig', ...MATERIALS), 3),
  count: whole(1, 12),
  x: fc.constantFrom(0, 0.5, 0.94, 0.96, 1, 2, 3),
  y: fc.constantFrom(-0.4, 0.5, 0.5, 1.5, 2.5, 6.5, 40),
  dx: fc.constantFrom(0, 0, 0.01, 0.5, -0.5, 0.94, 0.96),
  dy: fc.constantFrom(0, 0.3, 0.94, 0.96, 1, 1, 1.04, 1.06, 3),
});

const nastyLevel = fc
  .record({
    gravity: fc.constantFrom(true, true, true, false),
    interval: fc.constantFrom(0.1, 1, 3, 9),
    birds: some(fc.tuple(fc.constantFrom(...BIRD_KINDS), whole(-6, 3), fc.constantFrom(0.01, 6, 90, 1000)), 5),
    structures: some(structure, 5),
  })
  .map(({ structures, ...fields }) => {
    const cell = (fields.interval * 4) / 3;
    const pieces = structures.flatMap(({ kinds, count, x, y, dx, dy }) =>
      listOf(count, (at) => [(x + at * dx) * cell, (y + at * dy) * cell, kinds[at % kinds.length]]),
    );
    const pigs = pieces.filter(([, , kind]) => kind === 'pig').map(([x, y]) => [x, y]);
    const obstacles = pieces.filter(([, , kind]) => kind !== 'pig');
    return levelWith({ ...fields, pigs: [...pigs, [-900, cell / 2]], obstacles });
  });

/** Each shot leaves once all is at rest, or sooner if its wait is over. */
const shots = some(
  fc.record({ angle: fc.oneof(whole(-90, 180), whole(85, 95)), wait: fc.constantFrom(0, 40, Infinity, Infinity) }),
  5,
);

/** Plays as the element does, with no tick at rest. With no bird left, the player presses at every tick. */
function play(level, plan) {
  const run = new Run(rules, 'any', { level });
  for (let shot = 0; !run.outcome; shot++) {
    const { angle, wait } = plan[shot % plan.length];
    for (let tick = 0; shot < level.birds.length && tick < wait && !run.atRest && !run.outcome; tick++) run.step();
    run.step({ launch: angle });
  }
  return { work: run.work, ticks: run.tick, characters: run.replay().length };
}

function assertWithin(spent, bound) {
  for (const [name, amount] of Object.entries(spent))
    assert.ok(amount <= bound[name], `${name}: ${amount} > ${bound[name]}`);
}

/** What falling alone costs when each bird turns up inside a piece, as no aim could manage. */
function demolish(level, blows) {
  const state = createState(level);
  const targets = [...state.obstacles, ...state.pigs];
  const spent = { ticks: 0, work: 0 };
  function step() {
    const [birds, bombs] = [
      state.awake.length,
      state.obstacles.filter(({ kind, active }) => kind === 'bomb' && active),
    ];
    const events = [];
    rules.step(state, {}, events);
    if (!state.pile.loose && !events.some(({ type }) => type === 'settled')) return;
    spent.ticks++;
    spent.work += state.pairs - targets.length * (birds + bombs.filter(({ active }) => !active).length);
  }
  step();
  state.birds.forEach((bird, index) => {
    const { target, wait } = blows[index % blows.length];
    for (let tick = 0; tick < wait && state.pile.loose; tick++) step();
    const standing = targets.filter(({ kind, active }) => active && kind !== 'stone' && kind !== 'spring');
    if (!standing.length || state.outcome) return;
    bird.flight = flightFrom(standing[target % standing.length], 0, 0, state.tick / 100);
    state.awake.push(index);
    step();
  });
  while (state.pile.loose) step();
  return spent;
}

describe('the bound on what a level of Python Birds can cost', () => {
  it('holds for every run of a nasty level', () => {
    let nearest = 0;
    const holds = fc.property(nastyLevel, shots, (level, plan) => {
      const [spent, bound] = [play(level, plan), costOf(level)];
      assertWithin(spent, bound);
      nearest = Math.max(nearest, spent.work / bound.work);
    });
    fc.assert(holds, { seed: 26, numRuns: RUNS });
    assert.ok(nearest > 0.9, `No run came nearer than ${nearest} of its bound.`);
  });

  it('holds for the falls, whatever is destroyed and when', () => {
    const blows = some(fc.record({ target: fc.nat(60), wait: fc.constantFrom(0, 30, 85, Infinity, Infinity) }), 5);
    const holds = fc.property(nastyLevel, blows, (fields, plan) => {
      const level = { ...fields, gravity: true, birds: plan.map(() => ['red', 900, 6]) };
      assertWithin(demolish(level, plan), fallCostOf(createState(level)));
    });
    fc.assert(holds, { seed: 176, numRuns: RUNS });
  });

  it('holds where a piece falls past a whole tower', () => {
    const tower = listOf(40, (row) => [20, 2 + 4 * row, 'stone']);
    const overhang = [
      [22, 162],
      [24, 166, 'stone'],
    ];
    const level = levelWith({ gravity: true, birds: [['red', 900, 6]], obstacles: [...tower, ...overhang] });
    const spent = demolish(level, [{ target: 0, wait: 0 }]);
    assert.ok(spent.ticks > 500);
    assertWithin(spent, fallCostOf(createState(level)));
  });

  it('holds for a heap of bombs, which is too heavy for a board', () => {
    const spent = play(bombHeap(), [{ angle: 90, wait: Infinity }]);
    assert.ok(spent.work > DEFAULT_BOARD_WORK);
    assertWithin(spent, costOf(bombHeap()));
  });

  it('lets every campaign level, and a large wall, on to a board', () => {
    const levels = [...CAMPAIGN_IDS.map((_, index) => campaignLevel(index + 1)), wall(20, 8), wall(10, 8, 2)];
    assert.deepEqual(
      levels.flatMap((level) => overloadOf(level, DEFAULT_BOARD_WORK) ?? []),
      [],
    );
  });

  it('lets pieces overlap where they cannot fall', () => {
    const obstacles = listOf(200, (index) => [32, 2 + index / 10, 'stone']);
    assert.equal(overloadOf(levelWith({ gravity: true, obstacles }), DEFAULT_BOARD_WORK), undefined);
  });

  it('names the limit that is passed, and the main cause', () => {
    const birds = (count) => Array(count).fill(['yellow', 3, 6]);
    const springs = (count) => Array(count).fill([3, 900, 'spring']);
    for (const [level, unit, advice] of [
      [bombHeap(), 'units of work', /overlap, as at x = 32, y = 30.*Move them apart/],
      [wall(40, 20), 'units of work', /keep falling/],
      [
        levelWith({ birds: birds(500), pigs: Array(400).fill([80, 2]) }),
        'units of work',
        /fewer birds or fewer pieces/,
      ],
      [levelWith({ birds: birds(900), obstacles: springs(3) }), 'ticks', /fewer springs/],
      [levelWith({ obstacles: springs(60) }), 'characters of replay', /fewer springs/],
    ]) {
      const overload = overloadOf(level, DEFAULT_BOARD_WORK);
      assert.equal(overload.unit, unit);
      assert.match(overload.advice, advice);
    }
  });
});
