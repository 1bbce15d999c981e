import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Run } from '../../../../src/engine/run.ts';
import { pythonBirdsRules } from '../../../../src/games/python-birds/rules/index.ts';
import {
  Actor,
  Bird,
  Obstacle,
  Phase,
  Pig,
  RedBird,
  YellowBird,
} from '../../../../src/games/python-birds/rules/classes.ts';
import { reference } from '../../../support/reference.js';

const KINDS = { red: RedBird, yellow: YellowBird };
const STATUS = { won: 'VICTORY', lost: 'DEFEAT', null: 'ON_GOING' };

function assertAt({ x, y }, expected, scale = 1, tolerance = 1e-9) {
  const near = Math.abs(x * scale - expected.x) <= tolerance && Math.abs(y * scale - expected.y) <= tolerance;
  assert.ok(near, `(${x * scale}, ${y * scale}) is not (${expected.x}, ${expected.y})`);
}

function pointAt(actor, time) {
  const [x, y] = actor.calculatePosition(time);
  return { x, y };
}

/** A recorded phase as a level, in metres. */
function levelOf({ scale, clashInterval, birds, pigs, obstacles }) {
  const place = ([x, y]) => [x / scale, y / scale];
  return {
    interval: clashInterval / scale,
    birds: birds.map(([kind, ...at]) => [kind, ...place(at)]),
    pigs: pigs.map(place),
    obstacles: obstacles.map(place),
  };
}

// Two ways to play a level, behind one face.
function withClasses({ interval, birds, pigs, obstacles }) {
  const phase = new Phase(interval);
  phase.addBirds(...birds.map(([kind, x, y]) => new KINDS[kind](x, y)));
  phase.addPigs(...pigs.map((at) => new Pig(...at)));
  phase.addObstacles(...obstacles.map((at) => new Obstacle(...at)));
  const step = (tick, angles) => {
    for (const angle of angles) phase.launch(angle, tick / 100);
    phase.calculatePoints(tick / 100);
    return phase.status();
  };
  return { actors: phase, step };
}

function withRun(level) {
  const run = new Run(pythonBirdsRules, 'any', { level });
  const step = (_, [launch]) => {
    run.step({ launch });
    return STATUS[run.outcome];
  };
  return { actors: run.state, step };
}

const tickOf = ([, time]) => Math.round(time * 100);

function compare({ actors, step }, recorded, scale) {
  const destroyedAt = new Map();
  for (let tick = 0; tick <= recorded.endTick; tick++) {
    const angles = recorded.shots.filter((shot) => tickOf(shot) === tick).map(([angle]) => angle);
    assert.equal(step(tick, angles), tick === recorded.endTick ? recorded.status : 'ON_GOING');
    for (const actor of [...actors.birds, ...actors.pigs, ...actors.obstacles]) {
      if (!actor.active && !destroyedAt.has(actor)) destroyedAt.set(actor, tick);
    }
  }
  const ticks = (list) => list.map((actor) => destroyedAt.get(actor) ?? null);
  assert.deepEqual(ticks(actors.pigs), recorded.pigsDestroyedTick);
  assert.deepEqual(ticks(actors.obstacles), recorded.obstaclesDestroyedTick);
  recorded.birds.forEach((bird, index) => {
    assert.equal(ticks(actors.birds)[index], bird.destroyedTick);
    assert.equal(!!actors.birds[index].flight, bird.launched);
    assertAt(actors.birds[index], bird, scale);
  });
}

