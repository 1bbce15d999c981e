import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Run } from '../../../../src/engine/run.ts';
import { resumeSnapshot, takeSnapshot } from '../../../../src/engine/snapshot.ts';
import { verify } from '../../../../src/engine/verify.ts';
import { pythonBirdsRules as rules, starsOf } from '../../../../src/games/python-birds/rules/index.ts';
import { Obstacle, Phase, Pig, RedBird, YellowBird } from '../../../../src/games/python-birds/rules/classes.ts';
import { BIRD_KINDS, MATERIALS } from '../../../../src/games/python-birds/rules/kinds.ts';
import { createBot } from '../../../support/bots/python-birds.js';

const SEEDED = { seed: 5, numRuns: 150 };
const FAR_PIG = [900, 1];

/** Plays each shot to its end, on a level whose birds start at (0, 5). */
function play(kinds, fields, ...shots) {
  const run = new Run(rules, 'any', {
    level: { birds: kinds.map((kind) => [kind, 0, 5]), pigs: [FAR_PIG], ...fields },
  });
  const events = [];
  for (const launch of shots) {
    for (let input = { launch }; input || (!run.atRest && !run.outcome); input = undefined) {
      run.step(input);
      events.push(...run.events);
    }
  }
  return { run, ...run.state, events, types: events.map(({ type }) => type).join(' ') };
}

const standing = (actors) => actors.map(({ active }) => +active).join('');
const place = fc.tuple(fc.integer({ min: -10, max: 50 }), fc.integer({ min: 1, max: 15 }));
const levels = (kinds, materials) =>
  fc.record({
    interval: fc.constantFrom(1, 2, 3.5),
    birds: fc.array(
      fc.tuple(fc.constantFrom(...kinds), place).map((bird) => bird.flat()),
      { minLength: 1, maxLength: 5 },
    ),
    pigs: fc.array(place, { minLength: 1, maxLength: 4 }),
    obstacles: fc.array(fc.tuple(place, fc.constantFrom(...materials)).map((obstacle) => obstacle.flat())),
  });

describe('the classic rules of Python Birds', () => {
  it('computes time k / 100 in step k, and launches at that time', () => {
    const { run } = play(['red'], {});
    for (let tick = 0; tick < 7; tick++) run.step();
    run.step({ launch: 0 });
    assert.deepEqual([run.state.birds[0].x, run.state.birds[0].y], [0, 5]);
    for (let tick = 0; tick < 50; tick++) run.step();
    assert.ok(Math.abs(run.state.birds[0].x - 10) < 1e-9 && Math.abs(run.state.birds[0].y - 3.75) < 1e-9);
  });

  it('takes one target with a bird, obstacles before pigs', () => {
    const { obstacles, pigs, score, outcome } = play(['red'], { pigs: [[4, 5]], obstacles: Array(2).fill([4, 5]) }, 0);
    assert.deepEqual([standing(obstacles), standing(pigs), score, outcome], ['01', '1', 100, 'lost']);
  });

  it('gives 1,000 and a star for each spare bird, but none for a bird in the air', () => {
    const results = [1, 2, 3, 4].map((count) => play(Array(count).fill('red'), { pigs: [[4, 5]] }, 0).run);
    assert.equal(results.map((run) => `${run.score}/${starsOf(run.state)}`).join(), '1000/1,2000/2,3000/3,4000/3');
    const { run } = play(['red', 'red'], { pigs: [[4, 5]] });
    run.step({ launch: 90 });
    while (!run.outcome) run.step({ launch: 0 });
    assert.deepEqual([run.score, starsOf(run.state)], [1000, 1]);
  });

  it('rests, at no cost, while nothing flies', () => {
    const { run } = play(['red', 'red'], { obstacles: [[500, 1]] });
    run.step();
    run.step();
    assert.deepEqual([run.atRest, run.work], [true, 4]);
    run.step({ launch: 45 });
    assert.deepEqual([run.atRest, run.work], [false, 6]);
  });

  it('plays exactly as the classes do', () => {
    const shots = fc.array(fc.tuple(fc.nat(150), fc.integer({ min: -30, max: 180 })), { minLength: 5, maxLength: 5 });
    const agrees = (level, plan) => {
      const run = new Run(rules, 'any', { level });
      const phase = new Phase(level.interval);
      phase.addBirds(...level.birds.map(([kind, x, y]) => new (kind === 'red' ? RedBird : YellowBird)(x, y)));
      phase.addPigs(...level.pigs.map(([x, y]) => new Pig(x, y)));
      phase.addObstacles(...level.obstacles.map(([x, y]) => new Obstacle(x, y)));
      const launches = new Map(plan);
      const picture = ({ birds, pigs, obstacles }) =>
        [...birds, ...pigs, ...obstacles].map((a) => [a.x, a.y, a.active]);
      for (let tick = 0; tick < 800 && !run.outcome; tick++) {
        if (launches.has(tick)) phase.launch(launches.get(tick), tick / 100);
        phase.calculatePoints(tick / 100);
        run.step({ launch: launches.get(tick) });
        assert.equal(phase.status(), { won: 'VICTORY', lost: 'DEFEAT', null: 'ON_GOING' }[run.outcome]);
      }
      assert.deepEqual(picture(run.state), picture(phase));
    };
    fc.assert(fc.property(levels(['red', 'yellow'], ['crate']), shots, agrees), SEEDED);
  });

  it("lets a student's subclass change what a phase does", () => {
    class Ghost extends RedBird {
      speed = 40;
      clash(other, ...rest) {
        if (other instanceof Pig) super.clash(other, ...rest);
      }
    }
    const phase = new Phase();
    phase.addBirds(new Ghost(0, 5));
    phase.addObstacles(new Obstacle(10, 5));
    phase.addPigs(new Pig(20, 4));
    phase.launch(0, 0);
    const characters = (time) => phase.calculatePoints(time).map(({ character }) => character);
    assert.deepEqual([0.25, 0.5, 0.25].map(characters).join(' '), 'R,O,@ r,O,  R,O,@');
  });
});

