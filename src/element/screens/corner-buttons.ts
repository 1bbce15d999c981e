import { html, type TemplateResult } from 'lit';
import type { SessionView } from '../../session/session.js';
import { ICONS } from '../../ui/icons.js';
import type { Buttons } from '../../ui/widgets.js';
import type { PlayerChoices } from '../../run/player-choices.js';
import type { Commands } from '../../run/commands.js';
import type { Dialog } from './dialog.js';
import type { FullScreen } from '../page/full-screen.js';
import type { CanvasSize } from '../canvas/canvas-size.js';
import type { SettingsPanel } from './settings.js';

export interface CornerButtonsOptions {
  buttons: Buttons;
  session: SessionView;
  commands: Pick<Commands, 'togglePause' | 'returnToMenu'>;
  choices: PlayerChoices;
  fullScreen: FullScreen;
  settings: SettingsPanel;
  dialog: Pick<Dialog, 'isOpen'>;
  size: Pick<CanvasSize, 'small'>;
}

/** The buttons at the end of the top bar. A small box hides all but Pause during play, and has them on that panel. */
export class CornerButtons {
  readonly #options: CornerButtonsOptions;

  constructor(options: CornerButtonsOptions) {
    this.#options = options;
  }

  /** Pause comes last, so that it stays under the finger when the others come and go. */
  inBar(): unknown[] {
    const { buttons, session, commands } = this.#options;
    const paused = session.screen === 'paused';
    const pause = buttons.round('pause', paused ? ICONS.play : ICONS.pause, () => commands.togglePause(), paused);
    const back = session.screen === 'ready' ? buttons.round('menu', ICONS.menu, () => commands.returnToMenu()) : '';
    return [this.#toolsAreOnPanel ? '' : this.#tools(), back, paused || session.screen === 'playing' ? pause : ''];
  }

  onPausePanel(): unknown {
    return this.#toolsAreOnPanel ? this.#tools() : '';
  }

  get #toolsAreOnPanel(): boolean {
    const { size, session, dialog } = this.#options;
    return size.small && session.screen === 'paused' && !dialog.isOpen;
  }

  #tools(): TemplateResult {
    const { buttons, choices, fullScreen, settings } = this.#options;
    const { muted } = choices;
    const full = fullScreen.active;
    return html`<div class="tools">
      ${buttons.round('sound', muted ? ICONS.soundOff : ICONS.soundOn, () => choices.choose({ muted: !muted }), !muted)}
      ${buttons.round('fullScreen', full ? ICONS.shrink : ICONS.grow, () => fullScreen.toggle(), full)}
      ${buttons.round('settings', ICONS.settings, () => settings.toggle())}
    </div>`;
  }
}
