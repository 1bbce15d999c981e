import type { ReactiveElement } from 'lit';
import { quote } from '../engine/error.js';
import { Controller } from '../ui/controller.js';
import { Desk, type Outlet } from './entry-flow.js';
import { findGame } from './game.js';

export interface LinkOptions {
  attributes: Readonly<{ for: string; src: string }>;
  outlet: Outlet;
  /** The element has another game or another board. */
  onChange(): void;
}

/** One board has one address, however the page writes it. */
function addressOf(src: string, base: string): string {
  try {
    const { origin, pathname } = new URL(src, base);
    return src && origin + pathname.replace(/\/+$/, '');
  } catch {
    // Fetching it fails, and says so.
    return src;
  }
}

/** Keeps an element at the desk of the game and the board that its attributes name. */
export class Link extends Controller {
  readonly #options: LinkOptions;
  #desk?: Desk;

  constructor(host: ReactiveElement, options: LinkOptions) {
    super(host);
    this.#options = options;
  }

  get desk(): Desk | undefined {
    return this.#desk;
  }

  refresh(): void {
    if (!this.connected) return;
    const { attributes, outlet, onChange } = this.#options;
    const game = findGame(this.host, attributes.for.replace(/^#/, ''));
    const src = addressOf(attributes.src, this.host.baseURI);
    if (this.#desk && this.#desk.game === game && this.#desk.src === src) return this.#desk.followAccount();
    this.#desk?.leave(outlet);
    this.#desk = Desk.for(game, src);
    this.#desk.join(outlet);
    onChange();
  }

  protected override connect(signal: AbortSignal): void {
    // A game may enter the page after us. Its events pass here on their way down, in time for the desk to hear them.
    for (const type of ['game-before-start', 'game-resume']) {
      this.host.getRootNode().addEventListener(type, () => this.refresh(), { capture: true, signal });
    }
    this.listen(this.window, 'load', () => {
      const { attributes, outlet } = this.#options;
      this.refresh();
      if (attributes.for && !this.#desk?.game) outlet.warn(`for takes a game's id, not ${quote(attributes.for)}.`);
    });
    this.refresh();
  }

  protected override disconnect(): void {
    this.#desk?.leave(this.#options.outlet);
    this.#desk = undefined;
  }
}
