import { flag } from './attributes.js';
import { Controller } from './controller.js';

/** Keeps the focus on the play area when buttons come and go, and pauses the game when it leaves. */
export class Focus extends Controller {
  /** Whether keys and gamepads are ours. */
  within = false;
  #rendering = false;
  #autofocused = false;

  /** Focuses the play area. A page's own call may scroll it into view; a player's tap never does. */
  take(preventScroll = true): void {
    if (this.shell.connected) this.shell.find('.area').focus({ preventScroll });
  }

  hostUpdate(): void {
    this.#rendering = true;
  }

  hostUpdated(): void {
    // The render may have removed or disabled the button that had the focus.
    if (this.within && !this.shell.host.matches(':focus-within')) this.take();
    this.#rendering = false;
    if (this.shell.form.disabled) this.within = false;
  }

  override attributeChanged(): void {
    const { host, connected } = this.shell;
    if (!connected || this.#autofocused || !flag.read(host.getAttribute('autofocus'))) return;
    this.#autofocused = true;
    // The script may arrive after the visitor has begun to type somewhere else.
    if (!host.ownerDocument.activeElement?.matches(':read-write')) this.take(false);
  }

  protected override connect(): void {
    const { root, host, window, gamepads } = this.shell;
    this.listen(root, 'focusin', () => {
      if (!this.within) gamepads.forgetHeld();
      this.within = true;
    });
    this.listen(root, 'focusout', ({ relatedTarget }) => {
      const next = relatedTarget as Node | null;
      if (!this.#rendering && !root.contains(next) && !host.contains(next)) this.#lose();
    });
    this.listen(window, 'blur', () => this.#lose());
    this.onDisconnect(() => (this.within = false));
    queueMicrotask(() => this.attributeChanged());
  }

  #lose(): void {
    const { input, session } = this.shell;
    this.within = false;
    input.releaseAll();
    session.pause();
  }
}
