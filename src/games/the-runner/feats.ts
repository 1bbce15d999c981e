import type { GameFeats } from '../../kit.js';
import { ENEMIES, RAMP, type TheRunnerState } from './rules/index.js';

/** In px. A runner who is higher than this as a fly goes by has jumped it. */
const OVER_FLY = 30;

const start = {
  jumps: 0,
  ducks: 0,
  dives: 0,
  vaults: 0,
  clean: 0,
  /** Since the last enemy went by. */
  takeOffs: 0,
};
type Tally = typeof start;

function countPass(tally: Tally, isFly: boolean, { player }: TheRunnerState): void {
  const ducked = isFly && player.lift < OVER_FLY;
  if (!ducked) tally.jumps++;
  if (isFly) tally.ducks = ducked ? tally.ducks + 1 : 0;
  if (isFly && !ducked) tally.vaults++;
  tally.clean = tally.takeOffs <= (ducked ? 0 : 1) ? tally.clean + 1 : 0;
  tally.takeOffs = 0;
}

export const feats: GameFeats<TheRunnerState, Tally> = {
  list: [
    { measure: 'jumps', target: 3 },
    { measure: 'score', target: 150 },
    { measure: 'ducks', target: 3, look: 'partyHat' },
    { measure: 'dives', target: 5 },
    { measure: 'vaults', target: 3 },
    { measure: 'score', target: 500 },
    { measure: 'clean', target: 50, look: 'topHat' },
    { measure: 'ducks', target: 20 },
    { measure: 'jumps', target: 100 },
    { measure: 'score', target: RAMP.to, look: 'crown' },
  ],
  start,
  count(tally, { type, y }, state) {
    if (type === 'jump') tally.takeOffs++;
    if (type === 'dive') tally.dives++;
    if (type === 'pass') countPass(tally, y === ENEMIES.fly.y, state);
  },
};
