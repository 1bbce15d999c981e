import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { blappyFirdRules, judge, TUNING } from '../../../../src/games/blappy-fird/rules/index.ts';
import { createRun } from '../../../../src/rules.ts';
import { playWithBot } from '../../../support/bots/index.js';
import { reference } from '../../../support/reference.js';

const start = (settings) => createRun('blappy-fird', { seed: 'test', ...settings });
const near = (actual, expected, what) =>
  assert.ok(Math.abs(actual - expected) < 1e-9, `${what}: ${actual} is not ${expected}`);

function topsOf(run, inputs) {
  return inputs.map((input) => {
    run.step(input);
    return +run.state.bird.y.toFixed(9);
  });
}

/** Judges the bird against one pillar whose gap runs from 165 + shift to 335 + shift. */
function judgePlace(birdTop, x, shift = 0) {
  const { state } = start();
  state.bird.y = birdTop;
  Object.assign(state.pillars[0], { x, gapTop: 165 + shift });
  judge(state, []);
  return { lost: state.outcome === 'lost', score: state.score };
}

/** Every pillar of a long run, as it first appeared. */
function pillarsOf(difficulty, count) {
  const pillars = new Map();
  playWithBot('blappy-fird', { seed: 'test', difficulty }, ({ state }) => {
    for (const pillar of state.pillars) if (!pillars.has(pillar)) pillars.set(pillar, { ...pillar });
    return pillars.size === count;
  });
  return [...pillars.values()];
}

describe('the original game', () => {
  const { skip, data } = reference('blappy-fird');

  test('every flight agrees', { skip }, () => {
    assert.equal(data.flights.length, 4);
    for (const { name, hopBeforeStep, centreY, velocity, firstStepAtOrBelowGround } of data.flights) {
      const { state } = start();
      let firstLoss = null;
      centreY.forEach((expected, step) => {
        // The recorded flights met no pillar, and went on below the ground.
        state.pillars[0].x = 700;
        blappyFirdRules.step(state, { hop: hopBeforeStep.includes(step) }, []);
        near(state.bird.y + 21, expected, `${name}, step ${step}`);
        near(state.bird.velocity, velocity[step], `${name}, step ${step}`);
        if (state.outcome) firstLoss ??= step;
      });
      assert.equal(firstLoss, firstStepAtOrBelowGround, name);
    }
  });

  test('all 1,008 collision cases agree', { skip }, () => {
    assert.equal(data.collisions.rows.length, 1008);
    for (const [birdTop, x, shift, lost, score] of data.collisions.rows) {
      assert.deepEqual(judgePlace(birdTop, x, shift), { lost, score }, `bird ${birdTop}, pillar ${x}, shift ${shift}`);
    }
  });
});

describe('the bird', () => {
  test('falls from 200, at most 9.5 px a tick', () => {
    const tops = topsOf(start(), Array(20).fill());
    assert.deepEqual(tops.slice(0, 3), [200.6, 201.8, 203.6]);
    assert.equal(tops[19] - tops[18], 9.5);
  });

  test('hops at the same speed, whatever it was doing', () => {
    assert.deepEqual(topsOf(start(), [{ hop: true }, {}, { hop: true }]), [190.1, 180.8, 170.9]);
  });

  test('is lost on the 34th tick of a free fall, after which nothing moves', () => {
    const run = start();
    while (!run.outcome) run.step();
    assert.deepEqual([run.tick, run.outcome, run.score], [34, 'lost', 0]);
    const last = structuredClone(run.state);
    run.step({ hop: true });
    assert.deepEqual([run.tick, run.state], [34, last]);
  });

  test('cannot fly over the pillars', () => {
    const run = start();
    while (!run.outcome) run.step({ hop: true });
    assert.deepEqual([run.score, run.tick], [0, 117]);
  });
});

