import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Run } from '../../../../src/engine/run.ts';
import { resumeSnapshot, takeSnapshot } from '../../../../src/engine/snapshot.ts';
import { verify } from '../../../../src/engine/verify.ts';
import { paceOf } from '../../../../src/games/bb-tan/ui/pace.ts';
import { bbTanRules, MAX_ROUND_TICKS } from '../../../../src/games/bb-tan/rules/index.ts';
import { limitAngle, traceShot } from '../../../../src/games/bb-tan/rules/aim.ts';
import { block, runOn, setInFlight, shoot } from '../../../support/bb-tan.js';
import { createBot } from '../../../support/bots/bb-tan.js';

const near = (actual, expected, margin = 1e-9) =>
  assert.ok(Math.abs(actual - expected) <= margin, `${actual} is not within ${margin} of ${expected}`);
const ofType = (events, type) => events.filter((event) => event.type === type);
const inLine = (...kinds) => kinds.map((kind, i) => ({ column: 5, row: 10 - i, kind }));

describe('bb-tan: a round', () => {
  it('starts at round 1, aiming, with one ball, one row and a launchpad that the seed places', () => {
    const states = ['a', 'b', 'c'].map((seed) => new Run(bbTanRules, seed).state);
    for (const { round, aiming, ballCount, balls, blocks } of states) {
      assert.deepEqual([round, aiming, ballCount, balls], [1, true, 1, []]);
      assert.ok(blocks.length && blocks.every(({ row, hp }) => row === 0 && hp === 1));
    }
    assert.equal(new Set(states.map(({ launchpadX }) => launchpadX)).size, 3);
  });

  it('rests while aiming, where a recall does nothing', () => {
    const run = runOn();
    const before = structuredClone(run.state);
    run.step({ recall: true });
    assert.deepEqual([run.state, run.atRest, run.work], [before, true, 0]);
  });

  it('sends balls one after another along the aim, evenly spaced', () => {
    for (const balls of [5, 1000]) {
      const run = runOn({}, { balls });
      run.step({ launch: 60 });
      for (let i = 0; i < 14; i++) run.step({ launch: 120 });
      const gaps = run.state.balls.slice(1).map(({ y }, i) => y - run.state.balls[i].y);
      assert.ok(gaps.length >= 4 && gaps[0] > 0);
      for (const gap of gaps) near(gap, gaps[0]);
      for (const { x, y } of run.state.balls) near((12.875 - y) / (x - 5.5), Math.sqrt(3));
    }
  });

  it('turns any angle into the nearest allowed one', () => {
    const angles = [0, 180, -30, 200, 270, 269, 359, -200, 90, 450, 33.33];
    assert.deepEqual(angles.map(limitAngle), [5, 175, 5, 175, 5, 175, 5, 160, 90, 90, 33.33]);
    for (const angle of angles) assert.equal(ofType(shoot(runOn(), angle), 'land').length, 1);
  });

  it('moves the launchpad to where the first ball fell, drops every row and adds one', () => {
    const run = runOn({ blocks: [block(5, 6, 1), block(0, 3, 7)], powerUps: [{ column: 9, row: 11, kind: 'coin' }] });
    run.state.ballCount = 3;
    const landings = ofType(shoot(run, 88), 'land');
    assert.notEqual(landings[0].x, landings[1].x);
    assert.equal(run.state.launchpadX, landings[0].x);
    const [old, ...fresh] = run.state.blocks;
    assert.deepEqual([run.state.round, old], [2, block(0, 4, 7)]);
    assert.ok(fresh.length && fresh.every(({ row, hp }) => row === 0 && hp === 2));
    assert.ok(run.state.powerUps.every(({ row }) => row === 0));
  });

  it('is lost when a block reaches the launchpad, and not a round before', () => {
    const run = runOn({ blocks: [block(0, 10)] });
    shoot(run, 90);
    assert.equal(run.outcome, null);
    shoot(run, 90);
    assert.equal(run.outcome, 'lost');
  });

  it('ends at once on a recall, which keeps the points and takes no shot back', () => {
    const run = runOn({ blocks: [block(5, 8)] }, { balls: 50 });
    run.step({ launch: 90 });
    while (!run.score) run.step();
    run.step({ recall: true });
    const { round, aiming, balls, launchpadX, ballCount, blocks } = run.state;
    assert.deepEqual([run.score, round, aiming, balls, launchpadX, ballCount], [1, 2, true, [], 5.5, 50]);
    assert.deepEqual(blocks[0], block(5, 9, 999));
  });

  it('recalls a ball that is trapped, within 20 s of the player’s time', () => {
    const run = runOn({ blocks: [block(5, 3, 1e6), block(5, 5, 1e6)] });
    setInFlight(run, [{ x: 5.5, y: 4.5, vx: 0, vy: 0.3 }]);
    let ms = 0;
    for (; !run.state.aiming; run.step()) ms += bbTanRules.tickMs / paceOf(run.state, false);
    assert.equal(run.tick, MAX_ROUND_TICKS + 1);
    assert.ok(ms < 20_000, `${ms} ms of game clock`);
  });

  it('reports a block once a tick, however many balls hit it', () => {
    const run = runOn({ blocks: [block(5, 8, 1e6)] }, { balls: 10_000 });
    const hits = ofType(
      shoot(run, 90, () => assert.ok(run.events.length <= 3)),
      'hit',
    );
    assert.equal(
      hits.reduce((sum, { value }) => sum + value, 0),
      10_000,
    );
  });

  it('shows the true first bounce in the aim line', () => {
    const run = runOn({ blocks: [block(7, 6, 9, 'top-right')] });
    const [first] = traceShot(run.state, 72, 2);
    const [hit] = ofType(shoot(run, 72), 'hit');
    assert.deepEqual([first.block.column, hit.x], [7, 7.5]);
    near((first.y - 6 - (first.x - 7)) / Math.SQRT2, 0.125);
  });
});

