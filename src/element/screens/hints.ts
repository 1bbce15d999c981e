import { css, html, type TemplateResult } from 'lit';
import { PAD, type Hint } from '../../input/controls.js';
import type { Text } from '../../ui/text.js';
import { icon } from '../../ui/widgets.js';
import type { Screens } from '../game.js';
import type { ControlsInHand } from '../input/control-hints.js';
import { slotClass, type OwnPicture } from './picture-slot.js';
import { keyLabel } from './key-labels.js';

const BUTTON_NAMES = 'ABXYLR';
const DIRECTIONS = '↑↓←→';

export const lessonStyles = css`
  .lesson {
    margin-bottom: auto;
    animation: rise 0.25s cubic-bezier(0.2, 1.5, 0.5, 1);
  }
  .lesson .chip {
    color: var(--_accentText);
    background: var(--_accent);
    font-size: 1em;
  }
`;

/** What to press for a hint. */
function signs(text: Text, { controls, device, keys, layout }: ControlsInHand, { actions, touch }: Hint): unknown[] {
  if (device === 'touch') {
    const pads = (controls.pads ?? []).filter((pad) => actions.includes(pad.action)).map((pad) => pad.icon);
    return (touch ? [touch] : pads).map(icon);
  }
  if (device === 'keyboard')
    return actions.flatMap((action) => keys[action].slice(0, 1)).map((code) => keyLabel(text, layout, code));
  const buttons = actions.flatMap((action) => controls.actions[action].buttons?.slice(0, 1) ?? []);
  return buttons.map((button) => BUTTON_NAMES[button] ?? DIRECTIONS[button - PAD.up]);
}

/** One line of the picture of the controls, or nothing where the device in hand has no such control. */
function renderHint(text: Text, inHand: ControlsInHand, hint: Hint): unknown {
  const keys = signs(text, inHand, hint).map((sign) => html`<kbd>${sign}</kbd>`);
  return keys.length ? html`<p class="chip"><span dir="ltr">${keys}</span> ${text.get(hint.text)}</p>` : '';
}

/** The one control that is being taught during play. */
export function renderLesson(text: Text, inHand: ControlsInHand, lesson: Hint): TemplateResult {
  return html`<div class="lesson">${renderHint(text, inHand, lesson)}</div>`;
}

/** Every control at once, for a game that waits while the player reads. */
export function renderControlsPicture(text: Text, inHand: ControlsInHand): TemplateResult {
  return html`<div class="hints row">${inHand.controls.hints.map((hint) => renderHint(text, inHand, hint))}</div>`;
}

/** The `help` slot of a panel. It falls back to the page's picture of the controls, or else to ours. */
export function renderHelp(text: Text, inHand: ControlsInHand, own: OwnPicture, screens?: Screens): TemplateResult {
  const { hints: all } = inHand.controls;
  const chipOf = (hint: Hint): unknown => renderHint(text, inHand, hint);
  const hints = screens?.hints?.(all, chipOf) ?? all.map(chipOf);
  return html`<div class="hints row"><slot name="help" class=${slotClass(own)}>${own.picture ?? hints}</slot></div>`;
}
