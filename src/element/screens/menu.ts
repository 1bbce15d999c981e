import { html, type TemplateResult } from 'lit';
import { ICONS } from '../../ui/icons.js';
import { english } from '../../ui/strings.js';
import type { Text } from '../../ui/text.js';
import type { Panel } from '../game.js';
import { headline } from './headline.js';
import type { PanelButtons } from './panel-buttons.js';
import { slotClass, type OwnPicture } from './picture-slot.js';

export interface MenuOptions {
  title: string;
  /** The game's English title, which is drawn in the family's letters. */
  ourTitle: string;
  logo: OwnPicture;
  hasSavedRun: boolean;
  panelButtons: PanelButtons;
  daily: unknown;
  help: TemplateResult;
}

/** `own` is what the game adds. */
export function renderMenu(options: MenuOptions, own: Panel = {}): TemplateResult {
  const { title, ourTitle, logo, hasSavedRun, panelButtons, daily, help } = options;
  if (logo.picture) logo.picture.alt = title;
  const play = hasSavedRun ? panelButtons.play('resume', ICONS.play) : panelButtons.play('play', ICONS.play, own);
  return html`<div class="sheet" part="panel">
    <div class="title" part="title">
      <slot name="logo" class=${slotClass(logo)}>${logo.picture ?? headline(title, ourTitle)}</slot>
    </div>
    <div class="row">
      ${play}${own.buttons}${daily}${panelButtons.prize()}${panelButtons.done()}${panelButtons.exit()}
    </div>
    ${help}
  </div>`;
}

/** The screen on which a run waits for its first press. */
export function renderReady(text: Text, help: TemplateResult): TemplateResult {
  return html`<div class="sheet" part="panel">
    <div class="title">${headline(text.get('ready'), english.ready)}</div>
    ${help}
  </div>`;
}
