import { clamp } from '../../../engine/geometry.js';
import { createRandom, draw, drawBetween } from '../../../engine/random.js';
import type { BaseSettings, GameEvent, Input, Rules } from '../../../engine/rules.js';
import { baseSettings, numberIn, wholeNumberIn } from '../../../engine/settings.js';
import { drawRest, moveChaser } from './chaser.js';
import { revision1 } from './frozen/revision-1.js';
import { revision2 } from './frozen/revision-2.js';
import { repelChaser, stopAtTree } from './shield.js';
import { createWits } from './wits.js';
import {
  JUMP_TICKS,
  jumpHeight,
  RUN_SPEED,
  shortWay,
  TICKS_PER_SECOND,
  touches,
  type EarthChaseState,
  type Revision,
  type Runner,
} from './world.js';

const NEWEST: Revision = {
  revision: 3,
  tuning: {
    easy: { keenTicks: 1320, restTicks: 720 },
    normal: { keenTicks: 720, restTicks: 330 },
    hard: { keenTicks: 300, restTicks: 200 },
  },
  createWits,
  shieldTicks: 5 * TICKS_PER_SECOND,
};

const TREE_ANGLES = [90, -45, -135];
/** As multiples of the runner's speed. */
const CHASER_SPEED = { computer: 0.95, player: 2 };
const TICKS_PER_POINT = TICKS_PER_SECOND / 10;
const JUMP_BUFFER_TICKS = 7;
/** The most that the runner's velocity changes in a tick of a jump. On the ground it changes at once. */
const AIR_GRIP = 0.3;

/** Multiples of the running speed. A jump's length changes little, so that the trees can always be cleared. */
const POWER_SPEED = { fast: { ground: 1.4, air: 1.1 }, slow: { ground: 0.6, air: 1 } };
export const POWER_TICKS = 3 * TICKS_PER_SECOND;
/** A power-up can be taken between these ages, in ticks. Until then it is growing, in plain sight. */
export const POWER_UP_AGE = { ripe: 50, gone: 420 };
/** From one power-up to the next, in ticks. */
const POWER_UP_WAIT = { min: 480, max: 720 };
/** Power-ups appear in the middle of the two wide clearings, where the runner is free to jump or not. */
const CLEARINGS = [22.5, 157.5];
/** The good one takes a jump to reach, and the bad one a jump to avoid. */
const POWER_UP_HEIGHT = { fast: 52, slow: 0 };

export interface EarthChaseSettings extends BaseSettings {
  players: number;
  chaserSpeed: number | null;
}

/** 1 for clockwise, -1 for the other way, 0 for both keys or neither. */
function steering(left: Input[string], right: Input[string]): number {
  return (right ? 1 : 0) - (left ? 1 : 0);
}

function run(runner: Runner, direction: number): void {
  if (runner.power && --runner.powerTicks === 0) runner.power = null;
  runner.facing = direction || runner.facing;
  const boost = runner.power ? POWER_SPEED[runner.power][runner.airTicks ? 'air' : 'ground'] : 1;
  const wanted = direction * RUN_SPEED * boost;
  runner.velocity = runner.airTicks ? clamp(wanted, runner.velocity - AIR_GRIP, runner.velocity + AIR_GRIP) : wanted;
  runner.angle = shortWay(runner.angle + runner.velocity);
}

function jump(runner: Runner, held: boolean, events: GameEvent[]): void {
  runner.jumpWish = held && !runner.jumpHeld ? JUMP_BUFFER_TICKS : Math.max(0, runner.jumpWish - 1);
  runner.jumpHeld = held;
  if (!runner.airTicks) {
    if (!held && !runner.jumpWish) return;
    runner.jumpWish = 0;
    events.push({ type: 'jump' });
  }
  runner.airTicks = (runner.airTicks + 1) % JUMP_TICKS;
  runner.height = jumpHeight(runner.airTicks);
  if (!runner.airTicks) events.push({ type: 'land' });
}

