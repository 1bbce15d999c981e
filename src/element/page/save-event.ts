import type { ReactiveElement } from 'lit';
import type { Change } from '../../saves/changes.js';
import { Controller } from '../../ui/controller.js';

/** The least time between two notices. */
const NOTICE_EVERY_MS = 3000;

/** Turns the many writes of a save into a few notices for the page. */
export class SaveEvent extends Controller {
  readonly #notify: () => void;
  #lastNotice = -Infinity;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveElement, notify: () => void) {
    super(host);
    this.#notify = notify;
  }

  /** Storage has taken these. */
  add(written: readonly Change[]): void {
    if (this.#timer || !written.length) return;
    const wait = this.#lastNotice + NOTICE_EVERY_MS - performance.now();
    // Only lasting progress is worth a timer: the run in hand is announced with a later write.
    const lasting = written.some(
      ({ erases, added }) => erases || Object.keys({ ...added.bests, ...added.progress, ...added.choices }).length,
    );
    if (wait <= 0) this.#give();
    else if (this.connected && lasting) this.#timer = setTimeout(() => this.#give(), wait);
  }

  protected override disconnect(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #give(): void {
    this.#timer = undefined;
    this.#lastNotice = performance.now();
    this.#notify();
  }
}
