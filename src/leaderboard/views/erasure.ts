import { html, type ReactiveElement } from 'lit';
import type { Text } from '../../ui/text.js';
import type { Board, Standing } from '../boards/board.js';
import { DoublePress } from './double-press.js';

/** Lets a player have their details erased from a server's board, once they have said so twice. */
export class Erasure {
  readonly #host: ReactiveElement;
  readonly #text: Text;
  readonly #board: () => Board;
  readonly #presses = new DoublePress();
  /** The board for which the question is open. Another account's is another board. */
  #asking?: Board;
  #state?: 'busy' | 'failed';

  constructor(host: ReactiveElement, text: Text, board: () => Board) {
    this.#host = host;
    this.#text = text;
    this.#board = board;
  }

  render({ hasDetails }: Standing): unknown {
    const text = this.#text;
    if (!hasDetails) return '';
    const press = (act: () => unknown) => (click: MouseEvent) =>
      this.#presses.isRepeat(click) || this.#state === 'busy' || act();
    if (this.#asking !== this.#board()) {
      return html`<button class="erase" part="erase" @click=${press(() => this.#show(this.#board(), '.erasing'))}>${text.get('erase')}</button>`;
    }
    return html`<div class="erasing" role="group" aria-labelledby="erasing" aria-busy=${this.#state === 'busy'} tabindex="-1">
      <p id="erasing">${text.get('confirmErase')}</p>
      <p class="problem" role="alert">${this.#state === 'failed' ? text.get('away') : undefined}</p>
      <div class="row">
        <button part="button" @click=${press(() => this.#show(undefined, '.erase'))}>${text.get('cancel')}</button>
        <button part="button" @click=${press(() => this.#erase())}>${text.get('erase')}</button>
      </div>
    </div>`;
  }

  async #erase(): Promise<void> {
    this.#state = 'busy';
    this.#host.requestUpdate();
    if (await this.#board().erase!()) return this.#show(undefined, '.personal');
    this.#state = 'failed';
    this.#host.requestUpdate();
  }

  /** The pressed button goes, so the focus is moved to what takes its place. */
  async #show(asking: Board | undefined, focused: string): Promise<void> {
    this.#asking = asking;
    this.#state = undefined;
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    this.#host.shadowRoot!.querySelector<HTMLElement>(focused)?.focus();
  }
}
