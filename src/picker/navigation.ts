import type { ReactiveElement } from 'lit';
import { PAD } from '../input/controls.js';
import { followPresses } from '../input/gamepad-presses.js';
import { isDirection, pluggedGamepads } from '../input/gamepad-state.js';
import { nearestInDirection } from '../input/nearest.js';
import { hasFlag } from '../ui/attributes.js';
import { Controller } from '../ui/controller.js';
import type { Choice } from './choice.js';

const ARROWS: Record<string, number> = {
  ArrowUp: PAD.up,
  ArrowDown: PAD.down,
  ArrowLeft: PAD.left,
  ArrowRight: PAD.right,
};

/** The keys and the gamepad on the picker's own buttons. While the game has the focus, they are the game's. */
export class Navigation extends Controller {
  readonly #choice: Pick<Choice, 'game' | 'back'>;
  #reading?: AbortController;
  #byGamepad = false;

  constructor(host: ReactiveElement, choice: Pick<Choice, 'game' | 'back'>) {
    super(host);
    this.#choice = choice;
  }

  /** A browser shows the focus ring only after a key, so a gamepad needs one of ours. */
  get byGamepad(): boolean {
    return this.#byGamepad;
  }

  hostUpdated(): void {
    this.#followGamepads();
  }

  protected override connect(): void {
    const { host, root, window } = this;
    // Scripts that look for what Tab can reach do not look inside an element. The browser still passes the focus in.
    if (!host.hasAttribute('tabindex')) host.tabIndex = 0;
    this.listen(host, 'keydown', (event) => this.#onKey(event));
    this.listen(host, 'pointerdown', () => this.#useGamepad(false));
    for (const type of ['focusin', 'focusout'])
      this.listen(root, type, () => queueMicrotask(() => this.#followGamepads()));
    for (const type of ['gamepadconnected', 'gamepaddisconnected'])
      this.listen(window, type, () => this.#followGamepads());
    queueMicrotask(() => this.#autofocus());
  }

  protected override disconnect(): void {
    this.#followGamepads();
  }

  get #focused(): HTMLElement | undefined {
    return (this.root.activeElement as HTMLElement | null) ?? undefined;
  }

  #autofocus(): void {
    const { host } = this;
    const isWanted = hasFlag(host, 'autofocus');
    // The script may arrive after the visitor has begun to type somewhere else.
    if (isWanted && !host.ownerDocument.activeElement?.matches(':read-write')) host.focus();
  }

  /** Escape comes here from a game only once that has nothing of its own left to close or to pause. */
  #onKey(event: KeyboardEvent): void {
    const { key, repeat, altKey, ctrlKey, metaKey, defaultPrevented } = event;
    const { game } = this.#choice;
    const isOurs = !!this.#focused;
    if (altKey || ctrlKey || metaKey || defaultPrevented) return;
    if (key === 'Escape' && game && (isOurs || event.target === game)) {
      if (!repeat) this.#choice.back();
    } else if (isOurs && Object.hasOwn(ARROWS, key)) {
      this.#move(ARROWS[key]);
    } else if (isOurs && (key === ' ' || key === 'Enter')) {
      // The page, such as a deck of slides, must not act on it too. A held key must not press the next button.
      event.stopPropagation();
      if (!repeat) return;
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  #move(direction: number): void {
    const buttons = [...this.root.querySelectorAll('button')].filter((button) => button.getClientRects().length);
    const next = nearestInDirection(this.#focused!, buttons, direction);
    (next ?? (direction === PAD.up ? undefined : this.#choice.game))?.focus();
  }

  #onButton(button: number): void {
    if (!this.#focused) return;
    this.#useGamepad(true);
    if (isDirection(button)) this.#move(button);
    else if (button === PAD.a || button === PAD.start) this.#focused.click();
    else if (button === PAD.b || button === PAD.back) this.#choice.back();
  }

  #useGamepad(isInUse: boolean): void {
    if (isInUse !== this.#byGamepad) this.host.requestUpdate();
    this.#byGamepad = isInUse;
  }

  /** A gamepad has no events, so it is read on each frame, but only while there is one and it is ours. */
  #followGamepads(): void {
    if (this.connected && this.#focused && pluggedGamepads(this.window).length) {
      if (this.#reading) return;
      this.#reading = new AbortController();
      followPresses(this.window, (button) => this.#onButton(button), this.#reading.signal);
    } else {
      this.#reading?.abort();
      this.#reading = undefined;
    }
  }
}
