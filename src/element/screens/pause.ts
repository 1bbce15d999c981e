import { html, type TemplateResult } from 'lit';
import type { Text } from '../../ui/text.js';
import { card } from '../../ui/widgets.js';
import type { Panel } from '../game.js';
import type { PanelButtons } from './panel-buttons.js';

export interface PauseOptions {
  text: Text;
  panelButtons: PanelButtons;
  /** The corner buttons for which a small box has no room in its bar. */
  tools: unknown;
  help: TemplateResult;
}

/** `own` is what the game adds. */
export function renderPause({ text, panelButtons, tools, help }: PauseOptions, own: Panel = {}): TemplateResult {
  return card(text.get('paused'), [panelButtons.row(panelButtons.resume(), own.buttons), tools, help]);
}

/** The 3, 2, 1 after which a game of reflexes resumes. */
export function renderCountdown(text: Text, count: number): TemplateResult {
  return html`<p class="outlined count">${text.number(count)}</p>`;
}
