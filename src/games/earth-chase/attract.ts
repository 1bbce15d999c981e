import { wrap } from '../../engine/geometry.js';
import { JUMP_TICKS, jumpHeight, RUN_SPEED, TICKS_PER_SECOND, type EarthChaseState } from './rules/world.js';

/** Slower than the game, since it is seen from closer. */
const PACE = 0.7;
const START_ANGLE = 22;
const CHASER_GAP = 31;
/** A hop, not the game's jump, so that it stays below the title. */
const HOP = { degrees: 56, share: 0.38 };

/** The menu's scene after `ms`: the runner hops the trees for ever, with the chaser at its heels. */
export function attract(state: EarthChaseState, ms: number): EarthChaseState {
  const angle = START_ANGLE + (ms / 1000) * TICKS_PER_SECOND * RUN_SPEED * PACE;
  const intoHop = Math.min(...state.trees.map((tree) => wrap(angle - tree.angle + HOP.degrees / 2, 360)));
  const airTicks = intoHop < HOP.degrees ? (intoHop / HOP.degrees) * JUMP_TICKS : 0;
  return {
    ...state,
    runner: { ...state.runner, angle, airTicks, height: jumpHeight(airTicks) * HOP.share, velocity: RUN_SPEED },
    chaser: { ...state.chaser, angle: angle - CHASER_GAP + 4 * Math.sin(ms / 700), velocity: RUN_SPEED, keenness: 4 },
  };
}
