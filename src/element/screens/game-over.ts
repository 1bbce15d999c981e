import { html, type TemplateResult } from 'lit';
import type { Session } from '../../session/session.js';
import { ICONS } from '../../ui/icons.js';
import { card, type Buttons } from '../../ui/widgets.js';
import type { Panel } from '../game.js';
import type { ResultWording } from '../result-wording.js';
import type { GoalSlot } from './goal-slot.js';
import type { PanelButtons } from './panel-buttons.js';
import type { Scoreboard } from './scoreboard.js';

export interface GameOverOptions {
  session: Pick<Session, 'run' | 'reachedGoal' | 'watch'>;
  wording: ResultWording;
  scoreboard: Pick<Scoreboard, 'result'>;
  buttons: Buttons;
  panelButtons: PanelButtons;
  shareButton: unknown;
  goalSlot: GoalSlot;
  dailyLine: unknown;
  goalAhead: unknown;
  feats: unknown;
}

/** `own` is what the game adds. The page's goal and whatever it has slotted come before the feats. */
export function renderGameOver(options: GameOverOptions, own: Panel = {}): TemplateResult {
  const { session, wording, scoreboard, buttons, panelButtons, shareButton, goalSlot, dailyLine, goalAhead, feats } =
    options;
  const run = session.run!;
  const outcome = wording.challengeOutcome(run);
  const watch = buttons.round('watch', ICONS.watch, () => session.watch(run.replay()));
  return card(
    wording.heading(run),
    html`${outcome && html`<p class="standing">${outcome}</p>`}
      <div class="row figures">${own.figures}${scoreboard.result()}</div>
      ${dailyLine}${session.reachedGoal ? goalSlot.render() : goalAhead}<slot name="over"></slot>${feats}
      ${panelButtons.row(panelButtons.play('again', ICONS.again, own), [own.buttons, shareButton, watch])}`,
  );
}
