import type { Strings } from '../ui/strings.js';

export const strings = {
  title: 'Pick a game',
  back: 'All games',
  play: 'Play',
  best: 'Best',
  streak: 'Streak',
  loading: 'Loading…',
  failed: 'The game could not be loaded.',
  retry: 'Try again',
} satisfies Strings;
