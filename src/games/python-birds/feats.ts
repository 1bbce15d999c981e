import type { GameFeats, Tally } from '../../kit.js';
import { CAMPAIGN_IDS, campaignLevel } from './rules/campaign.js';
import { MAX_STARS, type PythonBirdsState } from './rules/index.js';
import { BIRD_KINDS } from './rules/kinds.js';
import { OWN_LEVEL_PREFIX } from './ui/course.js';

/** A shot that climbs this many times as fast as it goes forward was aimed above 60 degrees. */
const LOB_SLOPE = 1.7;

const start = {
  wins: 0,
  aces: 0,
  lobs: 0,
  ricochets: 0,
  squashes: 0,
  shots: 0,
  // Of the last shot:
  hits: 0,
  blasts: 0,
  isLob: 0,
  hasBounced: 0,
};

function countLaunch(tally: typeof start, { birds }: PythonBirdsState): void {
  const { vx, vy } = birds[tally.shots++]?.flight ?? { vx: 0, vy: 0 };
  Object.assign(tally, { hits: 0, blasts: 0, hasBounced: 0, isLob: +(vy > LOB_SLOPE * Math.abs(vx)) });
}

/** Stars are for spare birds, so in some levels they show that one shot won. */
function fromStars(progress: Tally): Tally {
  const won = Object.entries(progress).filter(
    ([key, stars]) => stars && (CAMPAIGN_IDS.includes(key) || key.startsWith(OWN_LEVEL_PREFIX)),
  );
  const isAce = (id: string, index: number): boolean =>
    progress[id] === MAX_STARS && campaignLevel(index + 1).birds.length === MAX_STARS;
  return {
    wins: Math.min(1, won.length),
    aces: +CAMPAIGN_IDS.some(isAce),
    levels: won.length,
    stars: won.reduce((sum, [, stars]) => sum + stars, 0),
  };
}

export const feats: GameFeats<PythonBirdsState, typeof start> = {
  list: [
    { measure: 'wins', target: 1 },
    { measure: 'lobs', target: 1 },
    { measure: 'aces', target: 1, look: 'partyHat' },
    { measure: 'stars', target: 20 },
    { measure: 'hits', target: 3 },
    { measure: 'blasts', target: 3 },
    { measure: 'ricochets', target: 1 },
    { measure: 'levels', target: 24, look: 'topHat' },
    { measure: 'squashes', target: 2 },
    { measure: 'stars', target: 100, look: 'crown' },
  ],
  start,
  heroPictures: ['player', ...BIRD_KINDS.map((kind) => `${kind}Bird`)],
  fromProgress: fromStars,
  count(tally, { type }, state) {
    if (type === 'launch') countLaunch(tally, state);
    if (type === 'spring' || type === 'bounce') tally.hasBounced = 1;
    if (type === 'bomb') tally.blasts++;
    if (type === 'squash') tally.squashes++;
    if (type === 'pig') {
      tally.hits++;
      tally.lobs += tally.isLob;
      tally.ricochets += tally.hasBounced;
    }
    if (type === 'won') Object.assign(tally, { wins: 1, aces: +(tally.shots === 1) });
  },
};