describe('bb-tan: power-ups', () => {
  it('are collected by passing through, and wait for the next round', () => {
    const run = runOn({ blocks: [block(5, 2)], powerUps: inLine('extra', 'coin', 'damage', 'balls') });
    let waiting;
    shoot(run, 90, (state) => state.aiming || (waiting = { ...state.waiting }));
    assert.deepEqual(waiting, { extra: 1, coin: 1, damage: 1, balls: 1, finki: 0 });
    assert.deepEqual([run.score, run.state.blocks[0].hp, run.state.volley.size], [1, 999, 1]);
  });

  it('stack, and the multipliers last one round while +1 ball stays', () => {
    const powerUps = inLine('extra', 'extra', 'coin', 'coin', 'coin', 'damage', 'damage', 'balls');
    const run = runOn({ blocks: [block(5, 2)], powerUps });
    const gains = [1, 2, 3].map(() => {
      const [score, hp] = [run.score, run.state.blocks[0].hp];
      shoot(run, 90);
      return [run.state.volley.size, hp - run.state.blocks[0].hp, run.score - score];
    });
    assert.deepEqual(gains, [
      [1, 1, 1],
      [6, 6 * 3, 6 * 3 * 4],
      [3, 3, 3],
    ]);
  });

  it('FINKI replaces all blocks with weaker ones that spell IO, even on the brink', () => {
    const powerUps = [...inLine('finki'), { column: 2, row: 1, kind: 'coin' }];
    const run = runOn({ round: 40, blocks: [block(0, 11, 29)], powerUps }, { powerUpChance: 0 });
    shoot(run, 90);
    const picture = Array.from({ length: 5 }, () => [...'..........']);
    for (const { row, column } of run.state.blocks) picture[row][column] = '#';
    assert.deepEqual(
      picture.map((line) => line.join('')),
      ['.###.####.', '..#..#..#.', '..#..#..#.', '..#..#..#.', '.###.####.'],
    );
    assert.ok(run.state.blocks.every(({ hp }) => hp === 20));
    assert.deepEqual([run.outcome, run.state.powerUps], [null, []]);
  });
});

