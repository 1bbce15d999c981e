// Revision 2, which is released. Never edit it: replays and saves that people hold depend on every number.
import { createWits } from '../wits.js';
import type { Revision } from '../world.js';

/** The computer's chaser has what is in `wits.ts`, and the runner has no shield. */
export const revision2: Revision = {
  revision: 2,
  tuning: {
    easy: { keenTicks: 1320, restTicks: 720 },
    normal: { keenTicks: 720, restTicks: 330 },
    hard: { keenTicks: 300, restTicks: 200 },
  },
  createWits,
};
