import { clamp, lerp, overlaps, type Box, type Point } from '../../../engine/geometry.js';
import { createRandom, drawBetween, type Random } from '../../../engine/random.js';
import type { BaseState, Difficulty, GameEvent, Rules } from '../../../engine/rules.js';
import { baseSettings } from '../../../engine/settings.js';
import { revision1 } from './frozen/revision-1.js';
import type { Revision, Tuning } from './revision.js';

// Lengths are in px, with y down. Speeds are in px a tick.
export const FIELD = { width: 800, height: 480 };
export const GROUND_Y = 414;
export const TICK_MS = 1000 / 60;
export const TICKS_PER_POINT = 6;
const MILESTONE_POINTS = 100;

export const RUNNER = { left: 68, size: 64, duckHeight: 48, poses: 9, posesPerTick: 0.3 };
/** Hitboxes are measured from the top left of their owner, and lie inside its art. */
export const HEAD: Box = { left: 20, right: 50, top: 4, bottom: 34 };
export const LEGS: Box = { left: 24, right: 40, top: 34, bottom: 60 };
const JUMP_VELOCITY = -15;
const GRAVITY = 1;
const DIVE_VELOCITY = 10;
/** A jump pressed this many ticks before landing still counts. */
const JUMP_BUFFER_TICKS = 6;

export type EnemyKind = 'snail' | 'fly';
export const ENEMIES: Record<EnemyKind, { y: number; width: number; height: number; hitbox: Box }> = {
  snail: { y: 383, width: 54, height: 27, hitbox: { left: 6, right: 45, top: 5, bottom: 27 } },
  fly: { y: 330, width: 63, height: 30, hitbox: { left: 8, right: 52, top: 11, bottom: 28 } },
};
/** Each wave has one fly, at a random place among its snails. */
const WAVE_SIZE = 4;
/** An enemy is reported this long before it arrives: the time to hear a cue and act on it. */
const WARNING_TICKS = 26;

/** The game grows harder from the first score to the second. */
export const RAMP = { from: 300, to: 2100 };

const NEWEST: Revision = {
  revision: 2,
  tuning: {
    easy: { speed: [5, 10], spacing: [62, 58], scatter: [56, 24] },
    normal: { speed: [5, 10], spacing: [42, 38], scatter: [36, 16] },
    hard: { speed: [7, 13], spacing: [38, 38], scatter: [20, 6] },
  },
  firstEnemyTick: ({ spacing, scatter }, random) => spacing[0] + drawBetween(random, 0, scatter[0]),
};

export interface Player {
  /** The top, which is lower while ducking. */
  y: number;
  /** The height of the feet above the ground, now and a tick ago. */
  lift: number;
  lastLift: number;
  velocity: number;
  ducking: boolean;
  diving: boolean;
  /** For how many more ticks a press of jump is remembered. */
  jumpBuffer: number;
  jumpHeld: boolean;
  duckHeld: boolean;
}

export interface Enemy {
  kind: EnemyKind;
  x: number;
  stage: 'far' | 'near' | 'passed';
}

export interface TheRunnerState extends BaseState {
  difficulty: Difficulty;
  random: Random;
  ticks: number;
  speed: number;
  distance: number;
  player: Player;
  enemies: Enemy[];
  /** The enemies of this wave that are still to come. */
  wave: EnemyKind[];
  nextEnemyTick: number;
  /** Where an enemy touched the runner. */
  hit: Point | null;
}

/** How far up the ramp the run is, from 0 to 1. */
function rampShare({ ticks }: TheRunnerState): number {
  return clamp((ticks / TICKS_PER_POINT - RAMP.from) / (RAMP.to - RAMP.from), 0, 1);
}

function advance(state: TheRunnerState, { speed }: Tuning, events: GameEvent[]): void {
  state.ticks++;
  state.score = Math.floor(state.ticks / TICKS_PER_POINT);
  state.speed = lerp(...speed, rampShare(state));
  state.distance += state.speed;
  if (state.ticks % (MILESTONE_POINTS * TICKS_PER_POINT) === 0) events.push({ type: 'milestone' });
}

/** With both keys down, the one pressed last wins. */
function steer(player: Player, jump: boolean, duck: boolean, events: GameEvent[]): void {
  if (jump && !player.jumpHeld) player.jumpBuffer = JUMP_BUFFER_TICKS + 1;
  else if (player.jumpBuffer) player.jumpBuffer--;

  if (!player.lift && (player.jumpBuffer || (jump && !duck))) {
    player.velocity = JUMP_VELOCITY;
    player.jumpBuffer = 0;
    events.push({ type: 'jump' });
  } else if (player.lift && duck && !player.duckHeld && !player.diving) {
    player.velocity = Math.max(player.velocity, DIVE_VELOCITY);
    player.diving = true;
    player.jumpBuffer = 0;
    events.push({ type: 'dive' });
  }
  player.jumpHeld = jump;
  player.duckHeld = duck;
}

