import type { ReactiveElement } from 'lit';
import { Controller } from './controller.js';

/** Keeps the screen awake while that is wanted. A browser drops the lock when the page is hidden, and may refuse it. */
export class WakeLock extends Controller {
  readonly #isWanted: () => boolean;
  /** Set from the request until the lock is released. A refused one resolves to nothing. */
  #request?: Promise<WakeLockSentinel | undefined>;

  constructor(host: ReactiveElement, isWanted: () => boolean) {
    super(host);
    this.#isWanted = isWanted;
  }

  hostUpdated(): void {
    if (this.connected && this.#isWanted()) this.#request ??= this.#ask();
    else this.#release();
  }

  protected override connect(): void {
    const renew = async (): Promise<void> => {
      const request = this.#request;
      const lock = await request;
      if (request === this.#request && (lock?.released ?? true)) this.#request = undefined;
      this.hostUpdated();
    };
    // Safari gives the lock only after a touch.
    for (const type of ['visibilitychange', 'pointerup']) this.listen(this.host.ownerDocument, type, renew);
    this.hostUpdated();
  }

  protected override disconnect(): void {
    this.#release();
  }

  async #ask(): Promise<WakeLockSentinel | undefined> {
    return this.window.navigator.wakeLock?.request('screen').catch(() => undefined);
  }

  #release(): void {
    void this.#request?.then((lock) => lock?.release());
    this.#request = undefined;
  }
}