describe('Python Birds against the original', () => {
  const flights = reference('python-birds-flights');
  const phases = reference('python-birds-phases');
  const suite = reference('python-birds-suite');

  it('agrees on every flight within 1e-9', { skip: flights.skip }, () => {
    assert.equal(flights.data.trajectories.length, 36);
    for (const { bird: kind, scale, start, angle, launchTime, samples, ground } of flights.data.trajectories) {
      const [sampled, stepped] = [0, 1].map(() => new KINDS[kind](start[0] / scale, start[1] / scale));
      sampled.launch(angle, launchTime);
      for (const [time, x, y] of samples) assertAt(pointAt(sampled, time), { x, y }, scale);
      stepped.launch(angle, launchTime);
      let tick = -1;
      while (stepped.status === 'active') {
        stepped.calculatePosition(++tick / 100);
        stepped.groundClash(tick / 100);
      }
      assert.equal(tick, ground.tick);
      assertAt(stepped, ground, scale);
    }
  });

  it('agrees on every run, through the classes and through the rules', { skip: phases.skip }, (t) => {
    const played = { classes: 0, rules: 0 };
    for (const phase of phases.data.phases) {
      for (const recorded of phase.runs) {
        compare(withClasses(levelOf(phase)), recorded, phase.scale);
        played.classes++;
        // A run takes one launch a tick.
        if (new Set(recorded.shots.map(tickOf)).size < recorded.shots.length) continue;
        compare(withRun(levelOf(phase)), recorded, phase.scale);
        played.rules++;
      }
    }
    assert.ok(played.rules > 40);
    t.diagnostic(JSON.stringify(played));
  });

  it("agrees on the suite's actors and clashes", { skip: suite.skip }, () => {
    const { defaultActor, stillActor, speeds, destroyedByGround, clashes } = suite.data;
    const { x, y, status } = new Actor();
    assert.deepEqual({ x, y, active: status === 'active' }, defaultActor);
    for (const { start, time, position } of stillActor) {
      assert.deepEqual(new Actor(...start).calculatePosition(time), position);
    }
    assert.deepEqual({ red: new RedBird().speed, yellow: new YellowBird().speed }, speeds);
    for (const place of destroyedByGround) {
      const bird = new Bird(...place);
      bird.groundClash(0);
      assert.equal(bird.status, 'destroyed');
    }
    for (const { a, aActive, b, bActive, interval, clash } of clashes) {
      const [one, other] = [new Actor(...a), new Actor(...b)];
      if (!aActive) one.status = 'destroyed';
      if (!bActive) other.status = 'destroyed';
      one.clash(other, 0, interval);
      assert.deepEqual([one.active, other.active], [aActive && !clash, bActive && !clash]);
    }
  });

  it("agrees on the suite's flights", { skip: suite.skip }, () => {
    for (const { bird: kind, start, angle, launchTime, samples } of suite.data.flights) {
      const bird = new KINDS[kind](...start);
      bird.launch(angle, launchTime);
      // The samples are rounded to whole numbers.
      for (const [time, x, y] of samples) assertAt(pointAt(bird, time), { x, y }, 1, 0.5 + 1e-9);
      assert.equal(bird.status, 'active');
      bird.groundClash(samples.at(-1)[0]);
      assert.equal(bird.status, 'destroyed');
    }
  });

  it("agrees on the suite's phases", { skip: suite.skip }, () => {
    const { statusByActiveCount, launchOrder, unlaunchedBirdClashes, exampleGame } = suite.data;
    for (const { pigs, birds, obstacles, status } of statusByActiveCount) {
      const some = (Kind, active) => [0, 1, 2].map((index) => Object.assign(new Kind(), { active: index < active }));
      const phase = new Phase();
      phase.addPigs(...some(Pig, pigs));
      phase.addBirds(...some(RedBird, birds));
      phase.addObstacles(...some(Obstacle, obstacles));
      assert.equal(phase.status(), status);
    }

    const ordered = new Phase();
    ordered.addBirds(...launchOrder.birds.map((kind) => new KINDS[kind]()));
    for (const shot of launchOrder.shots) ordered.launch(...shot);
    launchOrder.stored.forEach((shot, index) => {
      const alone = new KINDS[launchOrder.birds[index]]();
      alone.launch(...shot);
      assert.deepEqual(ordered.birds[index].flight, alone.flight);
    });

    for (const { bird, pig, interval } of unlaunchedBirdClashes) {
      for (const player of [withClasses, withRun]) {
        const { actors, step } = player({ interval, birds: [['red', ...bird]], pigs: [pig], obstacles: [] });
        step(0, []);
        assert.deepEqual([actors.birds[0].active, actors.pigs[0].active], [false, false]);
      }
    }

    const { step } = withClasses(levelOf(exampleGame));
    const anglesAt = (tick) => exampleGame.shots.filter((shot) => tickOf(shot) === tick).map(([angle]) => angle);
    const statuses = Array.from({ length: 1000 }, (_, tick) => step(tick, anglesAt(tick)));
    assert.equal(statuses.at(-1), exampleGame.finalStatus);
  });
});