describe('collisions: touching is a miss, and any overlap a hit', () => {
  const edges = {
    'the ground': [
      [448.99, 700],
      [449, 700],
    ],
    'the head under the upper pillar': [
      [165, 200],
      [164.99, 200],
    ],
    'the belly on the lower pillar': [
      [293, 200],
      [293.01, 200],
    ],
    'the tip of the beak': [
      [100, 256],
      [100, 255.99],
    ],
    'the top of the beak': [
      [147, 245],
      [146.99, 245],
    ],
    'the forehead': [
      [150, 240],
      [150, 239.99],
    ],
    'the tail': [
      [100, 107],
      [100, 107.01],
    ],
  };
  for (const [name, [miss, hit]] of Object.entries(edges)) {
    test(name, () => assert.deepEqual([judgePlace(...miss).lost, judgePlace(...hit).lost], [false, true]));
  }
});

describe('pillars', () => {
  test('score once their centre has passed that of the bird, and only once', () => {
    assert.deepEqual([judgePlace(200, 178).score, judgePlace(200, 177.99).score], [0, 1]);
    const run = playWithBot('blappy-fird', { seed: 'test' }, ({ tick }) => tick === 182);
    assert.equal(run.score, 1);
  });

  test('start at 700, move 300 px a second and stand 300 apart', () => {
    assert.equal(start().state.pillars[0].x, 700);
    const run = playWithBot('blappy-fird', { seed: 'test' }, ({ tick }) => tick * blappyFirdRules.tickMs === 2400);
    assert.deepEqual(
      run.state.pillars.map(({ x }) => x),
      [-20, 280, 580],
    );
  });

  test('have every shift from -100 to 100 in steps of 10, about equally often', () => {
    const counts = new Map();
    for (const { gapTop } of pillarsOf('normal', 4200)) counts.set(gapTop, (counts.get(gapTop) ?? 0) + 1);
    assert.deepEqual(
      [...counts.keys()].sort((a, b) => a - b),
      Array.from({ length: 21 }, (_, i) => 65 + 10 * i),
    );
    for (const [gapTop, count] of counts) assert.ok(Math.abs(count - 200) < 55, `${count} gaps at ${gapTop}`);
  });

  test('are dropped once they have left the field', () => {
    const run = playWithBot('blappy-fird', { seed: 'test' }, ({ score }) => score === 100);
    assert.ok(run.state.pillars.length <= 4);
  });

  test('differ by seed, and not by speed', () => {
    const gaps = (options) => playWithBot('blappy-fird', options, ({ score }) => score === 5).state.pillars;
    assert.deepEqual(gaps({ seed: 'a' }), gaps({ seed: 'a', speed: 0.5 }));
    assert.notDeepEqual(gaps({ seed: 'a' }), gaps({ seed: 'b' }));
  });

  for (const [difficulty, { maxStep }] of Object.entries(TUNING)) {
    test(`${difficulty}: gaps slide only on hard, stay in the field, and keep near the last`, () => {
      const pillars = pillarsOf(difficulty, 300);
      const steps = pillars.slice(1).map(({ homeTop }, index) => Math.abs(homeTop - pillars[index].homeTop));
      assert.ok(Math.max(...steps) <= maxStep);
      let slid = false;
      playWithBot('blappy-fird', { seed: 'test', difficulty }, ({ state, score }) => {
        for (const { gapTop, homeTop } of state.pillars) {
          slid ||= gapTop !== homeTop;
          assert.ok(gapTop >= 40 && gapTop + TUNING[difficulty].gap <= 460, `a gap at ${gapTop}`);
        }
        return score === 100;
      });
      assert.equal(slid, difficulty === 'hard');
    });
  }
});

test('each hop, point and crash is reported on its tick', () => {
  const { state } = start();
  const eventsOf = (input) => {
    const events = [];
    blappyFirdRules.step(state, input, events);
    return events.map(({ type }) => type);
  };
  Object.assign(state.pillars[0], { x: 185, gapTop: 165 });
  assert.deepEqual([eventsOf({ hop: true }), eventsOf({}), eventsOf({})], [['hop'], ['score'], []]);
  state.bird.y = 100;
  assert.deepEqual(eventsOf({}), ['crash']);
});
