import { isTimed } from '../../../src/leaderboard/game.js';
import { formatTime } from '../../../src/ui/time.js';

/** A number with its noun, as in "1 row" and "2,000 rows". */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString()} ${noun}${count === 1 ? '' : 's'}`;

export const people = (count: number): string => (count === 1 ? '1 person' : `${count.toLocaleString()} people`);

export const periodName = (period: string): string => (period === 'all' ? 'All time' : period);

/** A score as its game writes it. */
export const formatScore = (game: string, score: number): string =>
  isTimed(game) ? formatTime(score) : score.toLocaleString();
