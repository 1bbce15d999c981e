import type { BaseSettings, BaseState, GameEvent, Rules } from '../../../engine/rules.js';
import { baseSettings } from '../../../engine/settings.js';
import { campaignLevel, levelOfDay } from './campaign.js';
import { pileUp, settle, type Piece, type Pile } from './gravity.js';
import { BIRDS, type BirdKind } from './kinds.js';
import { levelReader, type LevelChoice } from './level-setting.js';
import type { Level } from './level.js';
import { clashes, flightFrom, fly, GRAVITY, hitsGround, nextBird, outcomeOf } from './model.js';
import type { Body, Flight, Flyer } from './model.js';

// Lengths are in metres, with y up. Speeds are in m/s.
export const TICKS_PER_SECOND = 100;
const POINTS = { pig: 1000, obstacle: 100, spareBird: 1000 };
export const MAX_STARS = 3;

/** What the two outer birds of a split add to, and take from, its forward speed. */
const SPLIT_SPREAD = 5;
/** The share of its downward speed that a bouncing bird keeps. */
export const BOUNCE_KEEPS = 0.75;
export const SPRING_SPEED = 16;
/** A bomb's reach, in intervals. */
export const BLAST_RADIUS = 3;

export type Target = Piece;

export interface BirdState extends Flyer {
  kind: BirdKind;
  /** How many more times it can split, drill or bounce. */
  tricks: number;
  /** The obstacles that have thrown it, by index. Each spring throws a bird once, so that every flight ends. */
  springs: number[];
}

export interface PythonBirdsState extends BaseState {
  tick: number;
  interval: number;
  /** In launch order. The birds that a split adds come last. */
  birds: BirdState[];
  pigs: Target[];
  obstacles: Target[];
  /** The birds that the next tick moves and tests, by index: all of them at first, then those in flight. */
  awake: number[];
  /** The number of pairs that the last tick tested, with what its falls cost in the same unit. */
  pairs: number;
  /** Only in a level with gravity. */
  pile?: Pile;
}

export interface PythonBirdsSettings extends BaseSettings {
  level: LevelChoice;
}

export function levelOf(choice: LevelChoice): Level {
  return typeof choice === 'number' ? campaignLevel(choice) : choice;
}

export function createState({ interval, gravity, birds, pigs, obstacles }: Level): PythonBirdsState {
  const state: PythonBirdsState = {
    score: 0,
    outcome: null,
    tick: 0,
    interval,
    birds: birds.map(([kind, x, y]) => ({
      kind,
      x,
      y,
      active: true,
      flight: null,
      tricks: BIRDS[kind].tricks,
      springs: [],
    })),
    pigs: pigs.map(([x, y]) => ({ kind: 'pig', x, y, active: true })),
    obstacles: obstacles.map(([x, y, kind = 'crate']) => ({ kind, x, y, active: true })),
    awake: birds.map((_, index) => index),
    pairs: 0,
  };
  if (gravity) state.pile = pileUp(state);
  return state;
}

export function isAtRest({ awake, pile }: PythonBirdsState): boolean {
  return !awake.length && !pile?.loose;
}

export function spareBirds({ birds }: PythonBirdsState): BirdState[] {
  return birds.filter((bird) => bird.active && !bird.flight);
}

/** One star for a win, and one more for each spare bird. */
export function starsOf(state: PythonBirdsState): number {
  return state.outcome === 'won' ? Math.min(MAX_STARS, 1 + spareBirds(state).length) : 0;
}

const timeOf = (state: PythonBirdsState): number => state.tick / TICKS_PER_SECOND;

export function climbAt(flight: Flight, time: number): number {
  return flight.vy - GRAVITY * (time - flight.time);
}

function report(events: GameEvent[], type: string, { x, y }: Body): void {
  events.push({ type, x, y });
}

/** Uses one of the bird's tricks, if it is of this kind and has one left. */
function trick(bird: BirdState, kind: BirdKind): boolean {
  if (bird.kind !== kind || !bird.tricks) return false;
  bird.tricks--;
  return true;
}

/** Starts a new parabola from where the bird is. */
function deflect(state: PythonBirdsState, bird: BirdState, vx: number, vy: number): void {
  bird.flight = { x: bird.x, y: bird.y, vx, vy, time: timeOf(state) };
}

function launch(state: PythonBirdsState, degrees: number, events: GameEvent[]): void {
  const bird = nextBird(state.birds);
  // While the last things fall after the last pig, a shot could only waste a spare bird.
  if (!bird || (state.pile && !state.pigs.some((pig) => pig.active))) return;
  bird.flight = flightFrom(bird, BIRDS[bird.kind].speed, degrees, timeOf(state));
  if (state.tick) state.awake.push(state.birds.indexOf(bird));
  report(events, 'launch', bird);
}

