import type { ReactiveElement } from 'lit';
import { quote } from '../engine/error.js';
import { Controller } from '../ui/controller.js';
import type { BoardDisplay } from './board-display.js';
import { EntryFlow } from './entry-flow.js';
import { findGame } from './game.js';

export interface GameConnectionOptions {
  attributes: Readonly<{ for: string; src: string }>;
  display: BoardDisplay;
  /** The element has another game or another board. */
  onChange(): void;
}

/** One board has one address, however the page writes it. That of its campaign's page will do too. */
function addressOf(src: string, base: string): string {
  try {
    const { origin, pathname } = new URL(src, base);
    return src && origin + pathname.replace(/\/+$/, '').replace(/\/play(?=\/[^/]+$)/, '/boards');
  } catch {
    // Fetching it fails, and says so.
    return src;
  }
}

/** Keeps an element joined to the entry flow of the game and the board that its attributes name. */
export class GameConnection extends Controller {
  readonly #options: GameConnectionOptions;
  #flow?: EntryFlow;

  constructor(host: ReactiveElement, options: GameConnectionOptions) {
    super(host);
    this.#options = options;
  }

  get flow(): EntryFlow | undefined {
    return this.#flow;
  }

  refresh(): void {
    if (!this.connected) return;
    const { attributes, display, onChange } = this.#options;
    const game = findGame(this.host, attributes.for.replace(/^#/, ''));
    const src = addressOf(attributes.src, this.host.baseURI);
    if (this.#flow && this.#flow.game === game && this.#flow.src === src) return this.#flow.followPlayer();
    this.#flow?.leave(display);
    this.#flow = EntryFlow.for(game, src);
    this.#flow.join(display);
    onChange();
  }

  protected override connect(signal: AbortSignal): void {
    // A game may enter the page after us. Its events pass here on their way down, in time for the flow to listen.
    for (const type of ['game-before-start', 'game-resume']) {
      this.host.getRootNode().addEventListener(type, () => this.refresh(), { capture: true, signal });
    }
    this.listen(this.window, 'load', () => {
      const { attributes, display } = this.#options;
      this.refresh();
      if (attributes.for && !this.#flow?.game) display.warn(`for takes a game's id, not ${quote(attributes.for)}.`);
    });
    this.refresh();
  }

  protected override disconnect(): void {
    this.#flow?.leave(this.#options.display);
    this.#flow = undefined;
  }
}
