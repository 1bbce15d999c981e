import { Controller } from './controller.js';

/** Keeps the focus on the play area when buttons come and go, and pauses the game when it leaves. */
export class Focus extends Controller {
  /** Whether keys and gamepads are ours. */
  within = false;
  #heldBeforeRender = false;
  #autofocused = false;

  /** Focuses the play area. A page's own call may scroll it into view; a player's tap never does. */
  take(preventScroll = true): void {
    if (this.shell.connected) this.shell.find('.area').focus({ preventScroll });
  }

  hostUpdate(): void {
    this.#heldBeforeRender = this.shell.connected && this.shell.host.matches(':focus-within');
  }

  hostUpdated(): void {
    if (this.#heldBeforeRender && !this.shell.host.matches(':focus-within')) this.take();
    this.#heldBeforeRender = false;
    if (this.within && !this.shell.host.matches(':focus-within')) this.#lose();
  }

  override attributeChanged(name: string): void {
    const { host } = this.shell;
    if (name !== 'autofocus' || this.#autofocused || !host.autofocus) return;
    this.#autofocused = true;
    // The script may arrive after the visitor has begun to type somewhere else.
    const typing = host.ownerDocument.activeElement?.matches(':read-write');
    if (!typing && !/^\W*(false|no|off|0)\W*$/i.test(host.getAttribute('autofocus')!)) this.take(false);
  }

  protected override connect(): void {
    const { root, host, window, gamepads } = this.shell;
    this.listen(root, 'focusin', () => {
      if (!this.within) gamepads.forgetHeld();
      this.within = true;
    });
    this.listen(root, 'focusout', ({ relatedTarget }) => {
      const next = relatedTarget as Node | null;
      if (!this.#heldBeforeRender && !root.contains(next) && !host.contains(next)) this.#lose();
    });
    this.listen(window, 'blur', () => this.#lose());
    this.onDisconnect(() => (this.within = false));
    queueMicrotask(() => this.shell.connected && this.attributeChanged('autofocus'));
  }

  #lose(): void {
    const { input, session } = this.shell;
    this.within = false;
    input.releaseAll();
    session.pause();
  }
}
