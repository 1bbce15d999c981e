import type { Text } from '../../ui/text.js';
import type { Report } from '../boards/board.js';

export function describeReport(text: Text, report?: Report): string {
  return report?.says.map((key) => text.get(key, { rank: report.rank ?? 0 })).join(' ') ?? '';
}
