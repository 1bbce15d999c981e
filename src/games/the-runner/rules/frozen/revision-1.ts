// Revision 1, which is released. Never edit it: replays and saves that people hold depend on every number.
import type { Revision } from '../revision.js';

/** Until the ramp, enemies come like clockwork. */
export const revision1: Revision = {
  revision: 1,
  tuning: {
    easy: { speed: [5, 10], spacing: [90, 58], scatter: [0, 24] },
    normal: { speed: [5, 10], spacing: [60, 38], scatter: [0, 16] },
    hard: { speed: [7, 13], spacing: [48, 38], scatter: [0, 6] },
  },
  firstEnemyTick: ({ spacing }) => spacing[0],
};
