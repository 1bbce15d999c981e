import { clamp, overlaps, type Box } from '../../../engine/geometry.js';
import { createRandom, drawBetween, type Random } from '../../../engine/random.js';
import type { BaseState, Difficulty, GameEvent, Rules } from '../../../engine/rules.js';
import { baseSettings } from '../../../engine/settings.js';

// Lengths are in px, with y down. Speeds are in px a tick.
export const FIELD = { width: 600, height: 500 };
const TICK_MS = 15;

export const BIRD = { left: 200, startTop: 200, width: 56, height: 43, centreX: 228, centreY: 21 };
const BODY: Box = { left: 207, right: 240, top: 0, bottom: 42 };
const BEAK: Box = { left: 239, right: 256, top: 18, bottom: 42 };
const HOP_VELOCITY = -10.5;
const GRAVITY = 0.6;
const MAX_FALL = 9.5;
/** The ground kills when the bird's centre reaches this. */
export const DEADLY_CENTRE_Y = 470;

export const PILLAR_WIDTH = 100;
const PILLAR_LENGTH = 400;
const FIRST_PILLAR_X = 700;
const GAP_CENTRE_Y = 250;
const MAX_SHIFT = 100;
const SHIFT_STEP = 10;

interface Tuning {
  /** From one pillar's left edge to the next one's. */
  spacing: number;
  speed: number;
  gap: number;
  /** How far a gap's shift may differ from the last one's. */
  maxStep: number;
  /** How fast a gap slides up or down. */
  drift: number;
}

export const TUNING: Record<Difficulty, Tuning> = {
  easy: { spacing: 330, speed: 3.75, gap: 200, maxStep: 140, drift: 0 },
  normal: { spacing: 300, speed: 4.5, gap: 170, maxStep: 200, drift: 0 },
  hard: { spacing: 300, speed: 4.5, gap: 160, maxStep: 120, drift: 0.5 },
};
/** A sliding gap turns round this far from where it began. */
const DRIFT_RANGE = 25;

export interface Pillar {
  x: number;
  gapTop: number;
  /** Where the gap began. */
  homeTop: number;
  drift: number;
  passed: boolean;
}

export interface BlappyFirdState extends BaseState {
  difficulty: Difficulty;
  random: Random;
  bird: { y: number; velocity: number };
  pillars: Pillar[];
  lastShift: number;
}

function addPillar(state: BlappyFirdState, x: number): void {
  const { gap, maxStep, drift } = TUNING[state.difficulty];
  const stepsTo = (shift: number): number => clamp(shift, -MAX_SHIFT, MAX_SHIFT) / SHIFT_STEP;
  const steps = drawBetween(state.random, stepsTo(state.lastShift - maxStep), stepsTo(state.lastShift + maxStep));
  state.lastShift = steps * SHIFT_STEP;
  const gapTop = GAP_CENTRE_Y - gap / 2 + state.lastShift;
  const direction = drift && drawBetween(state.random, 0, 1) ? -1 : 1;
  state.pillars.push({ x, gapTop, homeTop: gapTop, drift: drift * direction, passed: false });
}

function fly({ bird }: BlappyFirdState, hop: boolean, events: GameEvent[]): void {
  if (hop) {
    bird.velocity = HOP_VELOCITY;
    events.push({ type: 'hop' });
  }
  bird.velocity = Math.min(bird.velocity + GRAVITY, MAX_FALL);
  bird.y += bird.velocity;
}

function movePillars(state: BlappyFirdState): void {
  const { pillars } = state;
  const { speed, spacing } = TUNING[state.difficulty];
  for (const pillar of pillars) {
    if (Math.abs(pillar.gapTop - pillar.homeTop) >= DRIFT_RANGE) pillar.drift = -pillar.drift;
    pillar.x -= speed;
    pillar.gapTop += pillar.drift;
  }
  const nextX = pillars[pillars.length - 1].x + spacing;
  if (nextX <= FIRST_PILLAR_X) addPillar(state, nextX);
  if (pillars[0].x < -2 * PILLAR_WIDTH) pillars.shift();
}

function hitsPillar(birdTop: number, { x, gapTop }: Pillar, gap: number): boolean {
  const right = x + PILLAR_WIDTH;
  if (x >= BEAK.right || right <= BODY.left) return false;
  const upper = { left: x, right, top: gapTop - PILLAR_LENGTH - birdTop, bottom: gapTop - birdTop };
  const lower = { left: x, right, top: gapTop + gap - birdTop, bottom: Infinity };
  return overlaps(BODY, upper) || overlaps(BODY, lower) || overlaps(BEAK, upper) || overlaps(BEAK, lower);
}

/** Scores the pillars that the bird has passed, and ends the run if it has hit anything. */
export function judge(state: BlappyFirdState, events: GameEvent[]): void {
  const centreY = state.bird.y + BIRD.centreY;
  let crashed = centreY >= DEADLY_CENTRE_Y;
  for (const pillar of state.pillars) {
    crashed ||= hitsPillar(state.bird.y, pillar, TUNING[state.difficulty].gap);
    if (pillar.passed || pillar.x + PILLAR_WIDTH / 2 >= BIRD.centreX) continue;
    pillar.passed = true;
    if (centreY < 0) {
      crashed = true;
    } else {
      state.score++;
      events.push({ type: 'score' });
    }
  }
  if (crashed) {
    state.outcome = 'lost';
    events.push({ type: 'crash' });
  }
}

export const blappyFirdRules: Rules<BlappyFirdState> = {
  game: 'blappy-fird',
  revision: 1,
  tickMs: TICK_MS,
  settings: baseSettings,
  actions: { hop: 'press' },

  create({ difficulty }, seed) {
    const state: BlappyFirdState = {
      score: 0,
      outcome: null,
      difficulty,
      random: createRandom(seed),
      bird: { y: BIRD.startTop, velocity: 0 },
      pillars: [],
      lastShift: 0,
    };
    addPillar(state, FIRST_PILLAR_X);
    return state;
  },

  step(state, input, events) {
    fly(state, input.hop === true, events);
    movePillars(state);
    judge(state, events);
  },
};
