import type { Bot, Move } from '../../engine/bot.js';
import { RUNNER, TICKS_PER_POINT, type TheRunnerState } from './rules/index.js';

const movesOf = (ticks: number): Move[] =>
  [{}, { duck: true }, { jump: true }].map((input) => ({ input, ticks, holds: true }));
const MOVES = movesOf(3);
const LOSING_MOVES = movesOf(1);
/** A jump that begins this many ticks before a snail arrives is at its top over the snail. */
const JUMP_LEAD_TICKS = 13;

export const theRunnerBot: Bot<TheRunnerState> = {
  foresight: 12,
  moves: () => MOVES,

  /** The runner should be high while a snail is near, and on the ground at any other time. */
  worth({ enemies, player, speed }) {
    const next = enemies.find(({ stage }) => stage !== 'passed');
    const isSnailNear = next?.kind === 'snail' && next.x - RUNNER.left - RUNNER.size / 2 < JUMP_LEAD_TICKS * speed;
    return isSnailNear ? player.lift : -Math.sign(player.lift);
  },

  key: ({ player }) => `${player.y} ${player.velocity}`,
  limit: (state, ticks) => Math.floor((state.ticks + ticks) / TICKS_PER_POINT),
  losingMoves: () => LOSING_MOVES,
};
