import { html, type TemplateResult } from 'lit';
import { clamp } from '../../engine/geometry.js';
import { baseSettings } from '../../engine/settings.js';
import type { SessionView } from '../../session/session.js';
import type { Text } from '../../ui/text.js';
import type { Buttons } from '../../ui/widgets.js';
import type { PlayerChoices } from '../../run/player-choices.js';
import type { ProgressReset } from '../../run/progress-reset.js';
import type { Devices } from '../input/devices.js';
import type { ResultWording } from '../result-wording.js';
import type { Dialog } from './dialog.js';
import { keyLabel } from './key-labels.js';
import { renderLosses } from './losses.js';

const SPEED_STEP = 0.25;

export interface SettingsOptions {
  text: Text;
  wording: ResultWording;
  buttons: Buttons;
  dialog: Dialog;
  choices: PlayerChoices;
  session: SessionView;
  devices: Pick<Devices, 'input' | 'keyboard'>;
  hasCues?: boolean;
  progressReset: ProgressReset;
  offersReset(): boolean;
}

/** The dialog in which the player chooses sound, speed and keys. */
export class SettingsPanel {
  readonly #options: SettingsOptions;

  constructor(options: SettingsOptions) {
    this.#options = options;
  }

  toggle(): void {
    const { dialog, text } = this.#options;
    if (dialog.isOpen) return dialog.close();
    dialog.open(
      () => text.get('settings'),
      () => this.#render(),
    );
  }

  #render(): TemplateResult {
    const { choices, buttons, devices, hasCues, progressReset, offersReset } = this.#options;
    const { muted, cues, keys } = choices;
    const reset = buttons.button({ text: 'reset', act: () => this.#askToReset(), disabled: !progressReset.isPossible });
    return html`<div class="list">
        ${this.#switchRow('sound', !muted, () => choices.choose({ muted: !muted }))}
        ${hasCues ? this.#switchRow('cues', cues, () => choices.choose({ cues: !cues })) : ''}
        ${this.#speedRow()}${devices.input.device === 'touch' ? '' : [this.#keyRows(), this.#keyNotice()]}
      </div>
      <div class="row">
        ${keys && buttons.button({ text: 'defaultKeys', act: () => choices.choose({ keys: '' }) })}
        ${offersReset() ? reset : ''}
      </div>`;
  }

  #askToReset(): void {
    const { text, wording, dialog, progressReset } = this.#options;
    const details = (): unknown => renderLosses(text, wording, progressReset.losses);
    dialog.confirm('confirmReset', 'reset', () => progressReset.carryOut(), details);
  }

  #switchRow(text: string, pressed: boolean, act: () => void): TemplateResult {
    return this.#options.buttons.button({ text, pressed, act, look: 'line switch' });
  }

  #speedRow(): TemplateResult {
    const { choices, text, buttons, session } = this.#options;
    const { speed } = choices;
    const { min, max } = baseSettings.speed.range!;
    const step = (sign: string, by: number): TemplateResult => {
      const act = (): void => choices.choose({ speed: clamp(speed + by, min, max) });
      const content = html`<span class="spoken">${text.get('speed')} </span>${sign}`;
      return buttons.button({ text: 'speed', content, act, disabled: choices.speedIsFixed });
    };
    const pending = session.run && session.run.settings.speed !== speed;
    return html`<div class="line">
      <span>${text.get('speed')} <small>${pending ? text.get('nextRun') : ''}</small></span>
      ${step('−', -SPEED_STEP)}<output>${text.number(speed)}×</output>${step('+', SPEED_STEP)}
    </div>`;
  }

  #keyNotice(): TemplateResult {
    const { text } = this.#options;
    const { keyboard } = this.#options.devices;
    const action = keyboard.displaced;
    const key = action && keyLabel(text, keyboard.layout, keyboard.map[action][0] ?? '');
    return html`<small aria-live="polite">${key && text.get('keyMoved', { action: text.get(action), key })}</small>`;
  }

  #keyRows(): TemplateResult[] {
    const { text, buttons } = this.#options;
    const { keyboard } = this.#options.devices;
    return Object.entries(keyboard.map).map(([action, codes]) => {
      const asking = keyboard.rebinding === action;
      const keys = asking ? [text.get('pressKey')] : codes.map((code) => keyLabel(text, keyboard.layout, code));
      const content = html`<span>${text.get(action)}</span> ${keys.map((key) => html`<kbd>${key}</kbd>`)}`;
      const act = (): void => keyboard.rebind(asking ? undefined : action);
      return buttons.button({ text: action, content, act, look: 'line' });
    });
  }
}
