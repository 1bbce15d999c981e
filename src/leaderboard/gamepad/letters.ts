// The keys with which a gamepad types.
import { css, html, type TemplateResult } from 'lit';
import type { Text } from '../../ui/text.js';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ.-_@1234567890';

export const letterStyles = css`
  /* On a low screen the form scrolls above the keys. */
  .by-gamepad dialog {
    scroll-padding-block: 2em calc(5 * var(--_key) + 2em);
  }
  .by-gamepad {
    --_key: clamp(24px, 7vh, 2.3em);
  }
  .mono .letters {
    background: var(--_backdrop);
  }
  .letters {
    position: sticky;
    bottom: -0.3em;
    padding-block: 0.3em;
    background: var(--_panel);
    display: grid;
    grid-template-columns: repeat(10, minmax(0, 1fr));
    gap: 3px;
    direction: ltr;
  }
  .letters button {
    min-width: 0;
    min-height: var(--_key);
    padding: 0;
    border-radius: calc(var(--_radius) * 0.4);
    box-shadow: none;
  }
  .letters .wide {
    grid-column: span 3;
    font-size: 0.8em;
  }
  .letters .wide:last-child {
    grid-column: span 4;
  }
  .letters button:focus {
    z-index: 1;
    color: var(--_accentText);
    background: var(--_accent);
    outline-offset: 0;
  }
  .by-gamepad :is(button, input, select):focus,
  .by-gamepad .typed-in {
    outline: 3px solid var(--_text);
  }
`;

export interface LetterActions {
  type(letter: string): void;
  erase(): void;
  next(): void;
}

/** A name's words begin with capitals, and all else is in small letters, which saves a key for the case. */
export function withLetter({ id, value }: HTMLInputElement, letter: string): string {
  return value + (id === 'name' && /(^|[\s.-])$/.test(value) ? letter : letter.toLowerCase());
}

/** Tab passes these by, since whoever has that key can type. */
export function renderLetters(text: Text, { type, erase, next }: LetterActions): TemplateResult {
  const key = (label: unknown, act: () => void, look = ''): TemplateResult =>
    html`<button class=${look} tabindex="-1" @click=${act}>${label}</button>`;
  return html`<div class="letters" role="group" aria-label=${text.get('letters')}>
    ${[...LETTERS].map((letter) => key(letter, () => type(letter)))}${key(text.get('space'), () => type(' '), 'wide')}
    ${key(html`<kbd>B</kbd>${text.get('deleteLetter')}`, erase, 'wide')}${key(text.get('nextField'), next, 'wide')}
  </div>`;
}
