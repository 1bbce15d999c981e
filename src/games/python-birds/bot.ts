import type { Bot, Move } from '../../engine/bot.js';
import { listOf } from '../../engine/lists.js';
import { isAtRest, spareBirds, type PythonBirdsState, type Target } from './rules/index.js';
import { AIM } from './rules/kinds.js';

/** The most that the rules give for each of these. */
const POINTS = { pig: 1000, obstacle: 100, spareBird: 1000 };
const WAIT: Move[] = [{ input: {}, ticks: Infinity }];
/** By the number of setbacks, the degrees between the angles that are tried. A pointer aims finer than the keys do. */
const STEPS = [1, 1, 1, 0.25];
const LOSING_STEP = 15;
/** In a level with more pieces than this each shot is slow to play, so the first search tries fewer. */
const CROWDED = { pieces: 80, step: 6 };

function shotsEvery(step: number): Move[] {
  return listOf((AIM.max - AIM.min) / step + 1, (index) => ({
    input: { launch: AIM.min + index * step },
    ticks: Infinity,
  }));
}

function stepFor({ pigs, obstacles }: PythonBirdsState, setbacks: number): number {
  if (!setbacks && pigs.length + obstacles.length > CROWDED.pieces) return CROWDED.step;
  return STEPS[Math.min(setbacks, STEPS.length - 1)];
}

const isBreakable = ({ kind, active }: Target): boolean => active && kind !== 'stone' && kind !== 'spring';

/** Each bird is launched once all has come to rest. */
export const pythonBirdsBot: Bot<PythonBirdsState> = {
  foresight: Infinity,
  tickCost: (pairs) => 3 + 0.03 * pairs,
  moves: (state, setbacks) => (isAtRest(state) ? shotsEvery(stepFor(state, setbacks)) : WAIT),
  worth: ({ score }) => score,
  key: ({ obstacles, pigs }) => [...obstacles, ...pigs].map(({ active, y }) => (active ? y.toFixed(2) : '')).join(),

  limit(state) {
    const { score, pigs, obstacles } = state;
    // At rest, a win takes at least one more shot.
    const spare = spareBirds(state).length - (isAtRest(state) ? 1 : 0);
    const targets =
      POINTS.pig * pigs.filter(isBreakable).length + POINTS.obstacle * obstacles.filter(isBreakable).length;
    return score + targets + POINTS.spareBird * spare;
  },

  losingMoves: (state) => (isAtRest(state) ? shotsEvery(LOSING_STEP) : WAIT),
};