describe('the new birds and materials', () => {
  it('stone stops every bird, and stays', () => {
    for (const kind of ['red', 'drill', 'bounce']) {
      const { types, obstacles, score } = play([kind], { obstacles: [[4, 5, 'stone']] }, 0);
      assert.deepEqual([types, standing(obstacles), score], ['launch stone lost', '1', 0]);
    }
  });

  it('a bomb breaks what is within three intervals, other bombs too, but no stone or spring', () => {
    const obstacles = [4, 7, 10, 13.01, 8, 9].map((x, i) => [
      x,
      5,
      ['bomb', 'bomb', 'bomb', 'crate', 'stone', 'spring'][i],
    ]);
    const result = play(['red'], { obstacles, pigs: [[10, 8]] }, 0);
    assert.deepEqual([standing(result.obstacles), result.score, result.outcome], ['000111', 1300, 'won']);
  });

  it('a spring throws a bird up at 16 m/s, once', () => {
    const { types, birds } = play(['red'], { obstacles: [[0, 2, 'spring']] }, 90);
    assert.deepEqual([types, birds[0].flight.vy], ['launch spring ground lost', 16]);
  });

  it('a split bird becomes three at the top of its arc, and the queue keeps its order', () => {
    const { events, birds, run } = play(['split', 'red'], {}, 90);
    assert.ok(Math.abs(events[1].y - (5 + 24 ** 2 / 20)) < 0.01);
    assert.deepEqual(birds.map(({ flight }) => flight?.vx).join(), '0,,-5,5');
    run.step({ launch: 0 });
    assert.equal(birds[1].flight.vx, 20);
  });

  it('a drill bird takes three targets', () => {
    const { obstacles } = play(['drill'], { obstacles: [2, 4, 6, 8].map((x) => [x, 5]) }, 0);
    assert.equal(standing(obstacles), '0001');
  });

  it('a bounce bird bounces twice, at three quarters of its downward speed', () => {
    const { types, birds } = play(['bounce'], {}, 0);
    assert.equal(types, 'launch bounce bounce ground lost');
    assert.ok(Math.abs(birds[0].flight.vy - 10 * 0.75 ** 2) < 0.1);
  });

  it('ends every game, with a replay that verifies and a snapshot that resumes', () => {
    const holds = (level, seed) => {
      const bot = createBot(seed);
      const run = new Run(rules, 'any', { level });
      while (run.tick < 150 && !run.outcome) run.step(bot(run));
      const resumed = resumeSnapshot(rules, takeSnapshot(run));
      while (!run.outcome) {
        assert.ok(run.tick < 20_000);
        const input = bot(run);
        run.step(input);
        resumed.step(input);
      }
      assert.equal(JSON.stringify(resumed.state), JSON.stringify(run.state));
      assert.equal(verify(run.replay(), () => rules).score, run.score);
    };
    fc.assert(fc.property(levels(BIRD_KINDS, MATERIALS), fc.nat(), holds), { ...SEEDED, numRuns: 60 });
  });

  it('sets off a chain of 998 bombs', () => {
    const obstacles = Array.from({ length: 998 }, (_, index) => [index + 2, 5, 'bomb']);
    assert.equal(play(['red'], { obstacles, pigs: [[1000, 5]] }, 0).score, 998 * 100 + 1000);
  });
});
