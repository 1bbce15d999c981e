import { asksForDaily, dayAt, seedOfDay } from './daily.js';
import { textUpTo, type Reader } from './settings.js';

export const seedReader: Reader<string> = textUpTo(512);

/** Turns `daily` into the seed of this device's day at `now` (ms since 1970). Any other seed stands for itself. */
export function resolveSeed(seed: string, now: number): string {
  return asksForDaily(seed) ? seedOfDay(dayAt(now)) : seed;
}

/** A seed for a run that was given none. */
export function freshSeed(): string {
  return Math.random().toString(36).slice(2);
}
