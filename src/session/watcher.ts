import { causeOf } from '../engine/error.js';
import type { Playback } from '../engine/playback.js';
import type { Run } from '../engine/run.js';
import type { SessionEvent } from './events.js';
import { Ticker } from './ticker.js';

const SPEEDS = [1, 2, 4, 0.5];
/** A replay holds no thinking time, so each shot waits this long. */
const AIM_MS = 500;

/** One showing of a replay, from its first tick to its last. */
export class Watcher {
  readonly playback: Playback;
  readonly ticker = new Ticker();
  readonly #emit: (event: SessionEvent) => void;
  #speed: number;
  #paused = false;
  #restMs: number;

  constructor(playback: Playback, emit: (event: SessionEvent) => void, speed = 1) {
    this.playback = playback;
    this.#emit = emit;
    this.#speed = speed;
    this.#restMs = playback.run.atRest ? AIM_MS : 0;
  }

  get run(): Run {
    return this.playback.run;
  }

  get speed(): number {
    return this.#speed;
  }

  get paused(): boolean {
    return this.#paused;
  }

  get ended(): boolean {
    return this.playback.ended;
  }

  setPaused(paused: boolean): void {
    this.#paused = paused;
    this.#emit({ type: 'replay' });
  }

  nextSpeed(): void {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
    this.#emit({ type: 'replay' });
  }

  /** Lets `ms` pass, and says whether there is more to do. */
  advance(ms: number, pace: number): boolean {
    if (this.ended || this.#paused) return false;
    this.#restMs -= ms * this.#speed;
    if (this.#restMs <= 0) this.ticker.advance(this.run, ms, this.#speed * pace, () => this.#tick());
    return true;
  }

  /** Plays one tick, and says whether the next may follow. */
  #tick(): boolean {
    const { playback, run } = this;
    const { score, atRest } = run;
    try {
      playback.step();
      if (playback.ended) playback.finish();
    } catch (error) {
      this.#emit({ type: 'bad-replay', message: causeOf(error) });
      return false;
    }
    if (run.events.length) this.#emit({ type: 'events', run });
    const cameToRest = run.atRest && !atRest;
    if (cameToRest) this.#restMs = AIM_MS;
    if (cameToRest || playback.ended || run.score !== score) this.#emit({ type: 'replay' });
    return !cameToRest && !playback.ended;
  }
}
