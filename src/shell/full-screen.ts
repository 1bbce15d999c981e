import { Controller } from './controller.js';

/** Full screen, or where the browser has none or refuses it, the whole window. */
export class FullScreen extends Controller {
  #fillsWindow = false;

  get active(): boolean {
    return this.#fillsWindow || !!this.shell.root.fullscreenElement;
  }

  async toggle(): Promise<void> {
    if (this.active) return this.leave();
    try {
      await this.shell.find('.fit').requestFullscreen();
    } catch {
      this.#fill(this.shell.connected);
    }
  }

  leave(): void {
    if (this.#fillsWindow) this.#fill(false);
    else if (this.active) this.shell.host.ownerDocument.exitFullscreen().catch(() => undefined);
  }

  protected override connect(): void {
    const { shell } = this;
    this.listen(shell.root, 'fullscreenchange', () => {
      // The browser keeps the Escape key that ends full screen for itself.
      if (!this.active) shell.session.pause();
      shell.update();
    });
    this.onDisconnect(() => this.leave());
  }

  /** A popover is in the top layer, where no ancestor's transform, clip or stacking order can reach it. */
  #fill(on: boolean): void {
    const fit = this.shell.find('.fit');
    this.#fillsWindow = on;
    fit.removeAttribute('popover');
    if (on) {
      fit.setAttribute('popover', 'manual');
      fit.showPopover?.();
    }
    this.shell.update();
  }
}
