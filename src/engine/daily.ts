// The daily game's calendar. A day is a date, counted from 1 January 1970, so that daylight saving cannot bear on it.
// An offset is how many minutes a place's clocks are ahead of UTC.

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
/** The daily with the number 1. Players share the numbers, so this never changes. */
const FIRST_DAY = Date.UTC(2026, 0, 1) / DAY_MS;
/** The offsets of the last and the first places to see a day. */
const OFFSETS = { westmost: -12 * 60, eastmost: 14 * 60 };

/** Whether a seed, as a page or a program gave it, asks for the daily. */
export function asksForDaily(seed: string): boolean {
  return seed.toLowerCase() === 'daily';
}

/** This device's offset at a time, in ms since 1970. */
export function offsetAt(now: number): number {
  return -new Date(now).getTimezoneOffset();
}

/** The day at a time, by default on this device. */
export function dayAt(now: number, offset = offsetAt(now)): number {
  return Math.floor((now + offset * MINUTE_MS) / DAY_MS);
}

export function isTodaySomewhere(day: number, now: number): boolean {
  return day >= dayAt(now, OFFSETS.westmost) && day <= dayAt(now, OFFSETS.eastmost);
}

/** Rounded up. */
export function minutesToMidnight(now: number): number {
  return Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now) / MINUTE_MS);
}

export function numberOfDay(day: number): number {
  return day - FIRST_DAY + 1;
}

export function seedOfDay(day: number): string {
  return `daily-${new Date(day * DAY_MS).toISOString().slice(0, 10)}`;
}

/** The day whose seed this is, if it is any day's. */
export function dayOfSeed(seed: string): number | undefined {
  const day = Date.parse(seed.replace('daily-', '')) / DAY_MS;
  return Number.isInteger(day) && seedOfDay(day) === seed ? day : undefined;
}
