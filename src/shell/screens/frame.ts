import { html, type TemplateResult } from 'lit';
import type { Shell } from '../shell.js';
import { ICONS } from './icons.js';
import { renderPanel, renderTargets } from './panels.js';
import { renderSettings } from './settings.js';
import { button } from './widgets.js';

/** The score and what there is to beat: the start of the top bar, unless the game has its own. */
export function renderScore(shell: Shell): TemplateResult {
  const { session, text } = shell;
  const { screen } = session;
  const score = html`<p class="score outlined" part="score">
    <span class="spoken">${text.get('score')} </span>${text.score(session.shown.score)}
  </p>`;
  const settled = screen === 'over' && !session.inBeat;
  return html`${screen === 'menu' || settled ? '' : score}${screen === 'watching' || settled ? '' : renderTargets(shell)}`;
}

function renderCorner(shell: Shell): TemplateResult[] {
  const { session, choices, fullScreen, dialog, input } = shell;
  const { muted } = choices;
  const full = fullScreen.active;
  const paused = session.screen === 'paused';
  const corner = (text: string, part: string, icon: string, act: () => void, pressed?: boolean): TemplateResult =>
    button(shell, { text, part, icon, act, pressed, look: 'round' });
  const toggleSettings = (): void => (dialog.render ? dialog.close() : dialog.open(() => renderSettings(shell)));
  return [
    corner('sound', 'sound', muted ? ICONS.soundOff : ICONS.soundOn, () => choices.choose({ muted: !muted }), !muted),
    corner(
      'fullScreen',
      'full-screen',
      full ? ICONS.shrink : ICONS.grow,
      () => (full ? fullScreen.leave() : void fullScreen.enter()),
      full,
    ),
    corner('settings', 'settings', ICONS.settings, toggleSettings),
    ...(paused || session.screen === 'playing'
      ? [corner('pause', 'pause', paused ? ICONS.play : ICONS.pause, () => input.togglePause(), paused)]
      : []),
  ];
}

/** The whole shadow tree. The play area comes first and is always there, so that it can hold the focus. */
export function renderFrame(shell: Shell): TemplateResult {
  const { text, session, theme, input, ui, form, attributes, dialog } = shell;
  const status = ui.statusBar && html`<div class="bottom" part="bar status-bar">${ui.statusBar()}</div>`;
  const covered = dialog.render || session.screen === 'paused' || (session.screen === 'over' && !session.inBeat);
  const looks = [session.screen, theme.name, input.device, session.live && 'live', covered && 'covered'];
  return html`<div class="box">
    <div class="fit">
      <div class="frame ${looks.filter(Boolean).join(' ')}" part="frame" lang=${text.lang} dir=${text.direction} ?inert=${form.disabled}>
        <div class="area" tabindex="0" role="application" aria-label=${attributes.values.heading || text.get('title')} aria-describedby="help">
          <canvas aria-hidden="true"></canvas>
        </div>
        <div class="layer">${renderPanel(shell)}</div>
        <div class="top" part="bar top-bar">
          <div class="lead">${ui.topBar ? ui.topBar() : renderScore(shell)}</div>
          <div class="corner">${renderCorner(shell)}</div>
        </div>
        <div class="field"></div>
        ${shell.pads?.render()}
        ${status}
        <p id="help" hidden>${text.get('help')}</p>
        <p class="spoken" role="status">${text.spoken}</p>
      </div>
      <div class="probes" aria-hidden="true">Ag1</div>
    </div>
  </div>`;
}
