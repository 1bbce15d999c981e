import type { Point } from '../../../engine/geometry.js';
import { Drag, type GameContext, type PointerPhase, type Steering } from '../../../kit.js';
import type { BbTanState } from '../rules/state.js';
import type { Aim } from './aim.js';
import type { Narrator } from './narrator.js';
import { paceOf } from './pace.js';

type Options = Pick<GameContext<BbTanState>, 'scene' | 'play' | 'input' | 'sound' | 'hud'>;

/** Turns the player's actions and pointer into the aim, shots and the pace. */
export class BbTanSteering implements Steering<BbTanState> {
  readonly drag: Drag;
  readonly #options: Options;
  readonly #aim: Aim;
  readonly #narrator: Narrator;
  #fastForward = false;

  constructor(options: Options, aim: Aim, narrator: Narrator) {
    this.#options = options;
    this.#aim = aim;
    this.#narrator = narrator;
    this.drag = new Drag(options.scene.stage, (phase, point) => this.#point(phase, point));
  }

  get fastForward(): boolean {
    return this.#fastForward;
  }

  act(action: string): void {
    const { play, input } = this.#options;
    const { aiming } = play.shown.state;
    if (action === 'newGame') this.#askForNewGame();
    else if (action === 'fastForward') this.#toggleFastForward();
    else if (action === 'recall' && !aiming) input.send({ recall: true });
    else if (action === 'launch' && aiming) this.#launch();
    else if (action === 'left' && aiming) this.#turn(1);
    else if (action === 'right' && aiming) this.#turn(-1);
  }

  pace(state: BbTanState): number {
    return paceOf(state, this.#fastForward);
  }

  #point(phase: PointerPhase, point: Point): void {
    if (this.#aim.point(phase, point, this.#options.play.shown.state)) this.#launch();
  }

  #launch(): void {
    this.#narrator.hush();
    this.#options.input.send({ launch: this.#aim.angle });
  }

  #turn(degrees: number): void {
    this.#aim.turn(degrees);
    this.#narrator.noteTurn();
    this.#options.sound.play('aim', 0.5 + this.#aim.angle / 180);
  }

  #toggleFastForward(): void {
    this.#fastForward = !this.#fastForward;
    this.#options.hud.update();
  }

  /** A game in which nothing was launched, or that is over, is no loss. */
  #askForNewGame(): void {
    const { play, hud } = this.#options;
    if (play.shown.work && !play.shown.outcome) hud.confirm('confirmNewGame', 'newGame', () => play.restart());
    else play.restart();
  }
}
