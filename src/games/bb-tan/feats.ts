import type { GameFeats } from '../../kit.js';
import { LAST_ROW, type BbTanState } from './rules/state.js';

const start = { breaks: 0, bonuses: 0, round: 0, clears: 0, rescues: 0, extras: 0 };

export const feats: GameFeats<BbTanState, typeof start> = {
  list: [
    { measure: 'breaks', target: 3 },
    { measure: 'round', target: 15 },
    { measure: 'bonuses', target: 3 },
    { measure: 'clears', target: 1, look: 'partyHat' },
    { measure: 'score', target: 500 },
    { measure: 'rescues', target: 1 },
    { measure: 'extras', target: 20, look: 'topHat' },
    { measure: 'breaks', target: 12 },
    { measure: 'score', target: 10_000 },
    { measure: 'round', target: 100, look: 'crown' },
  ],
  start,
  heroPictures: ['launcher'],
  count(tally, { type, y = 0 }, { round, waiting }) {
    if (type === 'launch') tally.breaks = tally.bonuses = 0;
    if (type === 'break') tally.breaks++;
    // A block in this row would land as the round ends.
    if (type === 'break' && Math.floor(y) === LAST_ROW - 1) tally.rescues++;
    if (type === 'clear') tally.clears++;
    if (type === 'round') tally.round = round;
    if (type === 'extra') tally.extras++;
    if (type in waiting) tally.bonuses++;
  },
};
