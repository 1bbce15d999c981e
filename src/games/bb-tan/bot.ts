import type { Bot, Move } from '../../engine/bot.js';
import { listOf } from '../../engine/lists.js';
import { MAX_ANGLE, MIN_ANGLE } from './rules/aim.js';
import { LAST_ROW, type BbTanState } from './rules/state.js';

const SHOTS_TRIED = 10;
/** Steps of this size never repeat, and leave no wide gap. */
const GOLDEN_RATIO = 1.618;
/** With more balls than this, fewer shots are tried, and each is called back after so many ticks. */
const PLENTY = { balls: 200, ballsPerRound: 4, shots: 3, ticks: 90 };
const WAIT: Move[] = [{ input: {}, ticks: Infinity }];
/** A volley that is called back on its second tick has hit nothing. */
const FEINT: Move[] = [{ input: { launch: 90 }, ticks: 1 }];
const RECALL: Move[] = [{ input: { recall: true }, ticks: 1 }];
/** The rules set no highest score. This is well above what the search has the time to reach. */
const MAX_SCORE = 1_000_000;
/** What one more ball is worth, in blocks that are about to end the game. */
const BALL_WORTH = 0.2;

/** Whether there are far more balls than the blocks need. Following them all to the floor would take too long. */
function hasPlenty({ ballCount, round }: BbTanState): boolean {
  return ballCount > PLENTY.balls + PLENTY.ballsPerRound * round;
}

/** Angles at even steps, which begin elsewhere in each round and after each setback. */
function shots(state: BbTanState, setbacks: number): Move[] {
  const offset = ((state.round + setbacks / 2) * GOLDEN_RATIO) % 1;
  const [count, ticks] = hasPlenty(state) ? [PLENTY.shots, PLENTY.ticks * (1 + setbacks)] : [SHOTS_TRIED, Infinity];
  return listOf(count, (index) => {
    const angle = MIN_ANGLE + ((index + offset) / count) * (MAX_ANGLE - MIN_ANGLE);
    return { input: { launch: Math.round(angle * 100) / 100 }, ticks };
  });
}

export const bbTanBot: Bot<BbTanState> = {
  foresight: 3,
  tickCost: (balls) => 10 + 0.7 * balls,

  moves(state, setbacks) {
    if (state.aiming) return shots(state, setbacks);
    return hasPlenty(state) ? RECALL : WAIT;
  },

  /** Many balls are good. A block is worse the stronger it is, and much worse the lower it is. */
  worth({ blocks, ballCount, round }) {
    const threat = blocks.reduce((sum, { row, hp }) => sum + ((row + 2) / LAST_ROW) ** 3 * (0.5 + hp / round), 0);
    return BALL_WORTH * ballCount - threat;
  },

  limit: () => MAX_SCORE,
  losingMoves: ({ aiming }) => (aiming ? FEINT : RECALL),
};