describe('bb-tan: the odds', () => {
  /** Counts what `rows` new rows hold, by kind and shape. */
  function tally(settings, rows, round = 1) {
    const run = runOn({}, settings);
    const counts = { cells: rows * 10, block: 0, powerUp: 0 };
    for (let i = 0; i < rows; i++) {
      Object.assign(run.state, { round, blocks: [], powerUps: [] });
      run.step({ launch: 90 });
      run.step({ recall: true });
      const { blocks, powerUps } = run.state;
      assert.ok(blocks.length > 0, 'no row is empty');
      counts.block += blocks.length;
      counts.powerUp += powerUps.length;
      for (const { shape, kind } of [...blocks, ...powerUps]) counts[shape ?? kind] = (counts[shape ?? kind] ?? 0) + 1;
    }
    return counts;
  }
  /** Within four standard deviations. */
  const hasChance = (count, of, chance) => near(count / of, chance, 4 * Math.sqrt((chance * (1 - chance)) / of));

  for (const [settings, blockChance, powerUpChance] of [
    [{}, 3 / 9, 1 / 9],
    [{ difficulty: 'easy' }, 2 / 9, 1.5 / 9],
    [{ difficulty: 'hard' }, 4 / 9, 1 / 9],
    [{ difficulty: 'hard', blockChance: '0,6', powerUpChance: 0.3 }, 0.6, 0.3],
    [{ blockChance: 1 }, 1, 0],
    [{ blockChance: 1, powerUpChance: 1 }, 0.5, 0.5],
    [{ blockChance: 0, powerUpChance: 0 }, 0, 0],
    [{ powerUpChance: 1 }, 0, 1],
  ]) {
    it(`of a cell, with ${JSON.stringify(settings)}`, () => {
      const { cells, block, powerUp } = tally(settings, 5000);
      const given = (1 - blockChance) ** 10 / 10;
      hasChance(block, cells, blockChance + given);
      hasChance(powerUp, cells, powerUpChance && powerUpChance * (1 - given / (1 - blockChance)));
    });
  }

  it('on easy hold until round 30, and become those of hard by round 80, unless they are given', () => {
    for (const [settings, round, chance] of [
      [{ difficulty: 'easy' }, 29, 2 / 9],
      [{ difficulty: 'easy' }, 54, 3 / 9],
      [{ difficulty: 'easy' }, 500, 4 / 9],
      [{ difficulty: 'easy', blockChance: 0.3 }, 500, 0.3],
      [{}, 500, 3 / 9],
    ]) {
      const { cells, block } = tally(settings, 2000, round);
      hasChance(block, cells, chance + (1 - chance) ** 10 / 10);
    }
  });

  it('of each power-up and each shape', () => {
    const counts = tally({ blockChance: 0.3, powerUpChance: 0.7 }, 20_000);
    hasChance(counts.finki, counts.powerUp, 1 / 150);
    hasChance(counts.extra, counts.powerUp - counts.finki, 6 / 9);
    for (const kind of ['coin', 'damage', 'balls']) hasChance(counts[kind], counts.powerUp - counts.finki, 1 / 9);
    for (const shape of ['top-left', 'top-right', 'bottom-left', 'bottom-right']) {
      hasChance(counts[shape], counts.block, 1 / 20);
    }
  });

  it('refuses settings out of range by name', () => {
    assert.throws(() => runOn({}, { balls: 10_001 }), /balls takes a whole number from 1 to 10000/);
    assert.throws(() => runOn({}, { blockChance: 1.1 }), /blockChance takes a number from 0 to 1/);
  });
});

describe('bb-tan: saves and replays', () => {
  it('plays the same when the state goes through JSON on every tick', () => {
    const [whole, broken] = [1, 2].map(() => new Run(bbTanRules, 'json', { balls: 4, powerUpChance: 0.3 }));
    const bot = createBot('json');
    while (whole.state.round < 12) {
      const input = whole.state.aiming && whole.state.round % 3 === 0 ? { launch: 90 } : bot(whole);
      whole.step(input);
      broken.step(input);
      broken.state = JSON.parse(JSON.stringify(broken.state));
      assert.deepEqual(broken.state, whole.state);
    }
  });

  it('ends a shot that was left just after its launch as it would have ended', () => {
    const run = new Run(bbTanRules, 'left', { balls: 30 });
    run.step({ launch: 41.5 });
    const snapshot = takeSnapshot(run);
    const copies = [snapshot, { replay: snapshot.replay }].map((saved) => resumeSnapshot(bbTanRules, saved));
    for (const each of [run, ...copies]) while (!each.state.aiming) each.step();
    for (const copy of copies) assert.deepEqual(copy.state, run.state);
  });

  it('verifies a whole game to its own score', () => {
    for (const seed of ['a', 'b', 'c']) {
      const run = new Run(bbTanRules, seed, { difficulty: 'hard' });
      for (const bot = createBot(seed); !run.outcome;) run.step(bot(run));
      const { valid, score, outcome } = verify(run.replay(), () => bbTanRules);
      assert.deepEqual([valid, score, outcome], [true, run.score, 'lost']);
      assert.ok(score > 0);
    }
  });
});
