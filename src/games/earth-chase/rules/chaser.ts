import { clamp, lerp } from '../../../engine/geometry.js';
import { draw, drawBetween, type Random } from '../../../engine/random.js';
import type { Difficulty, GameEvent } from '../../../engine/rules.js';
import { drawLurkTicks, effortToLair, effortToLanding, learnFromJump, noteTakeOff, patienceLeft } from './wits.js';
import { JUMP_TICKS, RUN_SPEED, shortWay, type EarthChaseState, type Mood, type Tuning } from './world.js';

/** How long a player's chaser takes to get its speed back after the runner has jumped over it. */
const PLAYER_DAZE_TICKS: Record<Difficulty, number> = { easy: 660, normal: 560, hard: 330 };

export const MAX_KEENNESS = 8;
/** Each step of keenness adds this share of the chaser's speed, and takes this share off its rests. */
const KEENNESS_STEP = { speed: 0.04, rest: 0.06 };

/** The most that the chaser's velocity changes in a tick: its momentum. */
const GRIP = 0.075;

const MOOD_TICKS = { chase: 0, tell: 30, cut: 180, lunge: 60, dazed: 70, lurk: 0 };
/** Shares of the chaser's top speed. */
const EFFORT = { tell: 0.65, lunge: 1.6, dazed: 0.38 };
/** About as long as a trick takes. The opening, while both get going, counts as one. */
const TRICK_TICKS = 120;
const FEINT_CHANCE = 0.35;
/** Degrees behind the runner: too close for any trick, far enough for a feint, and too far to let pass. */
const GAP = { close: 45, feint: 95, far: 145 };

/** By the runner's direction, the trees at the far ends of the two wide clearings. */
const CLEARING_ENDS = { clockwise: [90, -135], anticlockwise: [90, -45] };
/** A cut comes round to the runner's front about this many degrees before such a tree. */
const TURNING_ROOM = { mean: 44, spread: 7 };
/** What the tell and the skid add to the time that a cut takes. */
const CUT_DELAY_TICKS = 36;

export function dazeTicks({ players, difficulty }: EarthChaseState): number {
  return players === 1 ? MOOD_TICKS.dazed : PLAYER_DAZE_TICKS[difficulty];
}

/** The ticks from the start of one trick to the earliest start of the next. */
export function drawRest(random: Random, { restTicks }: Tuning, keenness = 0): number {
  const mean = restTicks * (1 - KEENNESS_STEP.rest * keenness);
  return TRICK_TICKS + Math.round((mean * drawBetween(random, 60, 140)) / 100);
}

function setMood(state: EarthChaseState, mood: Mood, events: GameEvent[], ticks = MOOD_TICKS[mood]): void {
  const { chaser } = state;
  chaser.mood = mood;
  chaser.moodTicks = ticks;
  events.push({ type: mood });
}

/** Whether a cut begun now leaves the runner a whole clearing to turn back into. */
function cutIsFair({ runner }: EarthChaseState, gap: number): boolean {
  const ticksToCross = CUT_DELAY_TICKS + (180 - gap) / (2 * RUN_SPEED);
  const turnAngle = runner.angle + runner.velocity * ticksToCross;
  return CLEARING_ENDS[runner.velocity > 0 ? 'clockwise' : 'anticlockwise'].some(
    (tree) =>
      Math.abs(shortWay(tree - turnAngle) * Math.sign(runner.velocity) - TURNING_ROOM.mean) < TURNING_ROOM.spread,
  );
}

/** A feint and a cut begin with the same tell, so that the player cannot know which is coming. */
function considerTrick(state: EarthChaseState, tuning: Tuning, gap: number, events: GameEvent[]): void {
  const { chaser } = state;
  const due = chaser.restTicks === 0 && gap > GAP.close && cutIsFair(state, gap);
  if (state.ticks < TRICK_TICKS || !(due || gap > GAP.far)) return;
  if (due) chaser.restTicks = drawRest(state.random, tuning, chaser.keenness);
  chaser.feinting = !due || (gap > GAP.feint && draw(state.random) < FEINT_CHANCE);
  setMood(state, 'tell', events);
}

