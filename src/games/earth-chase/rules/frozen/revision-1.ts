// Revision 1, which is released. Never edit it: replays and saves that people hold depend on every number.
import type { Revision } from '../world.js';

/** The computer's chaser has its tricks, and none of what is in `wits.ts`. */
export const revision1: Revision = {
  revision: 1,
  tuning: {
    easy: { keenTicks: 1320, restTicks: 720 },
    normal: { keenTicks: 720, restTicks: 330 },
    hard: { keenTicks: 210, restTicks: 200 },
  },
};
