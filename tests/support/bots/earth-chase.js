// Players of <earth-chase>. Browsers load this file too, so it imports nothing.

const RUN_SPEED = 100 / 60;
const JUMP_TICKS = 49;
const PLAN_TICKS = 75;

export const shortWay = (degrees) => 180 - ((((180 - degrees) % 360) + 360) % 360);
const keys = (direction, jump) => ({ left: direction < 0, right: direction > 0, jump });
const chaserKeys = (way) => ({ chaserLeft: way < 0, chaserRight: way > 0 });

function isAhead(from, direction, to, reach) {
  const distance = shortWay(to - from) * direction;
  return distance > 0 && distance < reach;
}

/** Plays a plan out in the head, with the chaser keeping its speed. Gives more for a longer life and a wider gap. */
function imagine({ runner, chaser, trees }, { direction, jumpAt }) {
  let { angle, velocity, airTicks } = runner;
  let gap = 0;
  for (let tick = 0; tick < PLAN_TICKS; tick++) {
    const wanted = direction * RUN_SPEED;
    velocity = airTicks ? Math.max(velocity - 0.3, Math.min(velocity + 0.3, wanted)) : wanted;
    angle += velocity;
    const jump = tick === jumpAt || trees.some((tree) => isAhead(angle, direction, tree.angle, 36));
    if (airTicks || jump) airTicks = (airTicks + 1) % JUMP_TICKS;
    gap = Math.abs(shortWay(chaser.angle + chaser.velocity * tick - angle));
    const low = airTicks < 4 || airTicks > JUMP_TICKS - 5;
    if (low && (gap < 16 || trees.some((tree) => Math.abs(shortWay(tree.angle - angle)) < 12))) return tick * 10;
  }
  return PLAN_TICKS * 10 + Math.min(gap, 40);
}

/** Plays well: it sees the state at once and tries a few plans ahead. In a game for two it steers both. */
export function createBot() {
  let direction = 1;
  return ({ state }) => {
    const { runner, chaser, trees } = state;
    let best = { worth: -1 };
    for (const way of [direction, -direction, 0]) {
      for (const jumpAt of [-1, 16, 8, 0]) {
        const plan = { direction: way, jumpAt };
        const worth = imagine(state, plan);
        if (worth > best.worth + 5) best = { ...plan, worth };
      }
    }
    direction = best.direction || direction;
    const jump = best.jumpAt === 0 || trees.some((tree) => isAhead(runner.angle, best.direction, tree.angle, 37.5));
    return {
      ...keys(best.direction, jump),
      ...(state.players === 2 && chaserKeys(shortWay(runner.angle - chaser.angle))),
    };
  };
}

/** Gives the public state as it was 150 to 350 ms ago, drawn afresh at each call. */
function createLateEyes(seed) {
  let random = [...String(seed)].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 7);
  const history = [];
  return {
    note: ({ runner, chaser }) => history.push({ runner: runner.angle, chaser: chaser.angle }),
    look() {
      random = (Math.imul(random, 1664525) + 1013904223) >>> 0;
      return history[Math.max(0, history.length - 10 - Math.floor((random / 2 ** 32) * 13))];
    },
  };
}

/**
 * Flees the chaser and jumps what is ahead, seeing the state late. In a game for two, another like it steers the chaser.
 *
 * @param style.every The ticks between decisions.
 * @param style.reach It jumps what it sees this many degrees ahead.
 * @param style.behind It also jumps when it sees the chaser this near behind.
 * @param style.alarm It turns only from a chaser that is this near.
 */
export function createLateBot(seed, { every = 3, reach = 58, behind = 0, alarm = 180 } = {}) {
  const eyes = createLateEyes(seed);
  let direction = 1;
  let input = {};
  return ({ state, tick }) => {
    eyes.note(state);
    if (tick % every) return input;
    const { runner, chaser } = eyes.look();
    const way = shortWay(chaser - runner);
    if (Math.abs(way) <= alarm) direction = way > 0 ? -1 : 1;
    const dangers = [chaser, ...state.trees.map((tree) => tree.angle)];
    input = keys(
      direction,
      Math.abs(way) < behind || dangers.some((angle) => isAhead(runner, direction, angle, reach)),
    );
    if (state.players === 2) {
      const seen = eyes.look();
      Object.assign(input, chaserKeys(shortWay(seen.runner - seen.chaser)));
    }
    return input;
  };
}
