import { css, html, type TemplateResult } from 'lit';

export const codeStyles = css`
  .coupon {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.5em 0.7em;
    border: max(2px, 0.14em) dashed var(--_ink);
    border-radius: calc(var(--_radius) * 0.8);
    color: var(--_accentText);
    background: var(--_accent);
  }
  .coupon p {
    display: grid;
    flex: 1;
    justify-items: start;
  }
  .coupon b {
    font-size: 1.3em;
    user-select: all;
    -webkit-user-select: all;
  }
  .coupon button {
    flex: none;
  }
`;

export interface CodeWords {
  label: string;
  copy: string;
  copied: string;
}

/** A code that a player has won, with a button that copies it. */
export class CopyableCode {
  readonly #onCopied: () => void;
  #copied?: string;

  constructor(onCopied: () => void) {
    this.#onCopied = onCopied;
  }

  /** A kiosk has no button, since the next visitor could paste the code. */
  render(code: string, { label, copy, copied }: CodeWords, isKiosk: boolean): TemplateResult {
    const click = ({ target }: Event): unknown =>
      this.#copy(code, (target as Element).parentElement!.querySelector('b')!);
    const button = html`<button part="button copy" aria-live="polite" @click=${click}>${this.#copied === code ? copied : copy}</button>`;
    return html`<div class="coupon" part="coupon">
      <p><small>${label}</small> <b dir="ltr" translate="no">${code}</b></p>
      ${isKiosk ? '' : button}
    </div>`;
  }

  /** A frame may be denied the clipboard, and a page on plain HTTP has none. There the player gets the code selected. */
  async #copy(code: string, shown: Element): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      this.#copied = code;
      this.#onCopied();
    } catch {
      shown.ownerDocument.getSelection()?.selectAllChildren(shown);
    }
  }
}
