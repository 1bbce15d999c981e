import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { Controller } from '../../ui/controller.js';
import { ICONS } from '../../ui/icons.js';
import type { Text } from '../../ui/text.js';
import { card, type Buttons } from '../../ui/widgets.js';

export interface DialogOptions {
  text: Text;
  buttons: Buttons;
  hasFocus(): boolean;
  onOpen(): void;
  onClose(): void;
}

/** A card over any screen: the settings, a question, or a game's own, such as a map. Escape closes it. */
export class Dialog extends Controller {
  readonly #options: DialogOptions;
  #render?: () => TemplateResult;
  /** The card over which a question was asked, and the place among its buttons of the one that asked. */
  #beneath?: { render: () => TemplateResult; asker: number };
  /** The place of the button that the next render should focus, or -1 for the card's own choice. */
  #focusAt?: number;

  constructor(host: ReactiveElement, options: DialogOptions) {
    super(host);
    this.#options = options;
  }

  get isOpen(): boolean {
    return !!this.#render;
  }

  render(): TemplateResult | undefined {
    return this.#render?.();
  }

  /** The focus goes to the card's `.first` button, or to its first. */
  open(heading: () => string, body: () => unknown): void {
    this.#show(() =>
      card(
        heading(),
        body(),
        this.#options.buttons.round('close', ICONS.close, () => this.close()),
      ),
    );
  }

  /** Asks before something that cannot be undone. Both texts are keys. Cancel returns to the card that asked. */
  confirm(question: string, answer: string, act: () => void, details?: () => unknown): void {
    const { text, buttons } = this.#options;
    const asker = this.#buttons.findIndex((button) => button === this.root.activeElement);
    const beneath = this.#render && { render: this.#render, asker };
    const agree = (): void => {
      this.close();
      act();
    };
    this.#show(() =>
      card(
        text.get(question),
        html`${details?.()}<div class="row">
          ${buttons.button({ text: 'cancel', icon: ICONS.close, part: 'close', act: () => this.back() })}
          ${buttons.button({ text: answer, part: 'confirm', look: 'primary', act: agree })}
        </div>`,
      ),
    );
    this.#beneath = beneath;
  }

  /** Closes the card on top. */
  back(): void {
    if (this.#beneath) this.#show(this.#beneath.render, this.#beneath.asker);
    else this.close();
  }

  close(): void {
    if (!this.#render) return;
    this.#render = this.#beneath = undefined;
    this.#options.onClose();
    this.host.requestUpdate();
  }

  hostUpdated(): void {
    if (this.#focusAt !== undefined && this.#render && this.#options.hasFocus()) {
      const buttons = this.#buttons;
      (buttons[this.#focusAt] ?? this.find('.layer .first') ?? buttons[0])?.focus({ preventScroll: true });
    }
    this.#focusAt = undefined;
  }

  get #buttons(): HTMLElement[] {
    return [...this.root.querySelectorAll<HTMLElement>('.layer button')];
  }

  #show(render: () => TemplateResult, focusAt = -1): void {
    this.#options.onOpen();
    this.#render = render;
    this.#beneath = undefined;
    this.#focusAt = focusAt;
    this.host.requestUpdate();
  }
}
