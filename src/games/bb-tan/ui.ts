import type { GameUi } from '../../shell/game.js';
import { figure } from '../../shell/screens/widgets.js';
import type { Shell } from '../../shell/shell.js';
import { Aim } from './aim.js';
import { renderStatusBar, renderTopBar } from './bars.js';
import { speakAim, speakResult } from './narrator.js';
import { paceOf } from './pace.js';
import type { BbTanSettings, BbTanState } from './rules.js';
import { limitAngle } from './rules/aim.js';
import { AIM } from './sounds.js';
import { createView } from './view.js';

/** The aim is spoken once it has been still for this long, and not at each degree. */
const SETTLE_MS = 300;

/** Joins the player's aim, the view, the bars and the narrator to the shell. */
export function createUi(shell: Shell<BbTanState, BbTanSettings>): GameUi<BbTanState, BbTanSettings> {
  const { session, input, sound, dialog, text } = shell;
  const aim = new Aim();
  const view = createView(shell, aim);
  let fastForward = false;
  let settlesInMs = 0;
  let scoreBefore = 0;

  function launch(): void {
    settlesInMs = 0;
    input.send({ launch: aim.angle });
  }

  function turn(degrees: number): void {
    aim.angle = limitAngle(Math.round(aim.angle) + degrees);
    settlesInMs = SETTLE_MS;
    sound.play(AIM, 0.5 + aim.angle / 180);
  }

  /** A game in which nothing was launched is no loss. */
  function askForNewGame(): void {
    if (session.shown.work) dialog.confirm('confirmNewGame', 'newGame', () => session.restart());
    else session.restart();
  }

  return {
    show({ state }) {
      aim.angle = 90;
      scoreBefore = state.score;
      view.show(state);
    },

    draw(frame) {
      if (settlesInMs > 0 && (settlesInMs -= frame.elapsed) <= 0) speakAim(shell, frame.state, aim.angle);
      return view.draw(frame) || settlesInMs > 0;
    },

    react(event, state) {
      view.react(event, state);
      if (event.type in state.waiting) shell.update();
      if (event.type !== 'round' || state.outcome || !session.live) return;
      speakResult(shell, state, state.score - scoreBefore);
      scoreBefore = state.score;
    },

    onAction(action) {
      if (action === 'newGame') askForNewGame();
      if (action === 'fastForward') {
        fastForward = !fastForward;
        shell.update();
      }
      if (session.shown.state.aiming) {
        if (action === 'launch') launch();
        if (action === 'left') turn(1);
        if (action === 'right') turn(-1);
      } else if (action === 'recall') {
        input.send({ recall: true });
      }
    },

    onPointer(phase, point) {
      if (aim.point(phase, point, session.shown.state)) launch();
    },

    pace: (state) => paceOf(state, fastForward),
    topBar: () => renderTopBar(shell, fastForward),
    statusBar: () => renderStatusBar(shell, session.shown.state),
    result: ({ state }) => figure(text.get('round'), text.number(state.round)),
  };
}
