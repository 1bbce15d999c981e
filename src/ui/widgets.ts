import { html, nothing, type TemplateResult } from 'lit';
import { toAttributeName } from './attributes.js';
import type { Text } from './text.js';

export interface Button {
  /** The key of its text. A `round` button has that as its name alone. */
  text: string;
  /** Shown in place of that text. */
  content?: unknown;
  act(): void;
  icon?: string;
  part?: string;
  /** Classes: `primary` for a panel's main one, `round` for an icon alone, `first` for a dialog's focus. */
  look?: string;
  /** For a switch, whether it is on. */
  pressed?: boolean;
  disabled?: boolean;
}

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

/** Makes an element's buttons, in its language. */
export class Buttons {
  readonly #text: Text;
  readonly #afterClick?: (event: MouseEvent) => void;
  readonly #allDisabled?: () => boolean;

  constructor(text: Text, afterClick?: (event: MouseEvent) => void, allDisabled?: () => boolean) {
    this.#text = text;
    this.#afterClick = afterClick;
    this.#allDisabled = allDisabled;
  }

  button(options: Button): TemplateResult {
    const { text, content, act, part = '', look = '', pressed, disabled } = options;
    const label = this.#text.get(text);
    const round = look.includes('round');
    const click = (event: MouseEvent): void => {
      act();
      this.#afterClick?.(event);
    };
    return html`<button
      class=${look}
      part="button ${part}"
      title=${round ? label : nothing}
      aria-label=${round ? label : nothing}
      aria-pressed=${pressed ?? nothing}
      ?disabled=${disabled || this.#allDisabled?.()}
      @click=${click}
    >${options.icon && icon(options.icon)}${content ?? (round ? '' : label)}</button>`;
  }

  /** A button that is only an icon. Its part is named after the key of its text. */
  round(text: string, icon: string, act: () => void, pressed?: boolean): TemplateResult {
    return this.button({ text, icon, act, pressed, part: toAttributeName(text), look: 'round' });
  }
}

/** A panel with a heading, and perhaps a button beside that. */
export function card(heading: string, body: unknown, corner?: unknown): TemplateResult {
  return html`<div class="card" part="panel" role="group" aria-labelledby="heading">
    <div class="head"><p id="heading">${heading}</p>${corner}</div>
    ${body}
  </div>`;
}

/** A number under its name. */
export function figure(name: string, value: string, look = ''): TemplateResult {
  return html`<p class="figure ${look}"><small>${name}</small> <b>${value}</b></p>`;
}
