import { textUpTo, type Reader } from './settings.js';

export const seedReader: Reader<string> = textUpTo(512);

/** Turns `daily` into the seed of the UTC day that holds `now` (ms since 1970). Any other seed stands for itself. */
export function resolveSeed(seed: string, now: number): string {
  return seed.toLowerCase() === 'daily' ? `daily-${new Date(now).toISOString().slice(0, 10)}` : seed;
}

/** A seed for a run that was given none. */
export function freshSeed(): string {
  return Math.random().toString(36).slice(2);
}
