import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import type { Edition } from './boards.js';
import { Places } from './places.js';
import { busy, Refusal } from './refusal.js';
import type { Checked, Result, Task } from './worker.js';

const WORKER = new URL('worker.js', import.meta.url);

interface Bounds {
  threads: number;
  places: number;
  /** By default, all of them. */
  placesPerAddress?: number;
  ms: number;
}

/** Threads with a bounded queue, and a bounded time for each replay from the moment that it joins. */
export class Lane {
  readonly #pool: Tinypool;
  readonly #places: Places;
  readonly #ms: number;

  constructor({ threads, places, placesPerAddress, ms }: Bounds, worker = WORKER) {
    this.#places = new Places(places, placesPerAddress);
    this.#ms = ms;
    this.#pool = new Tinypool({
      filename: worker.href,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: 256 },
    });
  }

  run(task: Task, address = ''): Promise<Result> {
    return this.#places.run(address, () => this.#runInTime(task));
  }

  async #runInTime(task: Task): Promise<Result> {
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), this.#ms);
    try {
      return (await this.#pool.run(task, { signal: controller.signal })) as Result;
    } catch (error) {
      throw controller.signal.aborted ? busy() : error;
    } finally {
      clearTimeout(timer);
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}

export interface SentRun {
  replay: string;
  edition: Edition;
  seed: string;
  address: string;
}

/** Plays replays off the main thread. Long ones have a lane of their own, so that they hold up no ordinary run. */
export class Verifier {
  readonly #short = new Lane({
    threads: Math.max(1, Math.min(4, availableParallelism())),
    places: 500,
    ms: 10_000,
  });
  readonly #long = new Lane({ threads: 1, places: 8, placesPerAddress: 4, ms: 60_000 });
  readonly #maxWork: number;

  constructor(maxWork: number) {
    this.#maxWork = maxWork;
  }

  /** Throws the refusal of a replay that is not of this edition and seed. A long one is not played, and has no score. */
  check(run: SentRun): Promise<Checked> {
    return this.#send(this.#short, run, false);
  }

  /** Gives the score of a long replay. */
  async playLong(run: SentRun): Promise<number> {
    return (await this.#send(this.#long, run, true)).score!;
  }

  async close(): Promise<void> {
    await Promise.all([this.#short.close(), this.#long.close()]);
  }

  async #send(lane: Lane, { replay, edition, seed, address }: SentRun, playLong: boolean): Promise<Checked> {
    const { game, revision, settings } = edition;
    const expected = { game, revision, seed, settings };
    const result = await lane.run({ replay, expected, maxWork: this.#maxWork, playLong }, address);
    if ('code' in result) throw new Refusal(result.code, result.message);
    return result;
  }
}
