import type { Strings } from '../../kit.js';

export const strings = {
  title: 'Blappy Fird',
  help: 'Hop through the gaps between the pillars.',
  hop: 'Hop',
  bronze: 'Bronze',
  silver: 'Silver',
  gold: 'Gold',
  platinum: 'Platinum',
  cheater: 'CHEATER',
  scoreFeat: 'Pass {count} gaps',
  glidesFeat: 'Reach a gap with a single hop',
  middlesFeat: 'Fly through the middle of {count} gaps in a row',
  skimsFeat: 'Skim the bottom and still pass the next gap',
  climbsFeat: 'Make {count} steep climbs in one game',
  closeCallsFeat: 'Pass {count} gaps by a hair in one game',
} satisfies Strings;