/** The computer's chaser: gives the share of its top speed that it wants, clockwise. */
function think(state: EarthChaseState, tuning: Tuning, events: GameEvent[]): number {
  const { chaser, runner } = state;
  const { wits } = chaser;
  const way = shortWay(runner.angle - chaser.angle);
  const gap = Math.abs(way);
  if (chaser.restTicks) chaser.restTicks--;
  if (!runner.velocity && patienceLeft(state)) return 0;
  if (wits) noteTakeOff(state, wits);
  if (wits && chaser.mood === 'lurk') {
    const effort = effortToLair(state, wits);
    chaser.facing = Math.sign(effort || way) || chaser.facing;
    return effort;
  }
  switch (chaser.mood) {
    case 'tell':
    case 'lunge':
      return chaser.facing * EFFORT[chaser.mood];
    case 'cut':
      if (way * chaser.facing > 0 && gap < GAP.far) chaser.moodTicks = 0;
      return chaser.facing;
  }
  chaser.facing = Math.sign(way) || chaser.facing;
  const following = runner.velocity * way > 0 && chaser.velocity * way > 0;
  if (chaser.mood === 'chase' && following) considerTrick(state, tuning, gap, events);
  const airLeft = JUMP_TICKS - runner.airTicks;
  const toLanding = way + runner.velocity * airLeft;
  if (wits?.wary && runner.airTicks) return effortToLanding(state, toLanding, vigour(state));
  // A runner who jumps too soon finds the chaser waiting where the jump ends.
  const fallsShort = runner.airTicks && runner.velocity * way < 0 && toLanding * way > 0;
  return fallsShort ? clamp(toLanding / airLeft / RUN_SPEED, -1, 1) : chaser.facing;
}

function endMood(state: EarthChaseState, events: GameEvent[]): void {
  const { chaser } = state;
  const lurkTicks = chaser.mood === 'dazed' && chaser.wits && drawLurkTicks(state);
  if (lurkTicks) return setMood(state, 'lurk', events, lurkTicks);
  if (chaser.mood !== 'tell') return setMood(state, 'chase', events);
  if (!chaser.feinting) chaser.facing = -chaser.facing;
  setMood(state, chaser.feinting ? 'lunge' : 'cut', events);
}

function growKeener({ chaser, ticks }: EarthChaseState, { keenTicks }: Tuning, events: GameEvent[]): void {
  if (ticks % keenTicks || chaser.keenness === MAX_KEENNESS) return;
  chaser.keenness++;
  events.push({ type: 'keener' });
}

/** The share of its speed that a dazed chaser has back: little at first, then quickly more. */
function vigour(state: EarthChaseState): number {
  if (state.chaser.mood !== 'dazed') return 1;
  const recovered = 1 - state.chaser.moodTicks / dazeTicks(state);
  return lerp(EFFORT.dazed, 1, recovered * recovered * recovered);
}

/** `steering` is the second player's: 1 for clockwise, -1 for the other way, or 0. */
export function moveChaser(state: EarthChaseState, tuning: Tuning, steering: number, events: GameEvent[]): void {
  const { chaser, runner } = state;
  const computer = state.players === 1;
  if (chaser.mood !== 'chase' && --chaser.moodTicks <= 0) endMood(state, events);
  if (computer) growKeener(state, tuning, events);
  else chaser.facing = steering || chaser.facing;

  const topSpeed = RUN_SPEED * chaser.speed * (1 + KEENNESS_STEP.speed * chaser.keenness) * vigour(state);
  const change = (computer ? think(state, tuning, events) : steering) * topSpeed - chaser.velocity;
  const wayBefore = shortWay(runner.angle - runner.velocity - chaser.angle);
  chaser.velocity += clamp(change, -GRIP, GRIP);
  chaser.angle = shortWay(chaser.angle + chaser.velocity);

  const way = shortWay(runner.angle - chaser.angle);
  const passedUnder = runner.airTicks && way * wayBefore < 0 && Math.abs(way) < 90;
  if (!passedUnder || chaser.mood === 'dazed' || chaser.mood === 'lurk') return;
  setMood(state, 'dazed', events, dazeTicks(state));
  if (chaser.wits) learnFromJump(state, chaser.wits);
}
