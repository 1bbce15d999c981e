import type { Bot, Move } from '../../engine/bot.js';
import { BIRD, PILLAR_WIDTH, TUNING, type BlappyFirdState } from './rules/index.js';

const MOVES: Move[] = [
  { input: {}, ticks: 2 },
  { input: { hop: true }, ticks: 2 },
];
/** A climb is judged by where it will be in this many ticks, which is about its top. */
const CLIMB_TICKS = 9;
/** The bird stays this far above the lower pillar, in px. */
const CLEARANCE = 50;

export const blappyFirdBot: Bot<BlappyFirdState> = {
  foresight: 25,
  moves: () => MOVES,

  worth({ bird, pillars, difficulty }) {
    const { gapTop } = pillars.find(({ x }) => x + PILLAR_WIDTH > BIRD.left)!;
    const wanted = gapTop + TUNING[difficulty].gap - BIRD.height - CLEARANCE;
    return -Math.abs(bird.y + CLIMB_TICKS * Math.min(bird.velocity, 0) - wanted);
  },

  key: ({ bird }) => `${Math.round(bird.y / 2)} ${Math.round(bird.velocity)}`,

  limit({ score, difficulty }, ticks) {
    const { speed, spacing } = TUNING[difficulty];
    return score + Math.ceil((ticks * speed) / spacing);
  },

  danger: ({ bird }) => bird.y,
};
