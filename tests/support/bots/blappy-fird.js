// A player of <blappy-fird>. It imports nothing, so that any page can load it.

const BIRD = { left: 207, forehead: 240, right: 256, beakTop: 18, height: 42 };
const HOP_VELOCITY = -10.5;
const GRAVITY = 0.6;
const MAX_FALL = 9.5;
const LOWEST_TOP = 440;
const CRUISING_TOP = 290;
const FIELD_WIDTH = 600;
const PILLAR_WIDTH = 100;
const DRIFT_RANGE = 25;
const TUNING = { easy: { gap: 200, speed: 3.75 }, normal: { gap: 170, speed: 4.5 }, hard: { gap: 160, speed: 4.5 } };
/** It keeps the first of these distances from every edge, in px, that leaves a way through. */
const CLEARANCES = [4, 0.01];
/** Long enough for a pillar to cross the field. */
const PLAN_TICKS = 140;

/** Like a person, it would rather not hop again sooner than this. */
const EASY_PACE_TICKS = 12;

const fall = (velocity) => Math.min(velocity + GRAVITY, MAX_FALL);

/** For each tick to come, the highest and the lowest that the bird's top may be, and the floor of the gap ahead. */
function corridorThrough(pillars, { gap, speed }, clearance) {
  const highest = Array(PLAN_TICKS).fill(-Infinity);
  const lowest = Array(PLAN_TICKS).fill(LOWEST_TOP);
  for (const pillar of pillars) {
    let { x, gapTop, drift } = pillar;
    for (let tick = 0; tick < PLAN_TICKS; tick++) {
      if (Math.abs(gapTop - pillar.homeTop) >= DRIFT_RANGE) drift = -drift;
      x -= speed;
      gapTop += drift;
      if (x + PILLAR_WIDTH <= BIRD.left) break;
      if (x >= BIRD.right) continue;
      highest[tick] = gapTop + clearance - (x >= BIRD.forehead ? BIRD.beakTop : 0);
      lowest[tick] = gapTop + gap - BIRD.height - clearance;
    }
  }
  const floor = lowest.with(-1, Math.min(lowest.at(-1), CRUISING_TOP));
  for (let tick = PLAN_TICKS - 2; tick >= 0; tick--) {
    if (floor[tick] === LOWEST_TOP) floor[tick] = floor[tick + 1];
    // Any lower, and hopping on every tick would not reach the gap in time.
    lowest[tick] = Math.min(lowest[tick], lowest[tick + 1] - fall(HOP_VELOCITY));
  }
  return { highest, lowest, floor };
}

/** The bird's top on each tick from `start` until it must hop, or nothing if even a free fall hits a pillar above. */
function glide({ highest, lowest }, start, y, velocity) {
  const tops = [];
  for (let tick = start, clear = true; tick < PLAN_TICKS && y < LOWEST_TOP; tick++) {
    velocity = fall(velocity);
    y += velocity;
    if (y < highest[tick]) return undefined;
    clear &&= y <= lowest[tick];
    if (clear) tops.push(y);
  }
  return tops;
}

/** A way through the corridor, as a step for each tick from `start`. It likes to hop off the floor ahead. */
function findWay(corridor, start, y, velocity, hop, deadEnds) {
  const key = `${start} ${y.toFixed(1)} ${hop}`;
  if (deadEnds.has(key)) return undefined;
  const tops = glide(corridor, start, y, hop ? HOP_VELOCITY : velocity) ?? [];
  const sinking = tops.findIndex((top, index) => top > corridor.floor[start + index]);
  const liked = sinking < 0 ? tops.length : Math.max(sinking, hop ? EASY_PACE_TICKS : 1);
  const lengths = tops.map((_, index) => index + 1).sort((a, b) => Math.abs(a - liked) - Math.abs(b - liked));
  for (const length of lengths) {
    const end = start + length;
    const rest = end === PLAN_TICKS ? [] : findWay(corridor, end, tops[length - 1], 0, true, deadEnds);
    if (rest) return [...tops.slice(0, length).map((top, index) => ({ top, hop: hop && !index })), ...rest];
  }
  deadEnds.add(key);
  return undefined;
}

function plan({ y, velocity }, pillars, tuning) {
  for (const clearance of CLEARANCES) {
    const corridor = corridorThrough(pillars, tuning, clearance);
    const wayWith = (hop) => findWay(corridor, 0, y, velocity, hop, new Set());
    const way = wayWith(false) ?? wayWith(true);
    if (way) return way;
  }
  return [];
}

/** Plans a way through the pillars that are on screen, and plans again when another appears. */
export function createBot() {
  let way = [];
  let expectedTop;
  let lastSeenX = -Infinity;
  return ({ state: { bird, pillars, difficulty } }) => {
    const seen = pillars.filter(({ x }) => x < FIELD_WIDTH);
    const lastX = seen.at(-1)?.x ?? -Infinity;
    if (!way.length || bird.y !== expectedTop || lastX > lastSeenX) {
      way = plan(bird, seen, TUNING[difficulty]);
    }
    const step = way.shift();
    lastSeenX = lastX;
    expectedTop = step?.top;
    return { hop: step?.hop ?? false };
  };
}
