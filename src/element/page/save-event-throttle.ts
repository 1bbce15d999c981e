import type { ReactiveElement } from 'lit';
import type { Change } from '../../saves/changes.js';
import { Controller } from '../../ui/controller.js';

/** The least time between two events. */
const EVENT_EVERY_MS = 3000;

/** Turns the many writes of a save into a few `game-save` events. */
export class SaveEventThrottle extends Controller {
  readonly #notify: () => void;
  #lastFiredAt = -Infinity;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveElement, notify: () => void) {
    super(host);
    this.#notify = notify;
  }

  /** Call this with the changes that storage has taken. */
  add(written: readonly Change[]): void {
    if (this.#timer || !written.length) return;
    const wait = this.#lastFiredAt + EVENT_EVERY_MS - performance.now();
    // Only lasting progress is worth a timer: the run in hand is announced with a later write.
    const lasting = written.some(
      ({ erases, added }) => erases || Object.keys({ ...added.bests, ...added.progress, ...added.choices }).length,
    );
    if (wait <= 0) this.#fire();
    else if (this.connected && lasting) this.#timer = setTimeout(() => this.#fire(), wait);
  }

  protected override disconnect(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #fire(): void {
    this.#timer = undefined;
    this.#lastFiredAt = performance.now();
    this.#notify();
  }
}
