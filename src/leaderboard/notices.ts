import { pluggedGamepads } from '../input/gamepad-state.js';
import { holdsFocus, windowOf } from '../ui/controller.js';
import type { BoardDisplay } from './board-display.js';
import { asksSomething, type Standing } from './boards/board.js';
import type { Game } from './game.js';

/** The board waits this long before it shows itself, so that the game shows its result first and takes the last presses. */
const DELAY_MS = 800;

export interface NoticesOptions {
  standing(): Standing;
  displays(): BoardDisplay[];
  /** The element that asks the player. */
  front(): BoardDisplay;
}

/** Brings the board's answer into view if it is hidden: by a full-screen game, below the screen, or in a small panel. */
export class Notices {
  readonly #options: NoticesOptions;
  #game?: Game;
  #timer?: ReturnType<typeof setTimeout>;
  #matters = false;
  /** Whether a key or a pointer has been pressed since the run began. */
  #wasTouched = false;

  constructor(options: NoticesOptions) {
    this.#options = options;
  }

  /** Gives notices over this game until the signal. */
  watch(game: Game, signal: AbortSignal): void {
    this.#game = game;
    // A press that goes on after the end would close the board, or type into its form.
    const postpone = (): void => {
      this.#wasTouched = true;
      if (this.#matters && game.screen === 'over') this.schedule(true);
    };
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, postpone, { signal, capture: true });
    game.addEventListener('game-start', () => (this.#wasTouched = false), { signal });
    signal.addEventListener('abort', () => {
      clearTimeout(this.#timer);
      this.#game = undefined;
      this.#matters = false;
    });
  }

  /** A notice `matters` if it asks for something or is about a prize. */
  schedule(matters: boolean): void {
    this.#matters ||= matters;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#game && this.#show(this.#game), DELAY_MS);
  }

  #show(game: Game): void {
    const matters = this.#matters;
    this.#matters = false;
    const front = this.#options.front();
    const displays = this.#options.displays();
    const asks = asksSomething(this.#options.standing());
    const able = asks ? [front] : displays;
    const byGamepad = !this.#wasTouched && pluggedGamepads(windowOf(game)).length > 0;
    // A gamepad cannot reach a form on the page, even one in plain sight.
    if (byGamepad && asks && matters && game.screen === 'over' && holdsFocus(game)) return front.popUp(true);
    if (able.some((display) => display.isSeen())) return;
    const { screen = 'menu' } = game;
    if (matters && screen === 'menu' && able.every((display) => display.isInside())) return void this.#showOnMenu(game);
    if (!holdsFocus(game)) return;
    if (matters && (screen === 'over' || screen === 'menu')) front.popUp(byGamepad);
    else if (screen !== 'over' || !front.isInside()) displays.find((display) => !display.isInside())?.flash();
  }

  /** The menu leaves out the `over` slot, and a player who has reloaded may have no try left with which to reach it. */
  async #showOnMenu(game: Game): Promise<void> {
    await customElements.whenDefined(game.localName);
    // A saved run comes back first, and leads to the form itself.
    await game.loaded;
    if (game !== this.#game) return;
    const front = this.#options.front();
    game.showOverSlot?.(front.text.get('title'));
    await game.updateComplete;
    if (holdsFocus(game)) front.focusForm();
  }
}
