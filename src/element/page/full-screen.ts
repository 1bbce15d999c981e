import type { ReactiveElement } from 'lit';
import type { RunEvent } from '../../run/events.js';
import { Controller } from '../../ui/controller.js';
import type { SharedAttributes } from '../attribute-readers.js';

/** A touch screen whose shorter side is under this many CSS pixels is a phone's. */
const TABLET_SIDE = 600;

export interface FullScreenOptions {
  attributes: Readonly<Pick<SharedAttributes, 'expand'>>;
  /** The browser keeps the Escape key that ends full screen for itself, so this stands in for it. */
  onBrowserExit(): void;
}

/** Full screen, or where the browser has none or refuses it, the whole window. */
export class FullScreen extends Controller {
  readonly #options: FullScreenOptions;
  #fillsWindow = false;
  /** Play expands once for each visit from the menu, so that a player who has left full screen is not dragged back. */
  #mayExpand = true;
  /** Where the page was when the game covered it. Keys, and a swipe on a panel, can still scroll it. */
  #scroll?: ScrollToOptions;
  #observer?: ResizeObserver;

  constructor(host: ReactiveElement, options: FullScreenOptions) {
    super(host);
    this.#options = options;
  }

  get active(): boolean {
    return this.#fillsWindow || !!this.root.fullscreenElement;
  }

  onEvent(event: RunEvent): void {
    if (event.type !== 'screen') return;
    if (event.screen === 'menu') this.#mayExpand = true;
    if (event.screen !== 'ready' && event.screen !== 'playing') return;
    if (this.#mayExpand && this.#expands && !this.active) void this.#enter();
    this.#mayExpand = false;
  }

  toggle(): void {
    if (this.active) this.exit();
    else void this.#enter();
  }

  /** The player goes back to the page, and finds it where it was. */
  exit(): void {
    if (this.#fillsWindow) this.window.scrollTo(this.#scroll);
    this.release();
  }

  /** The page takes the screen back, and may have scrolled to what comes next. */
  release(): void {
    if (this.#fillsWindow) this.#fill(false);
    else if (this.active) this.host.ownerDocument.exitFullscreen().catch(() => undefined);
  }

  protected override connect(): void {
    this.listen(this.root, 'fullscreenchange', () => {
      if (!this.active) this.#options.onBrowserExit();
      this.host.requestUpdate();
    });
    // A game that is hidden in full screen would leave the page on show, but dead to every press.
    this.#observer = new this.window.ResizeObserver(([{ target }]) => target.getClientRects().length || this.release());
    this.#observer.observe(this.find('.fit'));
  }

  protected override disconnect(): void {
    this.#observer?.disconnect();
    this.release();
  }

  get #expands(): boolean {
    const { expand } = this.#options.attributes;
    if (expand === 'never' || !this.connected) return false;
    const { width, height } = this.window.screen;
    const isPhone = Math.min(width, height) < TABLET_SIDE && this.window.matchMedia('(pointer: coarse)').matches;
    return expand === 'always' || isPhone;
  }

  async #enter(): Promise<void> {
    try {
      await this.find('.fit').requestFullscreen({ navigationUI: 'hide' });
    } catch {
      this.#fill(this.connected);
    }
  }

  /** A popover is in the top layer, where no ancestor's transform, clip or stacking order can reach it. */
  #fill(on: boolean): void {
    const fit = this.find('.fit');
    this.#fillsWindow = on;
    fit.removeAttribute('popover');
    if (on) {
      this.#scroll = { left: this.window.scrollX, top: this.window.scrollY, behavior: 'instant' };
      fit.setAttribute('popover', 'manual');
      fit.showPopover?.();
    }
    this.host.requestUpdate();
  }
}
