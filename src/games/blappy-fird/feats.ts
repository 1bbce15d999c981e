import type { GameFeats } from '../../kit.js';
import { BIRD, DEADLY_CENTRE_Y, TUNING, type BlappyFirdState } from './rules/index.js';

// In px.
/** How far from a gap's middle the bird's may be. A hop rises 87. */
const MIDDLE_REACH = 25;
const CLOSE_CALL = 12;
const STEEP_CLIMB = 100;
/** A hop from this near to the sea skims it. */
const SKIM_HEIGHT = 50;

const start = {
  glides: 0,
  middles: 0,
  skims: 0,
  climbs: 0,
  closeCalls: 0,
  // Since the last gap:
  hops: 0,
  hasSkimmed: 0,
  lastGapTop: 0,
};
type Tally = typeof start;

function countHop(tally: Tally, { bird }: BlappyFirdState): void {
  tally.hops++;
  if (bird.y - bird.velocity + BIRD.centreY >= DEADLY_CENTRE_Y - SKIM_HEIGHT) tally.hasSkimmed = 1;
}

function countGap(tally: Tally, { bird, pillars, difficulty }: BlappyFirdState): void {
  const { gapTop } = pillars.filter(({ passed }) => passed).at(-1)!;
  const above = bird.y - gapTop;
  const below = TUNING[difficulty].gap - BIRD.height - above;
  if (tally.hops <= 1) tally.glides++;
  if (tally.lastGapTop - gapTop >= STEEP_CLIMB) tally.climbs++;
  if (Math.min(above, below) <= CLOSE_CALL) tally.closeCalls++;
  tally.middles = Math.abs(above - below) / 2 <= MIDDLE_REACH ? tally.middles + 1 : 0;
  tally.skims += tally.hasSkimmed;
  Object.assign(tally, { hops: 0, hasSkimmed: 0, lastGapTop: gapTop });
}

export const feats: GameFeats<BlappyFirdState, Tally> = {
  list: [
    { measure: 'score', target: 3 },
    { measure: 'glides', target: 1 },
    { measure: 'middles', target: 3 },
    { measure: 'score', target: 10, look: 'partyHat' },
    { measure: 'skims', target: 1 },
    { measure: 'climbs', target: 5 },
    { measure: 'closeCalls', target: 5, look: 'topHat' },
    { measure: 'score', target: 50 },
    { measure: 'middles', target: 8 },
    { measure: 'score', target: 100, look: 'crown' },
  ],
  start,
  count(tally, { type }, state) {
    if (type === 'hop') countHop(tally, state);
    if (type === 'score') countGap(tally, state);
  },
};
