import type { ReactiveElement } from 'lit';
import { causeOf } from '../engine/error.js';
import { Controller } from '../ui/controller.js';
import type { Listing } from './boards/board.js';

const REFRESH_MS = 15_000;

export interface BoardPollerOptions {
  read(choice?: string): Promise<Listing>;
  /** The element came into view, or left it. */
  onVisibility(): void;
  warn(message: string): void;
}

/** The rows on show. They are read again from time to time, but only while somebody can see them. */
export class BoardPoller extends Controller {
  readonly #options: BoardPollerOptions;
  #listing?: Listing;
  #failed = false;
  #choice?: string;
  #requests = 0;
  #inView = false;
  #timer?: ReturnType<typeof setTimeout>;
  #observer?: IntersectionObserver;

  constructor(host: ReactiveElement, options: BoardPollerOptions) {
    super(host);
    this.#options = options;
  }

  get listing(): Listing | undefined {
    return this.#listing;
  }

  /** Whether the last reading failed. The one before it stays on show. */
  get failed(): boolean {
    return this.#failed;
  }

  /** Turns to an earlier period or to another of the device's rankings, or with none follows the present. */
  choose(choice?: string): void {
    this.#choice = choice;
    void this.load();
  }

  /** Starts afresh, for another board. */
  reset(): void {
    this.#listing = undefined;
    this.#failed = false;
    this.choose();
  }

  /** The player has left. Their row goes until the next reading, which may fail, since it has a name that only they may see. */
  forgetPlayer(): void {
    const listing = this.#listing;
    this.#listing = listing && {
      ...listing,
      own: undefined,
      rows: listing.rows.filter(({ id }) => id !== listing.own),
    };
  }

  async load(): Promise<void> {
    const request = ++this.#requests;
    clearTimeout(this.#timer);
    // Attributes that are set together make one request.
    await Promise.resolve();
    if (request !== this.#requests || !this.connected) return;
    const [outcome] = await Promise.allSettled([this.#options.read(this.#choice)]);
    if (request !== this.#requests) return;
    if (outcome.status === 'fulfilled') this.#listing = outcome.value;
    else if (!this.#failed) this.#options.warn(causeOf(outcome.reason));
    this.#failed = outcome.status === 'rejected';
    this.host.requestUpdate();
    if (this.#visible) this.#timer = setTimeout(() => this.load(), REFRESH_MS);
  }

  protected override connect(): void {
    this.#observer = new this.window.IntersectionObserver((entries) => {
      this.#inView = entries.at(-1)!.isIntersecting;
      this.#follow();
    });
    this.#observer.observe(this.host);
    this.listen(this.host.ownerDocument, 'visibilitychange', () => this.#follow());
    this.listen(this.window, 'online', () => this.#follow());
  }

  protected override disconnect(): void {
    this.#observer?.disconnect();
    this.#inView = false;
    clearTimeout(this.#timer);
  }

  get #visible(): boolean {
    return this.#inView && !this.host.ownerDocument.hidden;
  }

  #follow(): void {
    this.#options.onVisibility();
    if (this.#visible) void this.load();
    else clearTimeout(this.#timer);
  }
}
