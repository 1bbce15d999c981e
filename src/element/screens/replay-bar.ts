import { html } from 'lit';
import type { Commands } from '../../run/commands.js';
import type { Session } from '../../session/session.js';
import { ICONS } from '../../ui/icons.js';
import type { Text } from '../../ui/text.js';
import type { Buttons } from '../../ui/widgets.js';

export interface ReplayBarOptions {
  text: Text;
  buttons: Buttons;
  session: Pick<Session, 'watcher' | 'closeReplay'>;
  commands: Pick<Commands, 'togglePause'>;
}

/** The controls of the replay that is being watched. They lie in the top bar, where they hide nothing of it. */
export function renderReplayBar({ text, buttons, session, commands }: ReplayBarOptions): unknown {
  const { watcher } = session;
  if (!watcher) return '';
  const stopped = watcher.ended || watcher.paused;
  const icon = watcher.ended ? ICONS.again : stopped ? ICONS.play : ICONS.pause;
  const speed = html`<span class="spoken">${text.get('speed')} </span>${text.number(watcher.speed)}×`;
  return html`<div class="replay" part="bar replay-bar">
    <p class="chip">${text.get('replay')}</p>
    ${buttons.button({ text: stopped ? 'resume' : 'pause', icon, look: 'primary round', act: () => commands.togglePause() })}
    ${buttons.button({ text: 'speed', content: speed, look: 'square', act: () => watcher.nextSpeed() })}
    ${buttons.round('close', ICONS.close, () => session.closeReplay())}
  </div>`;
}
