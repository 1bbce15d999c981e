import { html } from 'lit';
import { Controller } from '../controller.js';
import { ICONS } from './icons.js';
import { button, card } from './widgets.js';

/** A panel over any screen: the settings, a question, or a game's own, such as a map. Escape closes it. */
export class Dialog extends Controller {
  /** Gives the panel's template, while one is open. */
  render?: () => unknown;
  #needsFocus = false;

  /** Pauses the game. The focus goes to the panel's `.first` button, or to its first. */
  open(render: () => unknown): void {
    this.shell.session.pause();
    this.render = render;
    this.#needsFocus = true;
    this.shell.update();
  }

  close(): void {
    this.render = this.shell.keyboard.rebinding = undefined;
    this.shell.update();
  }

  /** Asks before something that cannot be undone. Both texts are keys. */
  confirm(question: string, answer: string, act: () => void): void {
    const { shell } = this;
    const agree = (): void => {
      this.close();
      act();
    };
    this.open(() =>
      card(
        shell.text.get(question),
        html`<div class="row">
          ${button(shell, { text: 'cancel', icon: ICONS.close, part: 'close', act: () => this.close() })}
          ${button(shell, { text: answer, part: 'confirm', look: 'primary', act: agree })}
        </div>`,
      ),
    );
  }

  hostUpdated(): void {
    const { shell } = this;
    if (this.#needsFocus && this.render && shell.focus.within) {
      (shell.find('.layer .first') ?? shell.find('.layer button'))?.focus({ preventScroll: true });
    }
    this.#needsFocus = false;
  }
}
