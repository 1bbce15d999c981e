import type { Bot } from '../engine/bot.js';
import { createRandom } from '../engine/random.js';
import type { BaseState, Input } from '../engine/rules.js';
import type { Run } from '../engine/run.js';
import { expand, narrow } from './beam.js';
import { Simulator, type Position } from './simulator.js';

/** The beam's width, by the number of dead ends that it has just met. After the last, the search gives up. */
const WIDTHS = [1, 4, 16, 48, 128, 256];
/** After this many dead ends the search is content with the score that was asked for, and looks for nothing else. */
const PATIENCE = 2;
/** The search goes on past the score for this many times the bot's foresight, so that it stops in no hopeless place. */
const MARGIN = 2;
/** The share of the budget that may go on a better way to a score that has been reached. */
const POLISH = 0.15;

export type ScorePlan =
  /** The input of each tick, up to the first that has the score. */
  | { inputs: Input[] }
  /** The score is above this, so nothing was searched. */
  | { limit: number }
  /** No way was found, and this is the highest score that was. */
  | { most: number };

/**
 * Finds the position from which to take the plan. It follows the bot's best move, and at a dead end it goes back and
 * tries again with a wider beam, further back and wider each time. It stops when it is safely past `score`.
 */
function search(simulator: Simulator, bot: Bot, score: number): Position {
  const { foresight } = bot;
  const random = createRandom('search');
  /** The best position after each number of moves, as far back as the search could return. */
  const leaders = new Map([[0, simulator.start]]);
  const rewind = (setbacks: number): number => foresight * 2 ** (setbacks - 1);
  const hasHope = (state: BaseState): boolean => {
    const limit = bot.limit?.(state, simulator.maxTicks) ?? Infinity;
    return limit > best.state.score && (setbacks < PATIENCE || limit >= score);
  };
  let beam = [simulator.start];
  let best = simulator.start;
  let [depth, deadEnd, setbacks, goalDepth] = [0, 0, 0, Infinity];
  let lastShare = 1;

  while (simulator.shareSpent < lastShare) {
    const reached = expand(simulator, beam, (state) => bot.moves(state, setbacks));
    for (const position of reached) if (position.state.score > best.state.score) best = position;
    if (best.state.score >= score) lastShare = Math.min(lastShare, simulator.shareSpent + POLISH);
    const open = reached.filter(({ state }) => !state.outcome && hasHope(state));
    beam = narrow(open, { width: WIDTHS[setbacks], rank: bot.worth, bot, random });
    if (beam.length) {
      leaders.set(++depth, beam[0]);
      if (depth > rewind(WIDTHS.length)) leaders.delete(depth - rewind(WIDTHS.length));
      if (depth > deadEnd + foresight) setbacks = 0;
      goalDepth = beam[0].state.score >= score ? Math.min(goalDepth, depth) : Infinity;
      if (depth >= goalDepth + MARGIN * foresight) return beam[0];
    } else {
      if (++setbacks >= (best.state.score >= score ? PATIENCE : WIDTHS.length)) break;
      deadEnd = Math.max(deadEnd, depth);
      depth = Math.max(0, deadEnd - rewind(setbacks));
      beam = [leaders.get(depth)!];
    }
  }
  return best;
}

/** Plans how a run can come to at least `score`. It leaves the run as it is. */
export function planScore(run: Run, bot: Bot, score: number): ScorePlan {
  if (run.score >= score) return { inputs: [] };
  const simulator = new Simulator(run, bot);
  const limit = bot.limit?.(run.state, simulator.maxTicks) ?? Infinity;
  // A short game is searched even so, because the most that it gives says more than a limit that nobody can reach.
  if (score > limit && bot.foresight < Infinity) return { limit };
  const best = search(simulator, bot, score);
  return best.state.score >= score ? { inputs: simulator.inputsTo(best, score) } : { most: best.state.score };
}
