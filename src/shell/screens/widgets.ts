import { html, nothing, type TemplateResult } from 'lit';
import { toAttributeName } from '../attributes.js';
import type { Shell } from '../shell.js';
import { CLICK } from '../sound.js';
import { ICONS } from './icons.js';

export interface Button {
  /** The key of its text. A `round` button has that as its name alone. */
  text: string;
  /** Shown in place of that text. */
  content?: unknown;
  act(): void;
  icon?: string;
  part?: string;
  /** Classes: `primary` for the one that Space presses, `round` for an icon alone, `first` for a dialog's focus. */
  look?: string;
  /** For a switch, whether it is on. */
  pressed?: boolean;
  disabled?: boolean;
}

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

/** Every button of the shell and the games. */
export function button(shell: Shell, options: Button): TemplateResult {
  const { text, content, act, part = '', look = '', pressed, disabled } = options;
  const label = shell.text.get(text);
  const round = look.includes('round');
  const click = (event: MouseEvent): void => {
    act();
    // After a click, Space must go on playing and not press this button again.
    if (event.detail && !shell.dialog.render && shell.focus.within) shell.focus.take();
    if (event.isTrusted) shell.sound.unlock();
    shell.sound.play(CLICK);
  };
  return html`<button
    class=${look}
    part="button ${part}"
    title=${round ? label : nothing}
    aria-label=${round ? label : nothing}
    aria-pressed=${pressed ?? nothing}
    ?disabled=${disabled}
    @click=${click}
  >
    ${options.icon && icon(options.icon)}${content ?? (round ? '' : label)}
  </button>`;
}

/** A button that is only an icon. Its part is named after the key of its text. */
export function roundButton(
  shell: Shell,
  text: string,
  icon: string,
  act: () => void,
  pressed?: boolean,
): TemplateResult {
  return button(shell, { text, icon, act, pressed, part: toAttributeName(text), look: 'round' });
}

/** The button that closes a dialog. */
export function closeButton(shell: Shell): TemplateResult {
  return roundButton(shell, 'close', ICONS.close, () => shell.dialog.close());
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