function growPowerUp(state: EarthChaseState, events: GameEvent[]): void {
  const { random } = state;
  const kind = draw(random) < 0.5 ? 'fast' : 'slow';
  const angle = CLEARINGS[drawBetween(random, 0, CLEARINGS.length - 1)];
  state.powerUps.push({ kind, angle, height: POWER_UP_HEIGHT[kind], age: 0 });
  state.powerUpDue += drawBetween(random, POWER_UP_WAIT.min, POWER_UP_WAIT.max);
  events.push({ type: 'power-up' });
}

function tendPowerUps(state: EarthChaseState, events: GameEvent[]): void {
  const { runner, powerUps } = state;
  if (state.ticks === state.powerUpDue) growPowerUp(state, events);
  const [powerUp] = powerUps;
  if (!powerUp) return;
  const taken = ++powerUp.age >= POWER_UP_AGE.ripe && touches(runner, powerUp.angle, powerUp.height);
  if (taken) {
    runner.power = powerUp.kind;
    runner.powerTicks = POWER_TICKS;
    events.push({ type: powerUp.kind });
  }
  if (taken || powerUp.age === POWER_UP_AGE.gone) powerUps.pop();
}

function judge(state: EarthChaseState, events: GameEvent[]): void {
  const { runner, chaser, trees } = state;
  const hit = [chaser, ...trees].find(({ angle }) => touches(runner, angle));
  if (hit) {
    state.outcome = 'lost';
    state.caught = hit === chaser;
    events.push({ type: state.caught ? 'caught' : 'crash' });
  }
}

const rulesOf = ({
  revision,
  tuning,
  createWits,
  shieldTicks,
}: Revision): Rules<EarthChaseState, EarthChaseSettings> => ({
  game: 'earth-chase',
  revision,
  tickMs: 1000 / TICKS_PER_SECOND,
  settings: { ...baseSettings, players: wholeNumberIn(1, 2, 1), chaserSpeed: numberIn(0, 5, null) },
  actions: { left: 'hold', right: 'hold', jump: 'hold', chaserLeft: 'hold', chaserRight: 'hold' },

  create({ difficulty, players, chaserSpeed }, seed) {
    const random = createRandom(seed);
    return {
      score: 0,
      outcome: null,
      difficulty,
      players,
      random,
      ticks: 0,
      caught: false,
      runner: {
        angle: 0,
        height: 0,
        velocity: 0,
        airTicks: 0,
        jumpWish: 0,
        jumpHeld: false,
        facing: 1,
        power: null,
        powerTicks: 0,
      },
      chaser: {
        angle: 180,
        velocity: 0,
        facing: 1,
        speed: chaserSpeed ?? (players === 1 ? CHASER_SPEED.computer : CHASER_SPEED.player),
        keenness: 0,
        mood: 'chase',
        moodTicks: 0,
        restTicks: drawRest(random, tuning[difficulty]),
        feinting: false,
        ...(players === 1 && createWits && { wits: createWits() }),
      },
      trees: TREE_ANGLES.map((angle) => ({ angle })),
      powerUps: [],
      powerUpDue: drawBetween(random, POWER_UP_WAIT.min / 2, POWER_UP_WAIT.max / 2),
      ...(shieldTicks && { shieldTicks }),
    };
  },

  step(state, input, events) {
    state.score = Math.floor(++state.ticks / TICKS_PER_POINT);
    const shielded = state.ticks <= (state.shieldTicks ?? 0);
    run(state.runner, steering(input.left, input.right));
    jump(state.runner, input.jump === true, events);
    if (shielded) stopAtTree(state, events);
    moveChaser(state, tuning[state.difficulty], steering(input.chaserLeft, input.chaserRight), events);
    tendPowerUps(state, events);
    if (shielded) repelChaser(state, events);
    else judge(state, events);
    if (state.ticks === state.shieldTicks) events.push({ type: 'shield-gone' });
  },
});

export const earthChaseRules: Rules<EarthChaseState, EarthChaseSettings> = {
  ...rulesOf(NEWEST),
  earlier: [revision1, revision2].map(rulesOf),
};
