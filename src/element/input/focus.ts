import type { ReactiveElement } from 'lit';
import { hasFlag } from '../../ui/attributes.js';
import { Controller, holdsFocus } from '../../ui/controller.js';

export interface FocusOptions {
  /** A kiosk takes the focus as `autofocus` does, since a gamepad cannot give it. */
  isKiosk(): boolean;
  onGain(): void;
  onLoss(): void;
}

/** Keeps the focus on the play area when buttons come and go, and tells when it arrives and leaves. */
export class Focus extends Controller {
  readonly #options: FocusOptions;
  #within = false;
  #rendering = false;
  #autofocused = false;

  constructor(host: ReactiveElement, options: FocusOptions) {
    super(host);
    this.#options = options;
  }

  /** Whether keys and gamepads are ours. */
  get within(): boolean {
    return this.#within;
  }

  /** Focuses the play area. A page's own call may scroll it into view; a player's tap never does. */
  take({ scroll = false } = {}): void {
    if (this.connected) this.find('.area').focus({ preventScroll: !scroll });
  }

  /** This cannot wait for a render: `start()` may follow at once, and needs the focus. */
  setDisabled(disabled: boolean): void {
    this.find('.area').inert = disabled;
    if (disabled) this.#within = false;
  }

  /** Takes the focus, once, if the page asks for that. */
  autofocus(): void {
    const { host } = this;
    const isWanted = this.#options.isKiosk() || hasFlag(host, 'autofocus');
    if (!this.connected || this.#autofocused || !isWanted) return;
    this.#autofocused = true;
    // The script may arrive after the visitor has begun to type somewhere else.
    if (!host.ownerDocument.activeElement?.matches(':read-write')) this.take({ scroll: true });
  }

  hostUpdate(): void {
    this.#rendering = true;
  }

  hostUpdated(): void {
    // The render may have removed or disabled the button that had the focus.
    if (this.#within && !holdsFocus(this.host)) this.take();
    this.#rendering = false;
  }

  protected override connect(): void {
    const { root, host } = this;
    // Scripts that look for what Tab can reach do not look inside an element. The browser still passes the focus in.
    if (!host.hasAttribute('tabindex')) host.tabIndex = 0;
    this.listen(root, 'focusin', () => {
      if (!this.#within) this.#options.onGain();
      this.#within = true;
    });
    this.listen(root, 'focusout', ({ relatedTarget }) => {
      const next = relatedTarget as Node | null;
      if (this.#rendering || root.contains(next) || host.contains(next)) return;
      if (next) return this.#lose();
      // The browser may be halfway through moving the element, and would throw if a `game-pause` listener moved it too.
      this.#within = false;
      queueMicrotask(() => this.#within || this.#lose());
    });
    this.listen(this.window, 'blur', () => this.#lose());
    queueMicrotask(() => this.autofocus());
  }

  protected override disconnect(): void {
    this.#within = false;
  }

  #lose(): void {
    this.#within = false;
    this.#options.onLoss();
  }
}
