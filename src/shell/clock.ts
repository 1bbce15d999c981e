import { Controller } from './controller.js';

/** A longer gap between frames is a stall, and is not caught up. */
const MAX_FRAME_MS = 100;
/** How long a menu moves unasked. It stays under the five seconds that WCAG allows. */
const ATTRACT_MS = 4500;

/** The frame loop. It runs only while something moves, and any change must `wake` it. */
export class Clock extends Controller {
  /** Milliseconds of animation so far. */
  #time = 0;
  #request = 0;
  #lastFrame?: number;
  #attractUntil?: number;
  #hovered = false;
  #stilled = false;

  /** Asks for a frame, unless nobody could see it. */
  wake(): void {
    const { shell } = this;
    if (!this.#request && shell.connected && shell.presence.visible) {
      this.#request = shell.window.requestAnimationFrame(this.#onFrame);
    }
  }

  stop(): void {
    this.#window?.cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#lastFrame = undefined;
    this.shell.sound.rest();
  }

  /** Stops the menu until the visitor comes back to it. */
  still(): void {
    this.#stilled = true;
    this.#attractUntil = 0;
  }

  /** Plays and draws one frame of `ms`, and says whether another is needed. */
  frame(ms: number, now = 0): boolean {
    const { input, gamepads, session, watcher, effects } = this.shell;
    const listening = gamepads.poll();
    const repeating = input.repeat(ms);
    const frozen = session.screen === 'paused' || session.countdown > 0 || watcher.paused;
    const advancing = watcher.advance(ms) || session.advance(ms);
    const idling = this.#idles(now);
    const waiting = session.screen === 'menu' || session.screen === 'ready';
    const still = frozen || (waiting && !idling);
    const elapsed = still ? 0 : ms;
    this.#time += elapsed;
    const settling = [effects.advance(elapsed), this.paint(elapsed)].includes(true);
    return listening || repeating || advancing || idling || (settling && !still);
  }

  paint(elapsed = 0): boolean {
    const { stage, session, ui, game } = this.shell;
    if (!stage.begin()) return false;
    const { screen, shown } = session;
    const lag = shown.outcome || !shown.tick ? 0 : session.ticker.lag;
    const ghost = game.ghosts ? this.shell.ghost.stateBeside(shown) : undefined;
    return ui.draw({ state: shown.state, screen, lag, time: this.#time, elapsed, ghost }) === true;
  }

  /** The window that frames were asked of, which the element may since have left. */
  #window?: Window;

  protected override connect(): void {
    const { host, window } = this.shell;
    this.#window = window;
    const approach = (): void => {
      this.#stilled = false;
      this.wake();
    };
    this.listen(host, 'focusin', approach);
    this.listen(host, 'pointerenter', () => {
      this.#hovered = true;
      approach();
    });
    this.listen(host, 'pointerleave', () => (this.#hovered = false));
    this.onDisconnect(() => {
      this.#hovered = false;
      this.stop();
    });
  }

  /** Whether the menu or the ready screen is moving by itself. */
  #idles(now: number): boolean {
    const { session, focus, theme, form, dialog } = this.shell;
    this.#attractUntil ??= now + ATTRACT_MS;
    if (theme.calm || form.disabled || dialog.render) return false;
    if (session.screen === 'ready') return focus.within;
    return session.screen === 'menu' && !this.#stilled && (now < this.#attractUntil || this.#hovered || focus.within);
  }

  readonly #onFrame = (now: number): void => {
    const ms = Math.min(now - (this.#lastFrame ?? now), MAX_FRAME_MS);
    this.#request = 0;
    this.#lastFrame = now;
    if (this.frame(ms, now)) this.wake();
    if (!this.#request) this.stop();
  };
}
