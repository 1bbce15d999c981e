import { html, type TemplateResult } from 'lit';
import { CopyableCode } from '../../ui/copyable-code.js';
import type { Text } from '../../ui/text.js';
import type { SharedAttributes } from '../attribute-readers.js';

export interface GoalSlotOptions {
  text: Text;
  attributes: Readonly<Pick<SharedAttributes, 'prizeText' | 'prizeCode' | 'kiosk'>>;
  isSlotted(): boolean;
  onChange(): void;
}

/** What a winner is shown: the page's `goal` slot, or else the message and the code in the attributes. */
export class GoalSlot {
  readonly #options: GoalSlotOptions;
  readonly #code: CopyableCode;

  constructor(options: GoalSlotOptions) {
    this.#options = options;
    this.#code = new CopyableCode(options.onChange);
  }

  get isFilled(): boolean {
    const { attributes, isSlotted } = this.#options;
    return !!(attributes.prizeText || attributes.prizeCode) || isSlotted();
  }

  render(): TemplateResult {
    const { text, attributes } = this.#options;
    const { prizeText, prizeCode } = attributes;
    const words = { label: text.get('code'), copy: text.get('copy'), copied: text.get('codeCopied') };
    const message = prizeText && html`<p part="prize-text" dir="auto">${prizeText}</p>`;
    return html`<slot name="goal">${message}${prizeCode && this.#code.render(prizeCode, words, attributes.kiosk)}</slot>`;
  }
}
