// An upper bound on the replay of any run of a level, for whoever must promise to verify them all. It plays no tick,
// so it is quick and the same on every machine. It is no part of the game's script.
import { REPLAY_LIMITS } from '../../../engine/replay.js';
import { fallCostOf, sum } from './fall-cost.js';
import { BOUNCE_KEEPS, createState, SPRING_SPEED, TICKS_PER_SECOND } from './index.js';
import type { BirdState, PythonBirdsState } from './index.js';
import { BIRDS } from './kinds.js';
import { shareCode, type Level } from './level.js';
import { GRAVITY } from './model.js';

/** The most that a replay spends on its other fields, on a launch after any wait, and on a tick of launches in a row. */
const CHARACTERS = { fields: 1000, launch: 12, tick: 6 };
const UNITS = { work: 'units of work', ticks: 'ticks', characters: 'characters of replay' };
/** A bird is seen to be down only at the next tick, by which time it has gained up to this much speed. */
const LATE_SPEED = GRAVITY / TICKS_PER_SECOND;

/** No run passes any of these, as long as it plays no tick at rest without a launch. The element never does. */
export interface Cost extends Record<keyof typeof REPLAY_LIMITS, number> {
  /** The main cause, and what to change. */
  advice: string;
}

interface FlightCost extends Omit<Cost, 'characters'> {
  /** The ticks of the longest single flight. */
  longest: number;
}

/** The limit that a level's runs might pass. */
export interface Overload {
  unit: string;
  amount: number;
  limit: number;
  advice: string;
  /** True if only the lower limit on work is in the way. */
  fitsAReplay: boolean;
}

const landingSpeed = (y: number, speed: number): number => Math.sqrt(speed * speed + 2 * GRAVITY * Math.max(0, y));

/** The ticks until a bird that is thrown straight up is back on the ground, with the first and the last. */
function ticksAloft(y: number, speed: number): number {
  return 2 + Math.ceil((TICKS_PER_SECOND * (speed + landingSpeed(y, speed))) / GRAVITY);
}

/** The longest flight meets every spring, at the heights in `springs`, and bounces at the greatest speed there is. */
function flightTicks({ kind, y, tricks }: BirdState, springs: number[]): number {
  const { speed } = BIRDS[kind];
  const fastest = Math.max(landingSpeed(y, speed), landingSpeed(Math.max(...springs), SPRING_SPEED));
  const bounces = kind === 'bounce' ? tricks * ticksAloft(0, BOUNCE_KEEPS * (fastest + LATE_SPEED)) : 0;
  return ticksAloft(y, speed) + sum(springs.map((height) => ticksAloft(height, SPRING_SPEED))) + bounces;
}

function flightCostOf({ birds, obstacles, pigs, interval }: PythonBirdsState): FlightCost {
  const targets = obstacles.length + pigs.length;
  const springs = obstacles.filter(({ kind }) => kind === 'spring').map(({ y }) => y + interval);
  const bombs = obstacles.filter(({ kind }) => kind === 'bomb').length;
  const flights = birds.map((bird) => flightTicks(bird, springs));
  const birdTicks = sum(flights.map((ticks, index) => (birds[index].kind === 'split' ? 3 : 1) * ticks));
  const ticks = sum(flights);
  const isSprings = ticks > 2 * sum(birds.map((bird) => flightTicks(bird, [])));
  return {
    ticks,
    longest: Math.max(...flights),
    // Every target is tested against each bird at the first tick, each bird in flight, and each bomb that goes off.
    work: targets * (birds.length + birdTicks + bombs),
    advice: isSprings
      ? 'Its springs can keep a bird in the air for very long. Use fewer springs or fewer birds.'
      : 'Every bird in flight is tested against every piece. Use fewer birds or fewer pieces.',
  };
}

export function costOf(level: Level): Cost {
  const state = createState(level);
  const flights = flightCostOf(state);
  const falls = fallCostOf(state);
  const [overlap] = falls.overlaps.pieces;
  const fallAdvice =
    3 * falls.overlaps.ticks > falls.ticks
      ? `Pieces that overlap, as at x = ${overlap.x}, y = ${overlap.y}, fall one at a time. Move them apart.`
      : 'Its pieces can keep falling for very long. Use fewer pieces, above all pigs and bombs, or lower them.';
  // Once the last bird or the last pig has gone, a press launches nothing, but is still recorded.
  const presses = CHARACTERS.launch * level.birds.length + CHARACTERS.tick * (flights.longest + falls.ticks);
  return {
    work: flights.work + falls.work,
    ticks: 1 + flights.ticks + falls.ticks,
    characters: CHARACTERS.fields + shareCode(level).length + presses,
    advice: falls.work > flights.work ? fallAdvice : flights.advice,
  };
}

/** Gives nothing if every run of the level keeps to the limits of a replay, and to `maxWork`. */
export function overloadOf(level: Level, maxWork: number): Overload | undefined {
  const cost = costOf(level);
  const names = Object.keys(UNITS) as (keyof typeof UNITS)[];
  const limits = { ...REPLAY_LIMITS, work: Math.min(maxWork, REPLAY_LIMITS.work) };
  const passed = names.find((name) => cost[name] > limits[name]);
  if (!passed) return undefined;
  const fitsAReplay = names.every((name) => cost[name] <= REPLAY_LIMITS[name]);
  return { unit: UNITS[passed], amount: cost[passed], limit: limits[passed], advice: cost.advice, fitsAReplay };
}
