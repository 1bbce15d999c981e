import { html, type TemplateResult } from 'lit';
import type { SessionView } from '../../session/session.js';
import { ICONS } from '../../ui/icons.js';
import type { Buttons } from '../../ui/widgets.js';
import type { Choices } from '../../run/player-choices.js';
import type { Commands } from '../../run/commands.js';
import type { Dialog } from './dialog.js';
import type { FullScreen } from '../page/full-screen.js';
import type { Surface } from '../canvas/canvas-size.js';
import type { SettingsPanel } from './settings.js';

export interface CornerNeeds {
  buttons: Buttons;
  session: SessionView;
  commands: Pick<Commands, 'togglePause' | 'leave'>;
  choices: Choices;
  fullScreen: FullScreen;
  settings: SettingsPanel;
  dialog: Pick<Dialog, 'isOpen'>;
  surface: Pick<Surface, 'small'>;
}

/** The buttons at the end of the top bar. A small box hides all but Pause during play, and has them on that panel. */
export class Corner {
  readonly #needs: CornerNeeds;

  constructor(needs: CornerNeeds) {
    this.#needs = needs;
  }

  /** Pause comes last, so that it stays under the finger when the others come and go. */
  inBar(): unknown[] {
    const { buttons, session, commands } = this.#needs;
    const paused = session.screen === 'paused';
    const pause = buttons.round('pause', paused ? ICONS.play : ICONS.pause, () => commands.togglePause(), paused);
    const back = session.screen === 'ready' ? buttons.round('menu', ICONS.menu, () => commands.leave()) : '';
    return [this.#toolsAreOnPanel ? '' : this.#tools(), back, paused || session.screen === 'playing' ? pause : ''];
  }

  onPausePanel(): unknown {
    return this.#toolsAreOnPanel ? this.#tools() : '';
  }

  get #toolsAreOnPanel(): boolean {
    const { surface, session, dialog } = this.#needs;
    return surface.small && session.screen === 'paused' && !dialog.isOpen;
  }

  #tools(): TemplateResult {
    const { buttons, choices, fullScreen, settings } = this.#needs;
    const { muted } = choices;
    const full = fullScreen.active;
    return html`<div class="tools">
      ${buttons.round('sound', muted ? ICONS.soundOff : ICONS.soundOn, () => choices.choose({ muted: !muted }), !muted)}
      ${buttons.round('fullScreen', full ? ICONS.shrink : ICONS.grow, () => fullScreen.toggle(), full)}
      ${buttons.round('settings', ICONS.settings, () => settings.toggle())}
    </div>`;
  }
}
