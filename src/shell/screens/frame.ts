import { html, type TemplateResult } from 'lit';
import type { Shell } from '../shell.js';
import { ICONS } from './icons.js';
import { renderPanel, renderTargets } from './panels.js';
import { renderSettings } from './settings.js';
import { roundButton } from './widgets.js';

export function renderPoints({ session, text }: Shell): TemplateResult {
  return html`<p class="score outlined" part="score">
    <span class="spoken">${text.get('score')} </span>${text.score(session.shown.score)}
  </p>`;
}

/** The score and what there is to beat: the start of the top bar, unless the game has its own. */
export function renderScore(shell: Shell): unknown[] {
  const { session } = shell;
  const { screen } = session;
  if (screen === 'over' && !session.inBeat) return [];
  return [screen === 'menu' ? '' : renderPoints(shell), screen === 'watching' ? '' : renderTargets(shell)];
}

function renderCorner(shell: Shell): unknown[] {
  const { session, choices, fullScreen, dialog, input } = shell;
  const { muted } = choices;
  const full = fullScreen.active;
  const paused = session.screen === 'paused';
  const toggleSettings = (): void => (dialog.render ? dialog.close() : dialog.open(() => renderSettings(shell)));
  return [
    paused || session.screen === 'playing'
      ? roundButton(shell, 'pause', paused ? ICONS.play : ICONS.pause, () => input.togglePause(), paused)
      : '',
    roundButton(
      shell,
      'sound',
      muted ? ICONS.soundOff : ICONS.soundOn,
      () => choices.choose({ muted: !muted }),
      !muted,
    ),
    roundButton(shell, 'fullScreen', full ? ICONS.shrink : ICONS.grow, () => fullScreen.toggle(), full),
    roundButton(shell, 'settings', ICONS.settings, toggleSettings),
  ];
}

/**
 * The whole shadow tree. The play area comes first and is always there, so that it can hold the focus.
 * The theme's probes stand outside the size containers, within which WebKit may skip their transitions.
 */
export function renderFrame(shell: Shell): TemplateResult {
  const { text, session, theme, input, ui, attributes, dialog } = shell;
  const status = ui.statusBar && html`<div class="bottom" part="bar status-bar">${ui.statusBar()}</div>`;
  const covered = dialog.render || session.screen === 'paused' || (session.screen === 'over' && !session.inBeat);
  const looks = [session.screen, theme.name, input.device, session.live && 'live', covered && 'covered'];
  return html`<div class="box">
    <div class="fit">
      <div class="frame ${looks.filter(Boolean).join(' ')}" part="frame" lang=${text.lang} dir=${text.direction}>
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
    </div>
    <div class="probes" aria-hidden="true">Ag1</div>
  </div>`;
}
