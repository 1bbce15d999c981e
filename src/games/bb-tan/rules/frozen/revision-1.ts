// Revision 1, which is released. Never edit it: replays and saves that people hold depend on every number.
import type { Revision } from '../state.js';

export const revision1: Revision = {
  revision: 1,
  odds: {
    easy: { block: 2 / 9, powerUp: 1.5 / 9 },
    normal: { block: 3 / 9, powerUp: 1 / 9 },
    hard: { block: 4 / 9, powerUp: 1 / 9 },
  },
  lateOdds: {},
};
