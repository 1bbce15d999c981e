import type { GameFeats } from '../../kit.js';
import { shortWay, type EarthChaseState } from './rules/world.js';

const start = {
  trees: 0,
  leaps: 0,
  laps: 0,
  boosts: 0,
  tricks: 0,
  /** In degrees: where the runner last took off or landed, and how far clockwise that is from its start. */
  angle: 0,
  travelled: 0,
  /** 1 while the chaser plays a trick. */
  inTrick: 0,
};
type Tally = typeof start;

/** No clearing is half the planet wide, so from one take-off or landing to the next the runner went the shorter way. */
function travel(tally: Tally, { runner }: EarthChaseState): void {
  tally.travelled += shortWay(runner.angle - tally.angle);
  tally.angle = runner.angle;
  tally.laps = Math.floor(Math.abs(tally.travelled) / 360);
}

function treesJumped(from: number, { runner, trees }: EarthChaseState): number {
  const jump = shortWay(runner.angle - from);
  return trees.map(({ angle }) => shortWay(angle - from) / jump).filter((share) => share > 0 && share < 1).length;
}

export const feats: GameFeats<EarthChaseState, Tally> = {
  list: [
    { measure: 'trees', target: 3 },
    { measure: 'score', target: 100 },
    { measure: 'leaps', target: 3 },
    { measure: 'laps', target: 3, look: 'partyHat' },
    { measure: 'boosts', target: 1 },
    { measure: 'score', target: 300 },
    { measure: 'tricks', target: 5, look: 'topHat' },
    { measure: 'trees', target: 40 },
    { measure: 'leaps', target: 15 },
    { measure: 'score', target: 1200, look: 'crown' },
  ],
  start,
  scoreUnit: 10,
  count(tally, { type }, state) {
    if (state.outcome) return;
    if (type === 'land') tally.trees += treesJumped(tally.angle, state);
    if (type === 'land' || type === 'jump') travel(tally, state);
    if (type === 'dazed') tally.leaps++;
    if (type === 'fast') tally.boosts++;
    if (type === 'chase' || type === 'dazed') tally.tricks += tally.inTrick;
    if (['chase', 'dazed', 'cut', 'lunge'].includes(type)) tally.inTrick = +(type === 'cut' || type === 'lunge');
  },
};
