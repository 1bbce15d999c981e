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
} satisfies Strings;
