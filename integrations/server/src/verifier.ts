import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import { readReplay } from '../../../src/engine/replay.js';
import type { Edition } from './boards.js';
import { busy, Refusal } from './refusal.js';
import type { Result, Task } from './worker.js';

const WORKER = new URL('worker.js', import.meta.url);

/** Threads with a bounded queue, and a bounded time for each replay from the moment that it joins. */
export class Lane {
  readonly #pool: Tinypool;
  readonly #places: number;
  readonly #ms: number;
  #taken = 0;

  constructor({ threads, places, ms }: { threads: number; places: number; ms: number }, worker = WORKER) {
    this.#places = places;
    this.#ms = ms;
    this.#pool = new Tinypool({
      filename: worker.href,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: 256 },
    });
  }

  async run(task: Task): Promise<Result> {
    if (this.#taken >= this.#places) throw busy();
    this.#taken++;
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), this.#ms);
    try {
      return (await this.#pool.run(task, { signal: controller.signal })) as Result;
    } catch (error) {
      throw controller.signal.aborted ? busy() : error;
    } finally {
      clearTimeout(timer);
      this.#taken--;
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}

/** A replay that declares more than either of these can take a tenth of a second or more. */
const HEAVY = { work: 500_000, ticks: 100_000 };

function isHeavy(replay: string): boolean {
  try {
    const { work, ticks } = readReplay(replay);
    return work > HEAVY.work || ticks > HEAVY.ticks;
  } catch {
    // The worker will refuse it at once, and say why.
    return false;
  }
}

/** Plays replays off the main thread. Heavy ones have a lane of their own, so that they hold up no ordinary run. */
export class Verifier {
  readonly #light = new Lane({
    threads: Math.max(1, Math.min(4, availableParallelism())),
    places: 500,
    ms: 10_000,
  });
  readonly #heavy = new Lane({ threads: 1, places: 8, ms: 60_000 });
  readonly #maxWork: number;

  constructor(maxWork: number) {
    this.#maxWork = maxWork;
  }

  /** Throws the refusal of a replay that is not a run of this edition with this seed. */
  async play(replay: string, edition: Edition, seed: string): Promise<{ score: number; ticks: number }> {
    const { game, revision, settings } = edition;
    const lane = isHeavy(replay) ? this.#heavy : this.#light;
    const result = await lane.run({ replay, expected: { ...settings, game, revision, seed }, maxWork: this.#maxWork });
    if ('code' in result) throw new Refusal(result.code, result.message);
    return result;
  }

  async close(): Promise<void> {
    await Promise.all([this.#light.close(), this.#heavy.close()]);
  }
}
