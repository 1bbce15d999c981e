import { Controller } from './controller.js';

/** A game that shrinks below this share on screen has been scrolled away. */
const PLAYABLE_SHARE = 0.25;

/** Whether anybody can see the element. It pauses the game and stops the clock when nobody can. */
export class Presence extends Controller {
  /** The share of the frame that is on screen. Until the browser says, it counts as all there. */
  #share = 1;

  get visible(): boolean {
    return this.#share > 0 && !this.shell.host.ownerDocument.hidden;
  }

  protected override connect(): void {
    const { shell } = this;
    this.#share = 1;
    const observer = new shell.window.IntersectionObserver(
      (entries) => {
        const share = entries[entries.length - 1].intersectionRatio;
        const left = share < PLAYABLE_SHARE && share < this.#share;
        this.#share = share;
        this.#settle(left);
      },
      // A frame that only touches the window's edge has a share of 0, so the first step is just above that.
      { threshold: [0, 0.001, PLAYABLE_SHARE] },
    );
    observer.observe(shell.find('.frame'));
    this.listen(shell.host.ownerDocument, 'visibilitychange', () => this.#settle(!this.visible));
    this.listen(shell.window, 'pagehide', () => this.#settle(true));
    this.onDisconnect(() => {
      observer.disconnect();
      shell.session.pause();
    });
  }

  #settle(left: boolean): void {
    const { session, clock } = this.shell;
    if (left) session.pause();
    if (this.visible) clock.wake();
    else clock.stop();
  }
}
