import type { Text } from '../../ui/text.js';
import type { Campaign, Period } from '../boards/board.js';
import type { StringKey } from '../strings.js';

const CLOCK = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;

/** A period is named by the board's calendar, wherever the visitor is. */
export function describePeriod(text: Text, { periodKind, timeZone }: Campaign, { starts, ends }: Period): string {
  const fields =
    periodKind === 'month' ? ({ month: 'long', year: 'numeric' } as const) : ({ dateStyle: 'medium' } as const);
  const format = new Intl.DateTimeFormat(text.lang, { ...fields, timeZone });
  return format.formatRange(Date.parse(starts!), Date.parse(ends!) - 1);
}

/** When the board opens or closes, and when its next ranking begins. They are told by the visitor's clock. */
export function describeDeadlines(text: Text, { state, opens, closes, ends, period, periods }: Campaign): string[] {
  const at = (key: StringKey, time: number): string =>
    text.get(key, { time: new Date(time).toLocaleString(text.lang, CLOCK) });
  if (state === 'upcoming') return [at('opens', Date.parse(opens!))];
  if (state === 'closed' || period !== periods[0].period) return [text.get('ended')];
  return [
    // A day's last minute is less easily misread than the next day's first.
    closes ? at('ends', Date.parse(closes) - 1) : '',
    ends && ends !== closes ? at('restarts', Date.parse(ends)) : '',
  ];
}
