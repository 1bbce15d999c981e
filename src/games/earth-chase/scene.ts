import { wrap } from '../../engine/geometry.js';
import { JUMP_TICKS, jumpHeight, type EarthChaseState } from './rules/world.js';

// States that are drawn but never played.

/** Slower than the game, since it is seen from closer. */
const MENU_DEGREES_PER_MS = 0.07;
const MENU_START_ANGLE = 22;
const MENU_GAP = 31;
/** A hop, not the game's jump, so that it stays below the title. */
const HOP = { degrees: 56, share: 0.38 };

/** The state as it was `lag` ticks ago. */
export function betweenTicks(state: EarthChaseState, lag: number): EarthChaseState {
  const { runner, chaser } = state;
  const height = jumpHeight(runner.airTicks && runner.airTicks - lag);
  return {
    ...state,
    runner: { ...runner, angle: runner.angle - runner.velocity * lag, height },
    chaser: { ...chaser, angle: chaser.angle - chaser.velocity * lag },
  };
}

/** The menu after `ms`: the runner hops the trees for ever, with the chaser at its heels. */
export function menuScene(state: EarthChaseState, ms: number): EarthChaseState {
  const { runner, chaser } = state;
  const angle = MENU_START_ANGLE + ms * MENU_DEGREES_PER_MS;
  const hopped = Math.min(...state.trees.map((tree) => wrap(angle - tree.angle + HOP.degrees / 2, 360))) / HOP.degrees;
  const airTicks = hopped < 1 ? hopped * JUMP_TICKS : 0;
  return {
    ...state,
    runner: { ...runner, angle, airTicks, height: jumpHeight(airTicks) * HOP.share, velocity: 1 },
    chaser: { ...chaser, angle: angle - MENU_GAP, velocity: 1, keenness: 4 },
  };
}
