import type { Bot, Move } from '../../engine/bot.js';
import { listOf } from '../../engine/lists.js';
import { MAX_ANGLE, MIN_ANGLE } from './rules/aim.js';
import { LAST_ROW, type BbTanState } from './rules/state.js';

const SHOTS_TRIED = 10;
const WAIT: Move[] = [{ input: {}, ticks: Infinity }];
/** A volley that is called back on its second tick has hit nothing. */
const FEINT: Move[] = [{ input: { launch: 90 }, ticks: 1 }];
const RECALL: Move[] = [{ input: { recall: true }, ticks: 1 }];
/** The rules set no highest score. This is well above what the search has the time to reach. */
const MAX_SCORE = 1_000_000;
/** What one more ball is worth, in blocks that are about to end the game. */
const BALL_WORTH = 0.2;

/** Angles at even steps, which begin elsewhere in each round and after each setback. */
function shots(round: number, setbacks: number): Move[] {
  const offset = ((round + setbacks / 2) * 0.618) % 1;
  return listOf(SHOTS_TRIED, (index) => {
    const angle = MIN_ANGLE + ((index + offset) / SHOTS_TRIED) * (MAX_ANGLE - MIN_ANGLE);
    return { input: { launch: Math.round(angle * 100) / 100 }, ticks: Infinity };
  });
}

export const bbTanBot: Bot<BbTanState> = {
  foresight: 3,
  workCost: 8,
  moves: ({ aiming, round }, setbacks) => (aiming ? shots(round, setbacks) : WAIT),

  /** Many balls are good. A block is worse the stronger it is, and much worse the lower it is. */
  worth({ blocks, ballCount, round }) {
    const threat = blocks.reduce((sum, { row, hp }) => sum + ((row + 2) / LAST_ROW) ** 3 * (0.5 + hp / round), 0);
    return BALL_WORTH * ballCount - threat;
  },

  limit: () => MAX_SCORE,
  losingMoves: ({ aiming }) => (aiming ? FEINT : RECALL),
};
