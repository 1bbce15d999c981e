import { LRUCache } from 'lru-cache';
import { Refusal } from './refusal.js';

export const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;
const MAX_KEYS = 20_000;

/** Allows each key so many uses in a window that begins with its first. It counts within one instance. */
export class Rate {
  readonly #windows = new LRUCache<string, { ends: number; uses: number }>({ max: MAX_KEYS });
  readonly #limit: number;
  readonly #ms: number;
  readonly #message: string;

  constructor(limit: number, ms: number, message: string) {
    this.#limit = limit;
    this.#ms = ms;
    this.#message = message;
  }

  /** Throws a refusal if the key has no use left. */
  check(key: string, now: number): void {
    const window = this.#windows.get(key);
    if (!window || now >= window.ends || window.uses < this.#limit) return;
    throw new Refusal('rate', this.#message, Math.ceil((window.ends - now) / 1000));
  }

  spend(key: string, now: number): void {
    this.check(key, now);
    const window = this.#windows.get(key);
    if (window && now < window.ends) window.uses++;
    else this.#windows.set(key, { ends: now + this.#ms, uses: 1 });
  }
}
