import type { ReactiveElement } from 'lit';
import type { Screen } from '../../session/events.js';
import { Controller } from '../../ui/controller.js';

/** How long a menu moves unasked. It stays under the five seconds that WCAG allows. */
const ANIMATION_MS = 4500;

export interface MenuAnimationOptions {
  /** False while nothing may move unasked. */
  mayMove(): boolean;
  hasFocus(): boolean;
  onApproach(): void;
}

/** Decides when the menu and the ready screen move by themselves: at first, and then while the visitor is there. */
export class MenuAnimation extends Controller {
  readonly #options: MenuAnimationOptions;
  #until?: number;
  #hovered = false;
  #stopped = false;

  constructor(host: ReactiveElement, options: MenuAnimationOptions) {
    super(host);
    this.#options = options;
  }

  /** Stops the menu until the visitor comes back to it. */
  stop(): void {
    this.#stopped = true;
    this.#until = 0;
  }

  /** Call this on each frame. Says whether the screen moves by itself in it. */
  advance(screen: Screen, now: number): boolean {
    const { mayMove, hasFocus } = this.#options;
    this.#until ??= now + ANIMATION_MS;
    if (screen === 'ready') return mayMove() && hasFocus();
    return screen === 'menu' && mayMove() && !this.#stopped && (now < this.#until || this.#hovered || hasFocus());
  }

  protected override connect(): void {
    this.listen(this.host, 'focusin', () => this.#approach());
    this.listen(this.host, 'pointerenter', () => {
      this.#hovered = true;
      this.#approach();
    });
    this.listen(this.host, 'pointerleave', () => (this.#hovered = false));
  }

  protected override disconnect(): void {
    this.#hovered = false;
  }

  #approach(): void {
    this.#stopped = false;
    this.#options.onApproach();
  }
}
