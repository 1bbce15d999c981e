import { createRandom, draw } from '../../../src/engine/random.ts';
import { MAX_ANGLE, MIN_ANGLE, traceShot } from '../../../src/games/bb-tan/rules/aim.ts';

const ANGLES_TRIED = 12;
const BOUNCES_FORESEEN = 20;
const RECALL_CHANCE = 1 / 2000;

/** A fair player: it weighs a few angles by the blocks that they hit, the low ones most, and now and then recalls. */
export function createBot(seed) {
  const random = createRandom(`bot ${seed}`);
  return ({ state }) => {
    if (!state.aiming) return draw(random) < RECALL_CHANCE ? { recall: true } : undefined;
    let best = { worth: -1 };
    for (let i = 0; i < ANGLES_TRIED; i++) {
      const angle = MIN_ANGLE + draw(random) * (MAX_ANGLE - MIN_ANGLE);
      const bounces = traceShot(state, angle, BOUNCES_FORESEEN);
      const worth = bounces.reduce((sum, { block }) => sum + (block ? 4 + block.row * block.row : 0), 0);
      if (worth > best.worth) best = { worth, angle };
    }
    return { launch: best.angle };
  };
}
