import type { ReactiveElement } from 'lit';
import { Controller } from '../../ui/controller.js';

/** A game that shrinks below this share on screen has been scrolled away. */
const PLAYABLE_SHARE = 0.25;

export interface VisibilityOptions {
  /** The game was scrolled away, hidden or removed, or the phone was turned. */
  onPlayerAway(): void;
  /** The page is being left, or frozen. Nothing that waits will run after this. */
  onPageHide(): void;
  /** `visible` may have changed. */
  onChange(): void;
}

/** Whether anybody can see the element. */
export class Visibility extends Controller {
  readonly #options: VisibilityOptions;
  /** The share of the frame that is on screen. Until the browser says, it counts as all there. */
  #share = 1;
  #observer?: IntersectionObserver;

  constructor(host: ReactiveElement, options: VisibilityOptions) {
    super(host);
    this.#options = options;
  }

  get visible(): boolean {
    return this.connected && this.#share > 0 && !this.host.ownerDocument.hidden;
  }

  protected override connect(): void {
    this.#share = 1;
    // A frame that only touches the window's edge has a share of 0, so the first step is just above that.
    const threshold = [0, 0.001, PLAYABLE_SHARE];
    this.#observer = new this.window.IntersectionObserver((entries) => this.#onIntersect(entries), { threshold });
    this.#observer.observe(this.find('.frame'));
    this.listen(this.host.ownerDocument, 'visibilitychange', () => this.#tell(!this.visible));
    this.listen(this.window, 'pagehide', () => {
      this.#tell(true);
      this.#options.onPageHide();
    });
    // WebKitGTK has no orientation.
    const { orientation } = this.window.screen;
    if (orientation) this.listen(orientation, 'change', () => this.#tell(true));
  }

  protected override disconnect(): void {
    this.#observer?.disconnect();
    this.#tell(true);
  }

  #onIntersect(entries: IntersectionObserverEntry[]): void {
    const share = entries[entries.length - 1].intersectionRatio;
    const left = share < PLAYABLE_SHARE && share < this.#share;
    this.#share = share;
    this.#tell(left);
  }

  #tell(left: boolean): void {
    if (left) this.#options.onPlayerAway();
    this.#options.onChange();
  }
}
