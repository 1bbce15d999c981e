import { html, type TemplateResult } from 'lit';
import type { Shell } from '../shell.js';
import { english } from '../strings.js';
import { renderHints } from './hints.js';
import { ICONS } from './icons.js';
import { lettering } from './lettering.js';
import { button, card, figure, roundButton, type Button } from './widgets.js';

/** A button that the page may replace with a picture. The picture keeps the button's name. */
function pictured(shell: Shell, name: string, options: Button): TemplateResult {
  const picture = shell.game.pictures && shell.pictures.get(name);
  if (!picture) return button(shell, options);
  return button(shell, { ...options, icon: undefined, content: picture, look: `${options.look} round pictured` });
}

function playButton(shell: Shell, text: string, icon: string): TemplateResult {
  const { session, ui } = shell;
  const act = (): void => session.start();
  const content = ui.playLabel?.();
  const options = { text, content, act, part: 'play', look: 'primary', disabled: !session.canStart };
  return pictured(shell, 'play', { ...options, icon: content ? ICONS.play : icon });
}

function exitButton(shell: Shell): unknown {
  if (!shell.attributes.values.exit && !shell.fullScreen.active) return '';
  const act = (): void => shell.session.exit();
  return pictured(shell, 'exit', { text: 'exit', icon: ICONS.exit, part: 'exit', look: 'round', act });
}

/** The main button of a panel, and beside or below it the others. */
function buttonRow(shell: Shell, main: unknown, more?: unknown): TemplateResult {
  const menu = roundButton(shell, 'menu', ICONS.menu, () => shell.session.leave());
  return html`<div class="row">${main}<span class="row">${[shell.ui.buttons?.(), more, menu, exitButton(shell)]}</span></div>`;
}

/** The best and the goal: what there is to beat. */
export function renderTargets({ text, keeper, attributes, session }: Shell): unknown[] {
  const { goal } = attributes.values;
  const best = session.run ? keeper.bestBefore : keeper.best;
  const chip = (key: string, value: string): unknown =>
    html`<p class="chip" dir=${text.direction}>${text.get(key)} <b>${value}</b></p>`;
  return [
    best && keeper.counts(session.shown) ? chip('best', text.best(best)) : '',
    goal ? chip('goal', `${text.score(goal)}${session.run && session.reachedGoal ? ' ✓' : ''}`) : '',
  ];
}

/** Our own English is drawn in the family's letters. Any other wording is set in the page's font. */
function headline(words: string, ours: string): TemplateResult {
  return (words === ours && lettering(words)) || html`<p class="outlined">${words}</p>`;
}

function renderMenu(shell: Shell): TemplateResult {
  const { text, attributes, pictures, ui, game, keeper } = shell;
  const { heading } = attributes.values;
  const title = heading || text.get('title');
  const logo = game.pictures && pictures.get('logo');
  if (logo) logo.alt = title;
  return html`<div class="sheet" part="panel">
    <div class="title" part="title">
      <slot name="logo">${logo || headline(title, game.strings.title)}</slot>
    </div>
    <div class="row">
      ${playButton(shell, game.lasting && keeper.hasSavedRun ? 'resume' : 'play', ICONS.play)}${ui.menu?.()}${exitButton(shell)}
    </div>
    ${renderHints(shell)}
  </div>`;
}

function renderReady(shell: Shell): TemplateResult {
  return html`<div class="sheet" part="panel">
    <div class="title">${headline(shell.text.get('ready'), english.ready)}</div>
    ${shell.ui.ready?.()}${renderHints(shell)}
  </div>`;
}

function renderPaused(shell: Shell): TemplateResult {
  const act = (): void => shell.session.resume();
  const resume = button(shell, { text: 'resume', icon: ICONS.play, part: 'resume', look: 'primary', act });
  return card(shell.text.get('paused'), [buttonRow(shell, resume), renderHints(shell)]);
}

function renderOver(shell: Shell): TemplateResult {
  const { session, text, keeper, ui, watcher } = shell;
  const run = session.run!;
  const watch = roundButton(shell, 'watch', ICONS.watch, () => watcher.watch(run.replay()));
  const best = text.best(keeper.bestFor(run.settings)?.score ?? 0);
  const { isNewBest } = keeper;
  return card(
    session.overHeading,
    html`<div class="row figures">
        ${ui.result?.(run)}${figure(text.get('score'), text.score(run.score))}
        ${keeper.counts(run) ? figure(text.get(isNewBest ? 'newBest' : 'best'), best, isNewBest ? 'new' : '') : ''}
      </div>
      ${session.reachedGoal ? html`<slot name="goal"></slot>` : ''}<slot name="over"></slot>
      ${buttonRow(shell, playButton(shell, 'again', ICONS.again), watch)}`,
  );
}

function renderReplayBar(shell: Shell): TemplateResult {
  const { watcher, text, input } = shell;
  const ended = watcher.playback?.ended;
  const stopped = ended || watcher.paused;
  const icon = ended ? ICONS.again : stopped ? ICONS.play : ICONS.pause;
  const speed = html`<span class="spoken">${text.get('speed')} </span>${text.number(watcher.speed)}×`;
  return html`<div class="card row replay" part="bar replay-bar">
    <b>${text.get('replay')}</b>
    ${button(shell, { text: stopped ? 'resume' : 'pause', icon, look: 'primary round', act: () => input.togglePause() })}
    ${button(shell, { text: 'speed', content: speed, act: () => watcher.nextSpeed() })}
    ${roundButton(shell, 'close', ICONS.close, () => watcher.close())}
  </div>`;
}

/** What lies over the scene on the present screen. */
export function renderPanel(shell: Shell): unknown {
  const { session, dialog, text } = shell;
  if (dialog.render) return dialog.render();
  switch (session.screen) {
    case 'menu':
      return renderMenu(shell);
    case 'ready':
      return shell.game.ready && renderReady(shell);
    case 'playing':
      return shell.game.reflex && session.countdown
        ? html`<p class="outlined count">${text.number(session.countdown)}</p>`
        : '';
    case 'paused':
      return renderPaused(shell);
    case 'over':
      return session.inBeat ? '' : renderOver(shell);
    case 'watching':
      return renderReplayBar(shell);
  }
}
