import { html, type TemplateResult } from 'lit';
import { PAD, type Hint } from '../input/controls.js';
import type { Shell } from '../shell.js';
import { icon } from './widgets.js';

const BUTTON_NAMES = 'ABXYLR';
const DIRECTIONS = '↑↓←→';

/** What to press for a hint, on the device in hand. */
function signs({ input, keyboard }: Shell, { actions, touch }: Hint): unknown[] {
  const { controls, device } = input;
  if (device === 'touch') {
    const pads = (controls.pads ?? []).filter((pad) => actions.includes(pad.action)).map((pad) => pad.icon);
    return (touch ? [touch] : pads).map(icon);
  }
  return actions.flatMap((action) =>
    device === 'keyboard'
      ? keyboard.map[action].slice(0, 1).map((code) => keyboard.label(code))
      : (controls.actions[action].buttons
          ?.slice(0, 1)
          .map((button) => BUTTON_NAMES[button] ?? DIRECTIONS[button - PAD.up]) ?? []),
  );
}

/** The picture of the controls. */
export function renderHints(shell: Shell): TemplateResult {
  const hints = shell.input.controls.hints.map((hint) => {
    const keys = signs(shell, hint).map((sign) => html`<kbd>${sign}</kbd>`);
    return keys.length ? html`<p class="chip"><span dir="ltr">${keys}</span> ${shell.text.get(hint.text)}</p>` : '';
  });
  return html`<div class="hints row"><slot name="help">${(shell.game.pictures && shell.pictures.get('help')) || hints}</slot></div>`;
}
