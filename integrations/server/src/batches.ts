import { setImmediate, setTimeout } from 'node:timers/promises';

const MAX_ITEMS = 32;
/** Runs leave the verifier one by one, and not at all while SQLite holds the thread, so a batch needs time to gather. */
const GATHER_MS = 20;

interface Waiting<Item, Result> {
  key: string;
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Works on one batch at a time, made of what arrived during the last or just after. A lone item does not wait. */
export class Batches<Item, Result> {
  readonly #work: (items: Item[]) => Promise<(Result | Error)[]>;
  #waiting: Waiting<Item, Result>[] = [];
  #working = false;

  /** `work` gives each item's result or error, in their order. If it throws, they all fail. */
  constructor(work: (items: Item[]) => Promise<(Result | Error)[]>) {
    this.#work = work;
  }

  /** Items with the same key never share a batch. */
  add(key: string, item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ key, item, resolve, reject });
      if (!this.#working) void this.#drain();
    });
  }

  #take(): Waiting<Item, Result>[] {
    const batch = new Map<string, Waiting<Item, Result>>();
    const rest = [];
    for (const one of this.#waiting) {
      if (batch.size < MAX_ITEMS && !batch.has(one.key)) batch.set(one.key, one);
      else rest.push(one);
    }
    this.#waiting = rest;
    return [...batch.values()];
  }

  async #drain(): Promise<void> {
    this.#working = true;
    while (this.#waiting.length) {
      // SQLite never returns to the event loop by itself, so nothing else would get to join, or be answered.
      await setImmediate();
      const batch = this.#take();
      const results = await this.#work(batch.map(({ item }) => item)).catch((error: Error) => batch.map(() => error));
      results.forEach((result, index) => {
        if (result instanceof Error) batch[index].reject(result);
        else batch[index].resolve(result);
      });
      if (this.#waiting.length < MAX_ITEMS) await setTimeout(GATHER_MS);
    }
    this.#working = false;
  }
}