function splitAtTop(state: PythonBirdsState, bird: BirdState, flight: Flight, events: GameEvent[]): void {
  const climb = climbAt(flight, timeOf(state));
  if (climb > 0 || !trick(bird, 'split')) return;
  for (const spread of [-SPLIT_SPREAD, SPLIT_SPREAD]) {
    const twin = { ...bird, springs: [...bird.springs] };
    deflect(state, twin, flight.vx + spread, climb);
    state.awake.push(state.birds.push(twin) - 1);
  }
  report(events, 'split', bird);
}

function destroy(state: PythonBirdsState, target: Target, events: GameEvent[]): void {
  target.active = false;
  if (state.pile) state.pile.loose = true;
  state.score += target.kind === 'pig' ? POINTS.pig : POINTS.obstacle;
  report(events, target.kind, target);
  if (target.kind === 'bomb') explode(state, target, events);
}

function explode(state: PythonBirdsState, bomb: Target, events: GameEvent[]): void {
  const reach = BLAST_RADIUS * state.interval;
  for (const target of [...state.obstacles, ...state.pigs]) {
    const dx = target.x - bomb.x;
    const dy = target.y - bomb.y;
    const breaks = target.active && target.kind !== 'stone' && target.kind !== 'spring';
    state.pairs++;
    if (breaks && dx * dx + dy * dy <= reach * reach) destroy(state, target, events);
  }
}

/** The bird's springs as a table by index. Searching the list for each spring would cost far more than `work` says. */
function springTable(bird: BirdState, obstacles: number): boolean[] {
  const table = new Array<boolean>(obstacles);
  for (const index of bird.springs) table[index] = true;
  return table;
}

function strike(state: PythonBirdsState, bird: BirdState, targets: Target[], events: GameEvent[]): void {
  let thrownBy: boolean[] | undefined;
  state.pairs += targets.length;
  for (let index = 0; index < targets.length; index++) {
    const target = targets[index];
    if (!clashes(bird, target, state.interval)) continue;
    if (target.kind === 'stone') {
      bird.active = false;
      report(events, 'stone', bird);
    } else if (target.kind !== 'spring') {
      bird.active = trick(bird, 'drill');
      destroy(state, target, events);
    } else if (bird.flight && !(thrownBy ??= springTable(bird, targets.length))[index]) {
      bird.springs.push(index);
      deflect(state, bird, bird.flight.vx, SPRING_SPEED);
      report(events, 'spring', target);
    }
  }
}

function land(state: PythonBirdsState, bird: BirdState, flight: Flight, events: GameEvent[]): void {
  bird.active = trick(bird, 'bounce');
  if (bird.active) {
    bird.y = 0;
    deflect(state, bird, flight.vx, -BOUNCE_KEEPS * climbAt(flight, timeOf(state)));
  }
  report(events, bird.active ? 'bounce' : 'ground', bird);
}

function playBird(state: PythonBirdsState, bird: BirdState, events: GameEvent[]): void {
  fly(bird, timeOf(state));
  strike(state, bird, state.obstacles, events);
  strike(state, bird, state.pigs, events);
  if (!bird.flight) return;
  if (hitsGround(bird)) land(state, bird, bird.flight, events);
  else if (bird.active) splitAtTop(state, bird, bird.flight, events);
}

function fall(state: PythonBirdsState, pile: Pile, events: GameEvent[]): void {
  settle(state, pile, { seconds: 1 / TICKS_PER_SECOND, events, destroy: (piece) => destroy(state, piece, events) });
  if (!pile.loose) events.push({ type: 'settled' });
}

function judge(state: PythonBirdsState, events: GameEvent[]): void {
  const { birds } = state;
  state.awake = state.awake.filter((index) => birds[index].active && birds[index].flight);
  if (state.pile && !isAtRest(state)) return;
  state.outcome = outcomeOf(birds, state.pigs);
  if (state.outcome === 'won') state.score += POINTS.spareBird * spareBirds(state).length;
  if (state.outcome) events.push({ type: state.outcome });
}

export const pythonBirdsRules: Rules<PythonBirdsState, PythonBirdsSettings> = {
  game: 'python-birds',
  revision: 1,
  tickMs: 1000 / TICKS_PER_SECOND,
  settings: { ...baseSettings, level: levelReader },
  actions: { launch: 'angle' },

  create: ({ level }) => createState(levelOf(level)),

  step(state, input, events) {
    const known = events.length;
    state.pairs = 0;
    if (typeof input.launch === 'number') launch(state, input.launch, events);
    for (const index of state.awake) playBird(state, state.birds[index], events);
    if (state.pile?.loose) fall(state, state.pile, events);
    // Whatever changes a bird's or a pig's status reports an event.
    if (events.length > known || !state.tick) judge(state, events);
    state.tick++;
  },

  atRest: isAtRest,
  work: (state) => state.pairs,
  daily: (day) => ({ level: levelOfDay(day) }),
};
