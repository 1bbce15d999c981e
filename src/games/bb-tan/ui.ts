import type { Point } from '../../engine/geometry.js';
import type { GameEvent } from '../../engine/rules.js';
import type { Run } from '../../engine/run.js';
import type { Frame, GameUi, PointerPhase } from '../../shell/game.js';
import { figure } from '../../shell/screens/widgets.js';
import type { Shell } from '../../shell/shell.js';
import { Aim } from './aim.js';
import { activeMultipliers, renderStatusBar, renderTopBar } from './bars.js';
import { Narrator } from './narrator.js';
import { paceOf } from './pace.js';
import type { BbTanSettings, BbTanState } from './rules.js';
import { AIM } from './sounds.js';
import { View } from './view.js';

type BbTanRun = Run<BbTanState, BbTanSettings>;

/** Joins the player's aim, the view, the bars and the narrator to the shell. */
export class BbTanUi implements GameUi<BbTanState, BbTanSettings> {
  readonly #shell: Shell;
  readonly #aim = new Aim();
  readonly #view: View;
  readonly #narrator: Narrator;
  #fastForward = false;

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#view = new View(shell, this.#aim);
    this.#narrator = new Narrator(shell);
  }

  get #state(): BbTanState {
    return this.#shell.session.shown.state as BbTanState;
  }

  show({ state }: BbTanRun): void {
    this.#aim.angle = 90;
    this.#view.reset(state);
    this.#narrator.startCounting(state);
  }

  draw(frame: Frame<BbTanState>): boolean {
    const speaking = this.#narrator.advance(frame.elapsed, frame.state, this.#aim.angle);
    return this.#view.draw(frame) || speaking;
  }

  react(event: GameEvent, state: BbTanState): void {
    const shell = this.#shell;
    this.#view.react(event, state);
    if (event.type in state.waiting || event.type === 'round') shell.update();
    if (event.type !== 'round' || state.outcome || shell.session.screen !== 'playing') return;
    const gains = activeMultipliers(shell, state).map(([kind, amount]) => `${shell.text.get(kind)} ${amount}.`);
    this.#narrator.roundEnded(state, gains);
  }

  onAction(action: string): void {
    const { input, sound } = this.#shell;
    const { aiming } = this.#state;
    if (action === 'newGame') this.#askForNewGame();
    if (action === 'fastForward') {
      this.#fastForward = !this.#fastForward;
      this.#shell.update();
    }
    if (action === 'recall' && !aiming) input.send({ recall: true });
    if (action === 'launch' && aiming) this.#launch();
    if ((action === 'left' || action === 'right') && aiming) {
      this.#aim.turn(action === 'left' ? 1 : -1);
      this.#narrator.aimMoved();
      sound.play(AIM, 0.5 + this.#aim.angle / 180);
    }
  }

  onPointer(phase: PointerPhase, point: Point): void {
    if (this.#aim.point(phase, point, this.#state)) this.#launch();
  }

  pace(state: BbTanState): number {
    return paceOf(state, this.#fastForward);
  }

  topBar(): unknown {
    return renderTopBar(this.#shell, this.#fastForward);
  }

  statusBar(): unknown {
    return renderStatusBar(this.#shell, this.#state);
  }

  result({ state }: BbTanRun): unknown {
    const { text } = this.#shell;
    return figure(text.get('round'), text.number(state.round));
  }

  #launch(): void {
    this.#narrator.startCounting(this.#state);
    this.#shell.input.send({ launch: this.#aim.angle });
  }

  /** A game in which nothing was launched is no loss. */
  #askForNewGame(): void {
    const { session, dialog } = this.#shell;
    const restart = (): void => session.restart();
    if (session.run?.work) dialog.confirm('confirmNewGame', 'newGame', restart);
    else restart();
  }
}
