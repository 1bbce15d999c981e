import type { Bot, Move } from '../engine/bot.js';
import { createRandom } from '../engine/random.js';
import type { BaseState, Input } from '../engine/rules.js';
import type { Run } from '../engine/run.js';
import { expand, narrow, type Choice } from './beam.js';
import { Simulator, type Position } from './simulator.js';

const WIDTHS = [1, 8, 48];
/** A search that has not lost after this many moves is taken to be going round in circles. */
const MAX_MOVES = 1500;
/** Once a loss is known, a better one may take up to this many times its ticks, and this share of the budget. */
const BETTER = { ticks: 4, budget: 0.1 };
const WAIT: Move = { input: {}, ticks: Infinity };

/** Each pass looks for a loss with a lower score than the best so far, which it gives if there is none. */
function searchPass(simulator: Simulator, bot: Bot, choice: Choice, known?: Position): Position | undefined {
  const movesFrom = (state: BaseState): readonly Move[] => bot.losingMoves?.(state) ?? bot.moves(state, 0);
  let best = known;
  const mayImprove = ({ state, ticks }: Position): boolean =>
    !best ||
    (state.score < best.state.score && ticks < BETTER.ticks * best.ticks && simulator.shareSpent < BETTER.budget);
  let beam = [simulator.start];
  for (let moves = 0; beam.length && moves < MAX_MOVES; moves++) {
    const reached = expand(simulator, beam, movesFrom);
    for (const position of reached) if (position.state.outcome === 'lost' && mayImprove(position)) best = position;
    beam = narrow(
      reached.filter((position) => !position.state.outcome && mayImprove(position)),
      choice,
    );
  }
  return best;
}

/**
 * Plans how a run can be lost with the fewest more points, or gives nothing if it finds no way. If the points that a
 * run has scored have already decided it for the player, the plan plays that win out. It leaves the run as it is.
 */
export function planLoss(run: Run, bot: Bot): Input[] | undefined {
  const simulator = new Simulator(run, bot);
  const random = createRandom('search');
  // The way to a loss may take a point, so each width is also tried with no regard for the score.
  const ranks = [bot.danger ?? (({ score }: BaseState) => -score), () => 0];
  let end: Position | undefined;
  for (const width of WIDTHS) {
    for (const rank of ranks) {
      if (end?.state.score !== run.score) end = searchPass(simulator, bot, { width, rank, bot, random }, end);
    }
  }
  if (end) return simulator.inputsTo(end);
  const waited = run.score && !run.atRest ? new Simulator(run, bot).play(simulator.start, WAIT) : undefined;
  return waited?.state.outcome ? simulator.inputsTo(waited) : undefined;
}
