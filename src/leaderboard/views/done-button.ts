import { html, type ReactiveElement } from 'lit';
import { ICONS } from '../../ui/icons.js';
import type { Text } from '../../ui/text.js';
import { icon } from '../../ui/widgets.js';
import type { Standing } from '../boards/board.js';
import { DoublePress } from './double-press.js';

/** Lets a kiosk's visitor leave from the board, which may lie over the game's own Done button. */
export class DoneButton {
  readonly #text: Text;
  readonly #endVisit: () => void;
  readonly #presses = new DoublePress();
  #isRepeat = false;

  constructor(host: ReactiveElement, text: Text, endVisit: () => void) {
    this.#text = text;
    this.#endVisit = endVisit;
    // The button may appear where Send was, and the second half of a double tap must not lose the visitor their coupon.
    const listener = (click: MouseEvent): void => void (this.#isRepeat = this.#presses.isRepeat(click));
    host.addEventListener('click', listener, { capture: true });
  }

  render({ report, coupon }: Standing): unknown {
    if (!coupon && !report?.says.length) return '';
    const press = (): void => void (this.#isRepeat || this.#endVisit());
    return html`<button class="done" part="button done" @click=${press}>${icon(ICONS.done)}${this.#text.get('done')}</button>`;
  }
}
