import type { Text } from '../../ui/text.js';
import type { Report } from '../boards/board.js';

/** Tenths of a second, as m:ss. */
export function formatTime(score: number, text: Text): string {
  const seconds = Math.floor(score / 10);
  const twoDigits = (seconds % 60).toLocaleString(text.lang, { minimumIntegerDigits: 2 });
  return `${text.number(Math.floor(seconds / 60))}:${twoDigits}`;
}

export function describeReport(text: Text, report?: Report): string {
  return report?.says.map((key) => text.get(key, { rank: report.rank ?? 0 })).join(' ') ?? '';
}
