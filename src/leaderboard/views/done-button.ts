import { html, type ReactiveElement } from 'lit';
import { ICONS } from '../../ui/icons.js';
import type { Text } from '../../ui/text.js';
import { icon } from '../../ui/widgets.js';
import type { Standing } from '../boards/board.js';

/** The button may appear where Send was, so it takes a tap only if the one before it was this long ago. */
const CALM_MS = 1500;

/** Lets a kiosk's visitor leave from the board, which may lie over the game's own Done button. */
export class DoneButton {
  readonly #text: Text;
  readonly #endVisit: () => void;
  #lastTap = -Infinity;
  #isHurried = false;

  constructor(host: ReactiveElement, text: Text, endVisit: () => void) {
    this.#text = text;
    this.#endVisit = endVisit;
    host.addEventListener('click', (click) => this.#onClick(click), { capture: true });
  }

  render({ report, coupon }: Standing): unknown {
    if (!coupon && !report?.says.length) return '';
    const press = (): void => void (this.#isHurried || this.#endVisit());
    return html`<button part="button done" @click=${press}>${icon(ICONS.done)}${this.#text.get('done')}</button>`;
  }

  /** A key or a gamepad, whose clicks have no `detail`, must be moved to the button first. */
  #onClick({ detail, timeStamp }: MouseEvent): void {
    this.#isHurried = detail > 0 && timeStamp - this.#lastTap < CALM_MS;
    if (detail) this.#lastTap = timeStamp;
  }
}
