import { html, type TemplateResult } from 'lit';
import type { Watcher } from '../../session/watcher.js';
import { ICONS } from '../../ui/icons.js';
import type { Text } from '../../ui/text.js';
import type { Buttons } from '../../ui/widgets.js';

export interface ReplayBarOptions {
  text: Text;
  buttons: Buttons;
  watcher: Watcher;
  togglePause(): void;
  close(): void;
}

export function renderReplayBar({ text, buttons, watcher, togglePause, close }: ReplayBarOptions): TemplateResult {
  const stopped = watcher.ended || watcher.paused;
  const icon = watcher.ended ? ICONS.again : stopped ? ICONS.play : ICONS.pause;
  const speed = html`<span class="spoken">${text.get('speed')} </span>${text.number(watcher.speed)}×`;
  return html`<div class="replay" part="bar replay-bar">
    <p class="chip">${text.get('replay')}</p>
    ${buttons.button({ text: stopped ? 'resume' : 'pause', icon, look: 'primary round', act: togglePause })}
    ${buttons.button({ text: 'speed', content: speed, look: 'square', act: () => watcher.nextSpeed() })}
    ${buttons.round('close', ICONS.close, close)}
  </div>`;
}
