import { html, type TemplateResult } from 'lit';
import { clamp } from '../../engine/geometry.js';
import type { Shell } from '../shell.js';
import { button, card, closeButton } from './widgets.js';

const SPEED_STEP = 0.25;

function switchRow(shell: Shell, text: string, pressed: boolean, act: () => void): TemplateResult {
  return button(shell, { text, pressed, act, look: 'line switch' });
}

function speedRow(shell: Shell): TemplateResult {
  const { choices, text, session } = shell;
  const { speed } = choices;
  const step = (sign: string, by: number): TemplateResult => {
    const act = (): void => choices.choose({ speed: clamp(speed + by, 0.5, 2) });
    const content = html`<span class="spoken">${text.get('speed')} </span>${sign}`;
    return button(shell, { text: 'speed', content, act, disabled: choices.speedIsFixed });
  };
  const pending = session.run && !session.run.outcome && session.run.settings.speed !== speed;
  return html`<div class="line">
    <span>${text.get('speed')} <small>${pending ? text.get('nextRun') : ''}</small></span>
    ${step('−', -SPEED_STEP)}<output>${text.number(speed)}×</output>${step('+', SPEED_STEP)}
  </div>`;
}

function keyRows(shell: Shell): TemplateResult[] {
  const { keyboard, text } = shell;
  return Object.entries(keyboard.map).map(([action, codes]) => {
    const asking = keyboard.rebinding === action;
    const keys = asking ? [text.get('pressKey')] : codes.map((code) => keyboard.label(code));
    const act = (): void => {
      keyboard.rebinding = asking ? undefined : action;
      shell.update();
    };
    const content = html`<span>${text.get(action)}</span> ${keys.map((key) => html`<kbd>${key}</kbd>`)}`;
    return button(shell, { text: action, content, act, look: 'line' });
  });
}

function resetProgress({ session, saves }: Shell): void {
  session.reset();
  void saves.clear({ choices: saves.data.choices });
}

export function renderSettings(shell: Shell): TemplateResult {
  const { choices, dialog, game, text, input } = shell;
  const askReset = (): void => dialog.confirm('confirmReset', 'reset', () => resetProgress(shell));
  return card(
    text.get('settings'),
    html`<div class="list">
        ${switchRow(shell, 'sound', !choices.muted, () => choices.choose({ muted: !choices.muted }))}
        ${game.cues ? switchRow(shell, 'cues', choices.cues, () => choices.choose({ cues: !choices.cues })) : ''}
        ${speedRow(shell)}${input.device === 'touch' ? '' : keyRows(shell)}
      </div>
      <div class="row">
        ${choices.keys && button(shell, { text: 'defaultKeys', act: () => choices.choose({ keys: '' }) })}
        ${button(shell, { text: 'reset', act: askReset })}
      </div>`,
    closeButton(shell),
  );
}
