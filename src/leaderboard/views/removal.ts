import { html, type ReactiveElement } from 'lit';
import type { Text } from '../../ui/text.js';
import type { Board, Standing } from '../boards/board.js';
import { DoublePress } from './double-press.js';

/** Removes a device's rows one to a press, and offers to bring them back. */
export class Removal {
  readonly #host: ReactiveElement;
  readonly #text: Text;
  readonly #board: () => Board;
  readonly #presses = new DoublePress();

  constructor(host: ReactiveElement, text: Text, board: () => Board) {
    this.#host = host;
    this.#text = text;
    this.#board = board;
  }

  async remove(id: string, click: MouseEvent): Promise<void> {
    if (this.#presses.isRepeat(click)) return;
    await this.#board().remove!(id);
    await this.#host.updateComplete;
    // The button has gone with its row, and the next Tab should reach Undo.
    this.#host.shadowRoot!.querySelector<HTMLElement>('.undo')?.focus({ preventScroll: true });
  }

  renderUndo({ removed }: Standing): unknown {
    if (removed === undefined) return '';
    const undo = (click: MouseEvent): unknown => this.#presses.isRepeat(click) || this.#board().undo!();
    return html`<div class="undo" role="group" aria-labelledby="removed" tabindex="-1">
      <p id="removed">${this.#text.get('removed', { name: removed })}</p>
      <button part="button undo" @click=${undo}>${this.#text.get('undo')}</button>
    </div>`;
  }
}
