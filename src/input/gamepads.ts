import { wrap } from '../engine/geometry.js';
import { actionsOf, PAD } from './controls.js';
import { isDirection, pluggedGamepads, pressedButtons } from './gamepad-state.js';
import type { Input } from './input.js';
import type { Receiver } from './receiver.js';

/** Asking costs more than a tick, so while there is no gamepad only one frame in this many asks. */
const LOOK_EVERY = 16;

/** Whether the focus is in a dialog that something slotted into the game has opened, as a leaderboard does for a name. */
function isUnderDialog(host: Element): boolean {
  let focused = host.querySelector(':focus');
  // A slotted element may show its own children in a dialog of its shadow tree.
  for (; focused && focused !== host; focused = focused.parentElement) {
    if (focused.matches('dialog') || focused.shadowRoot?.querySelector('dialog[open]')) return true;
  }
  return false;
}

/** Gamepads have no events for their buttons, so the element that has the focus reads them on each frame. */
export class Gamepads {
  readonly #input: Input;
  readonly #receiver: Receiver;
  #root?: ShadowRoot;
  /** The browser's index of each player's gamepad. When one is unplugged its seat stays free, for the next to take. */
  #seats: (number | undefined)[] = [];
  /** The buttons that were down at the last reading, by seat. */
  #down: number[][] = [];
  #skipped = 0;

  constructor(input: Input, receiver: Receiver) {
    this.#input = input;
    this.#receiver = receiver;
  }

  connect(root: ShadowRoot, window: Window, signal: AbortSignal): void {
    const look = (): void => {
      this.#skipped = 0;
      if (root.activeElement) this.#receiver.changed();
    };
    const lose = (): void => {
      if (this.#input.device === 'gamepad' || this.#receiver.controls.shared) this.#receiver.pause();
    };
    this.#root = root;
    window.addEventListener('gamepadconnected', look, { signal });
    window.addEventListener('gamepaddisconnected', lose, { signal });
  }

  /** Acts on what changed, and says whether there is a gamepad to keep reading. */
  poll(): boolean {
    const before = this.#down;
    if (!before.length && this.#skipped++ % LOOK_EVERY) return false;
    const now = (this.#down = this.#read());
    before.forEach((buttons, pad) => {
      for (const button of buttons) if (!now[pad]?.includes(button)) this.#input.release(`${pad}/${button}`);
    });
    now.forEach((buttons, pad) => {
      for (const button of new Set(buttons)) if (!before[pad]?.includes(button)) this.#onPress(pad, button);
    });
    return now.length > 0;
  }

  /** Buttons that are already down when the focus arrives were pressed for something else. */
  forgetHeld(): void {
    this.#down = this.#read();
  }

  #read(): number[][] {
    const pads = pluggedGamepads(this.#root!.ownerDocument.defaultView!);
    const seats = this.#seats.map((seat) => pads.find(({ index }) => index === seat));
    for (const pad of pads) {
      if (!seats.includes(pad)) seats[[...seats, undefined].findIndex((taken) => !taken)] = pad;
    }
    this.#seats = seats.map((pad) => pad?.index);
    return pads.length ? seats.map((pad) => (pad ? pressedButtons(pad) : [])) : [];
  }

  #onPress(pad: number, button: number): void {
    const [input, receiver] = [this.#input, this.#receiver];
    const { mode, controls } = receiver;
    const source = `${pad}/${button}`;
    const actions = Object.entries(actionsOf(controls))
      .filter(([, { buttons, gamepad = pad }]) => gamepad === pad && buttons?.includes(button))
      .map(([name]) => name);
    if (mode === 'off' || isUnderDialog(this.#root!.host)) return;
    input.use('gamepad');
    receiver.gesture();
    if (button === PAD.back) receiver.back();
    else if (mode !== 'play' && this.#workPanel(source, button, actions[0])) return;
    else if (mode !== 'dialog') for (const action of actions) input.press(source, action);
  }

  /** Says whether the press is spent. A direction is not, since it may be held until play goes on. */
  #workPanel(source: string, button: number, action?: string): boolean {
    const focused = this.#root!.activeElement;
    if (action && this.#input.late.take()) return true;
    if (button === PAD.b) {
      this.#receiver.close();
    } else if (button === PAD.a && focused?.matches('button')) {
      (focused as HTMLElement).click();
      this.#input.expectEcho(source);
    } else if (button === PAD.a || button === PAD.start) {
      if (this.#receiver.mode !== 'dialog') this.#input.confirm(source, button === PAD.a ? action : undefined);
    } else {
      if (isDirection(button)) this.#moveFocus(button === PAD.up || button === PAD.left ? -1 : 1);
      return false;
    }
    return true;
  }

  #moveFocus(step: number): void {
    const root = this.#root!;
    const buttons = [...root.querySelectorAll<HTMLElement>('button:enabled:not([data-action]), .stop')];
    const from = buttons.findIndex((button) => button === root.activeElement);
    buttons[from < 0 ? 0 : wrap(from + step, buttons.length)]?.focus();
  }
}
