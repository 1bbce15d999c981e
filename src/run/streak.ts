// The dailies that were played, as the save's progress holds them, and the streak that follows from them. Each is a key
// of its own and the streak is never stored, so no merge and no wrong clock can lower it.
import { dayAt, dayOfSeed, offsetAt, seedOfDay } from '../engine/daily.js';
import type { Save } from '../saves/record.js';

export const DAILY_PREFIX = 'daily-';
/** A traveller whose clock has moved ahead by this many minutes may have lost a whole date on the way. */
const LOST_DATE_OFFSET = 8 * 60;

export interface PlayedDaily {
  day: number;
  /** The device's offset from UTC when it was played, in minutes. */
  offset: number;
  /** The key of its settings, as in the table of best scores. */
  settings: string;
}

export function dailyKey({ day, offset, settings }: PlayedDaily): string {
  return `${seedOfDay(day)} ${offset} ${settings}`;
}

/** Each with its best score: all of them, or those of one day. */
export function dailiesIn(progress: Save['progress'], onlyDay?: number): (PlayedDaily & { score: number })[] {
  const prefix = onlyDay === undefined ? DAILY_PREFIX : seedOfDay(onlyDay);
  return Object.entries(progress).flatMap(([key, score]) => {
    if (!key.startsWith(prefix)) return [];
    const [, seed = '', offset, settings] = /^(daily-\S+) (-?[\d.]+) (.*)/.exec(key) ?? [];
    const day = dayOfSeed(seed);
    return day === undefined ? [] : [{ day, offset: Number(offset), settings, score }];
  });
}

/** How many days in a row were played, up to today or yesterday. */
export function streakAt(now: number, played: readonly PlayedDaily[]): number {
  // A day that has not yet begun where it was played is from a wrong clock. It is kept, and counts when it comes.
  const past = played.filter(({ day, offset }) => day <= dayAt(now, offset));
  // Of one day, the offset that is furthest behind comes first, since that is where a traveller set out.
  past.sort((a, b) => b.day - a.day || a.offset - b.offset);
  const days = new Set<number>();
  let later = { day: dayAt(now), offset: offsetAt(now) };
  for (const daily of past) {
    const allowedGap = later.offset - daily.offset >= LOST_DATE_OFFSET ? 2 : 1;
    if (later.day - daily.day > allowedGap) break;
    days.add(daily.day);
    later = daily;
  }
  return days.size;
}
