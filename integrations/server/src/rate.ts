import { LRUCache } from 'lru-cache';
import { Refusal, type Reason } from './refusal.js';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 3_600_000;
export const DAY_MS = 86_400_000;
const MAX_KEYS = 20_000;

export const tooMany = (message: string, waitMs: number, reason?: Reason): Refusal =>
  new Refusal('rate', message, { retryAfter: Math.ceil(waitMs / 1000), reason });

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
  spend(key: string, now: number): void {
    const window = this.#windows.get(key);
    if (!window || now >= window.ends) this.#windows.set(key, { ends: now + this.#ms, uses: 1 });
    else if (window.uses < this.#limit) window.uses++;
    else throw tooMany(this.#message, window.ends - now);
  }
}

/** Allows each key so many uses a day. They come back one by one, so a key that has spent them all never waits long. */
export class DailyAllowance {
  /** When each key will have all its uses back. */
  readonly #fullAt = new LRUCache<string, number>({ max: MAX_KEYS });
  readonly #msPerUse: number;
  readonly #message: string;

  constructor(limit: number, message: string) {
    this.#msPerUse = Math.floor(DAY_MS / limit);
    this.#message = message;
  }

  /** Throws a refusal if the key has no use left. */
  spend(key: string, now: number): void {
    const fullAt = Math.max(now, this.#fullAt.get(key) ?? now) + this.#msPerUse;
    if (fullAt - now > DAY_MS) throw tooMany(this.#message, fullAt - now - DAY_MS);
    this.#fullAt.set(key, fullAt);
  }
}
