import type { ReactiveElement } from 'lit';
import { PAD } from '../../input/controls.js';
import { isDirection, pluggedGamepads } from '../../input/gamepad-state.js';
import { Controller } from '../../ui/controller.js';
import type { Text } from '../../ui/text.js';
import type { Overlay } from '../overlay.js';
import { fieldsOf } from '../slotted-fields.js';
import { renderLetters, withLetter } from './letters.js';
import { nearestInDirection } from '../../input/nearest.js';
import { followPresses } from '../../input/gamepad-presses.js';

const TEXT_INPUTS = 'input:not([type=checkbox], [type=radio]), textarea';

const isKey = (stop: Element): boolean => stop.matches('.letters *');

export interface GamepadFormOptions {
  text: Text;
  overlay: Pick<Overlay, 'isOpen' | 'close'>;
}

/** Lets a gamepad work the board while it lies over the game: its buttons, its form, and keys to type with. */
export class GamepadForm extends Controller {
  readonly #options: GamepadFormOptions;
  #reading?: AbortController;
  #isInUse = false;
  /** The text box that last had the focus. */
  #chosen?: HTMLInputElement;

  constructor(host: ReactiveElement, options: GamepadFormOptions) {
    super(host);
    this.#options = options;
  }

  get isInUse(): boolean {
    return this.#isInUse && this.#options.overlay.isOpen;
  }

  /** Shows the keys, and puts the focus on the first. */
  async use(): Promise<void> {
    this.#isInUse = true;
    this.host.requestUpdate();
    await this.host.updateComplete;
    this.#toLetters();
  }

  renderLetters(): unknown {
    if (!this.isInUse) return '';
    return renderLetters(this.#options.text, {
      type: (letter) => this.#edit((input) => withLetter(input, letter)),
      erase: () => this.#erase(),
      next: () => this.#next(),
    });
  }

  hostUpdated(): void {
    const isWanted = this.connected && this.#options.overlay.isOpen && pluggedGamepads(this.window).length > 0;
    if (!isWanted) return this.disconnect();
    this.#markTarget();
    if (this.#reading) return;
    this.#reading = new AbortController();
    followPresses(this.window, (button) => this.#onPress(button), this.#reading.signal);
  }

  protected override connect(): void {
    this.listen(this.window, 'gamepadconnected', () => this.hostUpdated());
    this.listen(this.root, 'focusin', ({ target }) => {
      if ((target as Element).matches(TEXT_INPUTS)) this.#chosen = target as HTMLInputElement;
      this.#markTarget();
    });
  }

  protected override disconnect(): void {
    this.#reading?.abort();
    this.#reading = this.#chosen = undefined;
    this.#isInUse = false;
  }

  /** All that can be pressed or filled in, from the top down. */
  get #stops(): HTMLElement[] {
    const stops = [...this.root.querySelectorAll<HTMLElement>('button:enabled, input, select'), ...fieldsOf(this.host)];
    const top = (stop: Element): number => stop.getBoundingClientRect().top;
    return stops.filter((stop) => stop.offsetWidth).sort((a, b) => top(a) - top(b));
  }

  /** The text box that the keys type into. */
  get #target(): HTMLInputElement | undefined {
    const inputs = this.#stops.filter((stop): stop is HTMLInputElement => stop.matches(TEXT_INPUTS));
    return inputs.find((input) => input === this.#chosen) ?? inputs[0];
  }

  #onPress(button: number): void {
    const stops = this.#stops;
    const focused = stops.find((stop) => stop.matches(':focus'));
    const form = this.root.querySelector('form');
    // A gamepad has no events of its own, and a kiosk must know that its visitor is still there.
    announceInput(this.host);
    if (form && !this.#isInUse) void this.use();
    else if (button === PAD.b && form) this.#erase();
    else if (button === PAD.b) this.#options.overlay.close();
    else if (button === PAD.start) form?.requestSubmit();
    else if (!focused) stops[0]?.focus();
    else if (isDirection(button)) this.#move(focused, stops, button);
    else if (button === PAD.a) this.#press(focused);
    this.#isInUse = true;
    this.host.requestUpdate();
  }

  /** The keys may lie over the end of a long form, so the focus leaves the keys or the form only at its edge. */
  #move(from: HTMLElement, stops: HTMLElement[], button: number): void {
    const alike = stops.filter((stop) => isKey(stop) === isKey(from));
    const next = nearestInDirection(from, alike, button);
    if (next) next.focus({ preventScroll: isKey(next) });
    else if (button === PAD.down && !isKey(from)) this.#toLetters();
    else if (button === PAD.up && isKey(from)) this.#target?.focus();
  }

  /** A script cannot open a list, so each press takes its next option. */
  #press(stop: HTMLElement): void {
    if (stop.matches(TEXT_INPUTS)) return this.#toLetters();
    if (stop.localName !== 'select') return stop.click();
    const select = stop as HTMLSelectElement;
    select.selectedIndex = (select.selectedIndex + 1) % select.length;
    announceInput(select);
  }

  #edit(change: (input: HTMLInputElement) => string): void {
    const input = this.#target;
    if (!input) return;
    input.value = change(input);
    input.scrollLeft = input.scrollWidth;
    announceInput(input);
  }

  #erase(): void {
    this.#edit(({ value }) => [...value].slice(0, -1).join(''));
  }

  /** Goes on to the form's next field, or after the last sends it. */
  #next(): void {
    const fields = this.#stops.filter((stop) => stop.localName !== 'button');
    const next = fields[fields.indexOf(this.#target!) + 1];
    if (!next) return this.root.querySelector('form')?.requestSubmit();
    next.focus();
    if (next.matches(TEXT_INPUTS)) this.#toLetters();
  }

  #toLetters(): void {
    this.root.querySelector<HTMLElement>('.letters button')?.focus({ preventScroll: true });
    this.#target?.scrollIntoView({ block: 'nearest' });
  }

  #markTarget(): void {
    const target = this.isInUse ? this.#target : undefined;
    for (const input of this.root.querySelectorAll('input')) input.classList.toggle('typed-in', input === target);
  }
}

function announceInput(target: Element): void {
  target.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true }));
}