function movePlayer(player: Player, events: GameEvent[]): void {
  player.lastLift = player.lift;
  player.velocity += GRAVITY;
  player.lift = Math.max(0, player.lift - player.velocity);
  if (!player.lift) {
    if (player.lastLift) events.push({ type: 'land' });
    player.velocity = 0;
    player.diving = false;
  }
  const ducking = player.duckHeld && !player.lift;
  if (ducking && !player.ducking) events.push({ type: 'duck' });
  player.ducking = ducking;
  player.y = GROUND_Y - player.lift - (ducking ? RUNNER.duckHeight : RUNNER.size);
}

function addEnemy(state: TheRunnerState, { spacing, scatter }: Tuning): void {
  const { random, wave } = state;
  if (!wave.length) {
    const flyPlace = drawBetween(random, 1, WAVE_SIZE);
    for (let place = 1; place <= WAVE_SIZE; place++) wave.push(place === flyPlace ? 'fly' : 'snail');
  }
  state.enemies.push({ kind: wave.pop()!, x: FIELD.width, stage: 'far' });

  const share = rampShare(state);
  const added = drawBetween(random, 0, Math.floor(lerp(...scatter, share)));
  state.nextEnemyTick += Math.round(lerp(...spacing, share)) + added;
}

function moveEnemies(state: TheRunnerState, events: GameEvent[]): void {
  const { enemies, speed } = state;
  for (const enemy of enemies) {
    const { hitbox, y } = ENEMIES[enemy.kind];
    enemy.x -= speed;
    if (enemy.stage === 'far' && enemy.x + hitbox.left - WARNING_TICKS * speed <= RUNNER.left + HEAD.right) {
      enemy.stage = 'near';
      events.push({ type: enemy.kind });
    } else if (enemy.stage === 'near' && enemy.x + hitbox.right <= RUNNER.left + HEAD.left) {
      enemy.stage = 'passed';
      events.push({ type: 'pass', x: enemy.x, y });
    }
  }
  if (enemies.length && enemies[0].x + ENEMIES[enemies[0].kind].width < 0) enemies.shift();
}

function place({ left, right, top, bottom }: Box, x: number, y: number): Box {
  return { left: left + x, right: right + x, top: top + y, bottom: bottom + y };
}

/** The middle of where the enemy overlaps the runner, if it does. */
function findHit(player: Player, { kind, x }: Enemy): Point | null {
  const { hitbox, y } = ENEMIES[kind];
  const enemy = place(hitbox, x, y);
  const part = [HEAD, LEGS].map((box) => place(box, RUNNER.left, player.y)).find((box) => overlaps(box, enemy));
  if (!part) return null;
  return {
    x: (Math.max(part.left, enemy.left) + Math.min(part.right, enemy.right)) / 2,
    y: (Math.max(part.top, enemy.top) + Math.min(part.bottom, enemy.bottom)) / 2,
  };
}

function judge(state: TheRunnerState, events: GameEvent[]): void {
  for (const enemy of state.enemies) {
    if (enemy.x < RUNNER.left + RUNNER.size) state.hit ??= findHit(state.player, enemy);
  }
  if (state.hit) {
    state.outcome = 'lost';
    events.push({ type: 'crash', ...state.hit });
  }
}

const rulesOf = ({ revision, tuning, firstEnemyTick }: Revision): Rules<TheRunnerState> => ({
  game: 'the-runner',
  revision,
  tickMs: TICK_MS,
  settings: baseSettings,
  actions: { jump: 'hold', duck: 'hold' },

  create({ difficulty }, seed) {
    const random = createRandom(seed);
    return {
      score: 0,
      outcome: null,
      difficulty,
      random,
      ticks: 0,
      speed: tuning[difficulty].speed[0],
      distance: 0,
      player: {
        y: GROUND_Y - RUNNER.size,
        lift: 0,
        lastLift: 0,
        velocity: 0,
        ducking: false,
        diving: false,
        jumpBuffer: 0,
        jumpHeld: false,
        duckHeld: false,
      },
      enemies: [],
      wave: [],
      nextEnemyTick: firstEnemyTick(tuning[difficulty], random),
      hit: null,
    };
  },

  step(state, input, events) {
    advance(state, tuning[state.difficulty], events);
    steer(state.player, input.jump === true, input.duck === true, events);
    movePlayer(state.player, events);
    moveEnemies(state, events);
    if (state.ticks >= state.nextEnemyTick) addEnemy(state, tuning[state.difficulty]);
    judge(state, events);
  },
});

export const theRunnerRules: Rules<TheRunnerState> = { ...rulesOf(NEWEST), earlier: [rulesOf(revision1)] };
