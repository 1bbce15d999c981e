import type { Text } from '../../ui/text.js';
import type { Campaign, Period, Report } from '../boards/board.js';

/** Tenths of a second, as m:ss. */
export function formatTime(score: number, text: Text): string {
  const seconds = Math.floor(score / 10);
  const twoDigits = (seconds % 60).toLocaleString(text.lang, { minimumIntegerDigits: 2 });
  return `${text.number(Math.floor(seconds / 60))}:${twoDigits}`;
}

export function describeReport(text: Text, report?: Report): string {
  return report?.says.map((key) => text.get(key, { rank: report.rank ?? 0 })).join(' ') ?? '';
}

/** A period is named by the board's calendar, wherever the visitor is. */
export function describePeriod(text: Text, { periodKind, timeZone }: Campaign, { starts, ends }: Period): string {
  const fields =
    periodKind === 'month' ? ({ month: 'long', year: 'numeric' } as const) : ({ dateStyle: 'medium' } as const);
  const format = new Intl.DateTimeFormat(text.lang, { ...fields, timeZone });
  return format.formatRange(Date.parse(starts!), Date.parse(ends!) - 1);
}

/** A deadline is told by the visitor's clock. */
export function describeDeadline(text: Text, { state, opens, ends, period, periods }: Campaign): string {
  const clock = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;
  const at = (time: number): { time: string } => ({ time: new Date(time).toLocaleString(text.lang, clock) });
  if (state === 'upcoming') return text.get('opens', at(Date.parse(opens!)));
  if (state === 'closed' || period !== periods[0].period) return text.get('ended');
  // A day's last minute is less easily misread than the next day's first.
  return ends ? text.get('ends', at(Date.parse(ends) - 1)) : '';
}
