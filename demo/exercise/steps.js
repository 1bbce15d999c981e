// The tests of the exercise, in the order in which to make them pass. Each takes the classes to test.
import assert from 'node:assert/strict';

function assertNear(actual, expected) {
  const near = Array.isArray(actual) && expected.every((value, index) => Math.abs(actual[index] - value) < 0.01);
  assert.ok(near, `Expected about [${expected.join(', ')}], but got ${JSON.stringify(actual)}.`);
}

/** Plays a phase in steps of 10 ms. `shots` holds an angle for some of the steps. */
function play(phase, shots) {
  for (let step = 0; step < 2000 && phase.status() === 'ON_GOING'; step++) {
    if (step in shots) phase.launch(shots[step], step / 100);
    phase.calculatePoints(step / 100);
  }
}

export const steps = [
  {
    title: 'An actor has a place and a status',
    hint: "Give Actor a constructor(x = 0, y = 0) that sets x, y and a status of 'active'.",
    test({ Actor }) {
      const actor = new Actor(1, 2);
      assert.deepEqual([actor.x, actor.y, actor.status], [1, 2, 'active']);
      assert.deepEqual([new Actor().x, new Actor().y], [0, 0]);
    },
  },
  {
    title: 'An actor stays where it is',
    hint: 'Add calculatePosition(time), which returns [x, y] whatever the time.',
    test({ Actor }) {
      assert.deepEqual(new Actor(4, 5).calculatePosition(0), [4, 5]);
      assert.deepEqual(new Actor(0.5, 7).calculatePosition(10), [0.5, 7]);
    },
  },
  {
    title: 'Two actors that are close destroy each other',
    hint: "Add clash(other, time, interval = 1). If neither x nor y differs by more than interval, both are 'destroyed'.",
    test({ Actor }) {
      const after = (x, y, interval) => {
        const [one, other] = [new Actor(5, 5), new Actor(x, y)];
        one.clash(other, 0, interval);
        assert.equal(one.status, other.status);
        return one.status;
      };
      assert.equal(after(6, 4), 'destroyed');
      assert.equal(after(5, 7), 'active');
      assert.equal(after(3, 5), 'active');
      assert.equal(after(3, 7, 2), 'destroyed');
    },
  },
  {
    title: 'A destroyed actor clashes no more',
    hint: 'In clash, do nothing unless both actors are active.',
    test({ Actor }) {
      const [first, second, third] = [new Actor(), new Actor(), new Actor()];
      first.clash(second, 0);
      first.clash(third, 0);
      third.clash(second, 0);
      assert.equal(third.status, 'active');
    },
  },
  {
    title: 'An actor looks different from the time of its clash',
    hint: "Keep the time of the clash in both actors. character(time) is 'A' before it, and '+' from then on.",
    test({ Actor }) {
      const [one, other] = [new Actor(), new Actor()];
      assert.equal(one.character(9), 'A');
      one.clash(other, 2);
      assert.deepEqual([one.character(1.99), one.character(2), other.character(3)], ['A', '+', '+']);
    },
  },
  {
    title: 'Obstacles and pigs are actors with characters of their own',
    hint: "Let both extend Actor, and change only the characters: 'O' then '+', and '@' then a space.",
    test({ Actor, Obstacle, Pig }) {
      const [obstacle, pig] = [new Obstacle(1, 1), new Pig(1, 1)];
      assert.ok(obstacle instanceof Actor && pig instanceof Actor, 'Obstacle and Pig must extend Actor.');
      obstacle.clash(pig, 1);
      assert.deepEqual([obstacle.character(0), obstacle.character(1)], ['O', '+']);
      assert.deepEqual([pig.character(0), pig.character(1)], ['@', ' ']);
    },
  },
  {
    title: 'The ground destroys a bird',
    hint: 'Let Bird extend Actor. groundClash(time) destroys it when y is 0 or less.',
    test({ Actor, Bird }) {
      const birds = [new Bird(1, 0.1), new Bird(1, 0), new Bird(1, -3)];
      assert.ok(birds[0] instanceof Actor, 'Bird must extend Actor.');
      for (const bird of birds) bird.groundClash(0);
      assert.equal(birds.map((bird) => bird.status).join(), 'active,destroyed,destroyed');
    },
  },
  {
    title: 'A bird knows whether it was launched',
    hint: 'Add launch(degrees, time), which keeps both numbers, and launched(). Mind that the time may be 0.',
    test({ Bird }) {
      const bird = new Bird(1, 1);
      assert.equal(bird.launched(), false);
      bird.launch(0, 0);
      assert.equal(bird.launched(), true);
    },
  },
  {
    title: 'There are red birds and yellow birds',
    hint: "Let both extend Bird. Their characters are 'R' then 'r', and 'Y' then 'y'.",
    test({ Bird, RedBird, YellowBird }) {
      const [red, yellow] = [new RedBird(1, 1), new YellowBird(1, 1)];
      assert.ok(red instanceof Bird && yellow instanceof Bird, 'RedBird and YellowBird must extend Bird.');
      red.clash(yellow, 1);
      assert.equal(red.character(0) + red.character(1) + yellow.character(0) + yellow.character(1), 'RrYy');
    },
  },
  {
    title: 'A launched bird flies on a parabola',
    hint:
      'Override calculatePosition in Bird, and let it set x and y too. After t seconds in the air, ' +
      'x = x0 + v * cos(angle) * t and y = y0 + v * sin(angle) * t - 10 * t * t / 2. ' +
      'v is 20 for red and 30 for yellow. Math.cos and Math.sin take radians.',
    test({ RedBird, YellowBird }) {
      const [red, yellow] = [new RedBird(3, 3), new YellowBird(3, 3)];
      red.launch(30, 2);
      yellow.launch(90, 0);
      assertNear(red.calculatePosition(3), [20.32, 8]);
      assertNear(red.calculatePosition(4), [37.64, 3]);
      assertNear([red.x, red.y], [37.64, 3]);
      assertNear(yellow.calculatePosition(3), [3, 48]);
    },
  },
  {
    title: 'A bird waits for its launch, and stops where it clashed',
    hint: 'Before the launch time the bird is at its start. Once it is destroyed it moves no further.',
    test({ Pig, RedBird }) {
      const bird = new RedBird(3, 3);
      assertNear(bird.calculatePosition(1), [3, 3]);
      bird.launch(30, 2);
      assertNear(bird.calculatePosition(1), [3, 3]);
      bird.calculatePosition(3);
      bird.clash(new Pig(20, 8), 3);
      assertNear(bird.calculatePosition(4), [20.32, 8]);
    },
  },
  {
    title: 'A phase knows who has won',
    hint:
      'Add addObstacles, addPigs and addBirds, which take any number of actors. ' +
      "status() is 'VICTORY' with no active pig, 'DEFEAT' with a pig but no active bird, and else 'ON_GOING'.",
    test({ Obstacle, Phase, Pig, RedBird }) {
      const phase = new Phase();
      const pigs = [new Pig(9, 1), new Pig(9, 1)];
      phase.addObstacles(new Obstacle(5, 1));
      assert.equal(phase.status(), 'VICTORY');
      phase.addPigs(...pigs);
      assert.equal(phase.status(), 'DEFEAT');
      phase.addBirds(new RedBird(1, 1));
      assert.equal(phase.status(), 'ON_GOING');
      pigs[0].clash(pigs[1], 0);
      assert.equal(phase.status(), 'VICTORY');
    },
  },
  {
    title: 'A phase launches its birds in order',
    hint: 'launch(degrees, time) sends the first bird that is not yet launched. With none left, it does nothing.',
    test({ Phase, RedBird, YellowBird }) {
      const phase = new Phase();
      const [first, second] = [new RedBird(1, 1), new YellowBird(1, 1)];
      phase.addBirds(first, second);
      phase.launch(90, 0);
      assert.deepEqual([first.launched(), second.launched()], [true, false]);
      phase.launch(90, 1);
      phase.launch(0, 1);
      assertNear(second.calculatePosition(2), [1, 26]);
    },
  },
  {
    title: 'A phase gives a point for each actor',
    hint: 'calculatePoints(time) returns a Point for each bird, obstacle and pig, where it is at that time.',
    test({ Obstacle, Phase, Pig, RedBird }) {
      const phase = new Phase();
      phase.addBirds(new RedBird(1, 9));
      phase.addObstacles(new Obstacle(40, 2));
      phase.addPigs(new Pig(50, 1));
      phase.launch(0, 0);
      const points = phase.calculatePoints(1).map(({ x, y, character }) => `${character} ${x} ${y}`);
      assert.deepEqual(points.sort(), ['@ 50 1', 'O 40 2', 'R 21 4']);
    },
  },
  {
    title: 'A bird meets obstacles, then pigs, then the ground',
    hint: "In calculatePoints, test each bird in that order. Use the phase's interval: constructor(interval = 1).",
    test({ Obstacle, Phase, Pig, RedBird }) {
      const phase = new Phase(3);
      const [obstacle, pig, last] = [new Obstacle(3, 0), new Pig(1, 0), new RedBird(9, 0)];
      phase.addPigs(pig);
      phase.addObstacles(obstacle);
      phase.addBirds(new RedBird(0, 0), last);
      phase.calculatePoints(0);
      assert.deepEqual([obstacle.status, pig.status, last.status], ['destroyed', 'active', 'destroyed']);
    },
  },
  {
    title: 'A whole game can be won, and lost',
    hint: 'Nothing new is needed here. If this fails, print the points of each step and follow a bird.',
    test({ Obstacle, Phase, Pig, RedBird, YellowBird }) {
      const result = (shots) => {
        const phase = new Phase();
        phase.addBirds(new RedBird(3, 3), new YellowBird(3, 3), new YellowBird(3, 3));
        phase.addPigs(new Pig(78, 1), new Pig(70, 1));
        phase.addObstacles(new Obstacle(31, 10));
        play(phase, shots);
        return phase.status();
      };
      assert.equal(result({ 100: 45, 300: 63, 400: 23 }), 'VICTORY');
      assert.equal(result({ 100: 45, 300: 10, 400: 23 }), 'DEFEAT');
    },
  },
];
