// A goal means nothing outside its own game, whose scores may count pillars, points or seconds.

interface GoalAdvice {
  /** One to begin with, as it is typed. */
  goal: string;
  /** How the game's score grows. */
  scale: string;
}

const ADVICE: Partial<Record<string, GoalAdvice>> = {
  'blappy-fird': { goal: '5', scale: 'Each pillar scores 1.' },
  'the-runner': { goal: '300', scale: 'Each second scores 10.' },
  'python-birds': { goal: '2000', scale: 'Each pig and each unused bird scores 1,000, within one level.' },
  'bb-tan': { goal: '300', scale: 'Each hit on a block scores 1 or more.' },
  'earth-chase': { goal: '30', scale: 'Nobody is caught in the first 5 seconds.' },
};

export const adviceFor = (game: string): GoalAdvice | undefined => ADVICE[game];
