import { wrap } from '../../../engine/geometry.js';
import { JUMP_TICKS, jumpHeight, RUN_SPEED, TICKS_PER_SECOND, type EarthChaseState } from '../rules/world.js';

// States that are drawn but never played.

/** A state, and what the view adds to it. */
export interface Moment extends EarthChaseState {
  /** Milliseconds, for whatever wobbles. It stands still under reduced motion. */
  wobbleTime: number;
  /** From 1 as the runner lands, to 0. */
  squash: number;
}

/** Slower than the game, since it is seen from closer. */
const MENU_PACE = 0.7;
const MENU_START_ANGLE = 22;
/** In degrees: the chaser gains and loses a little ground, and never catches up. */
const MENU_GAP = { mean: 31, swing: 4 };
/** A hop, not the game's jump, so that it stays below the title. */
const HOP = { degrees: 56, share: 0.38 };

/** The state as it was `lag` ticks ago. */
export function betweenTicks(state: EarthChaseState, lag: number): EarthChaseState {
  const { runner, chaser } = state;
  const height = jumpHeight(runner.airTicks ? runner.airTicks - lag : 0);
  return {
    ...state,
    runner: { ...runner, angle: runner.angle - runner.velocity * lag, height },
    chaser: { ...chaser, angle: chaser.angle - chaser.velocity * lag },
  };
}

/** The menu after `ms`: the runner hops the trees for ever, with the chaser at its heels. */
export function menuMoment(state: EarthChaseState, ms: number): EarthChaseState {
  const angle = MENU_START_ANGLE + (ms / 1000) * TICKS_PER_SECOND * RUN_SPEED * MENU_PACE;
  const intoHop = Math.min(...state.trees.map((tree) => wrap(angle - tree.angle + HOP.degrees / 2, 360)));
  const airTicks = intoHop < HOP.degrees ? (intoHop / HOP.degrees) * JUMP_TICKS : 0;
  const gap = MENU_GAP.mean - MENU_GAP.swing * Math.sin(ms / 700);
  return {
    ...state,
    shieldTicks: undefined,
    runner: { ...state.runner, angle, airTicks, height: jumpHeight(airTicks) * HOP.share, velocity: RUN_SPEED },
    chaser: { ...state.chaser, angle: angle - gap, velocity: RUN_SPEED, keenness: 4, wits: undefined },
  };
}
