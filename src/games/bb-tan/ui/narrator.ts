import type { GameEvent } from '../../../engine/rules.js';
import type { Run } from '../../../engine/run.js';
import type { Follower, Frame, GameContext } from '../../../kit.js';
import { traceShot } from '../rules/aim.js';
import { shotsLeft, volleySize, type BbTanState } from '../rules/state.js';
import type { Aim } from './aim.js';
import { activeMultipliers } from './power-ups.js';

/** Enough for the flattest shot to cross the field from wall to wall, all the way up and down. */
const BOUNCES_SPOKEN = 32;
/** The aim is spoken once it has been still for this long, and not at each degree. */
const SETTLE_MS = 300;

type Options = Pick<GameContext<BbTanState>, 'scene' | 'play' | 'hud'>;

/** Tells a screen reader where the aim points, and what each shot did. */
export class Narrator implements Follower<BbTanState> {
  readonly #options: Options;
  readonly #aim: Aim;
  #settlesInMs = 0;
  #scoreBefore = 0;
  /** The player's run when something was last put on show. There is none on the menu. */
  #lastRun?: Run<BbTanState>;

  constructor(options: Options, aim: Aim) {
    this.#options = options;
    this.#aim = aim;
  }

  noteTurn(): void {
    this.#settlesInMs = SETTLE_MS;
  }

  /** An aim that has been shot is no longer worth saying. */
  hush(): void {
    this.#settlesInMs = 0;
  }

  /** Nothing else would tell a player who cannot see the field that one game has taken another's place. */
  show(run: Run<BbTanState>): void {
    const { scene, play, hud } = this.#options;
    const replaces = run === play.run && !run.tick && !!this.#lastRun && run !== this.#lastRun;
    if (replaces) hud.announce(`${scene.text.get('newGame')}. ${this.#describeRound(run.state, 0)}`);
    this.#lastRun = play.run;
    this.#scoreBefore = run.score;
    this.hush();
  }

  react({ type }: GameEvent, state: BbTanState): void {
    if (type !== 'round' || state.outcome || !this.#options.play.live) return;
    this.#options.hud.announce(this.#describeRound(state, state.score - this.#scoreBefore));
    this.#scoreBefore = state.score;
  }

  advance({ state, elapsed }: Frame<BbTanState>): boolean {
    if (this.#settlesInMs > 0 && (this.#settlesInMs -= elapsed) <= 0) this.#speakAim(state);
    return this.#settlesInMs > 0;
  }

  /** The angle, and the first block in its way. */
  #speakAim(state: BbTanState): void {
    const { scene, hud } = this.#options;
    const { angle } = this.#aim;
    const block = traceShot(state, angle, BOUNCES_SPOKEN).find((bounce) => bounce.block)?.block;
    const place = block && { hp: block.hp, column: block.column + 1, row: block.row + 1 };
    hud.announce(scene.text.get(block ? 'aimAtBlock' : 'aimAtNothing', { angle, ...place }));
  }

  /** What a shot scored, and how the new round stands. */
  #describeRound(state: BbTanState, points: number): string {
    const { text } = this.#options.scene;
    const values = { round: state.round, points, balls: volleySize(state), shots: shotsLeft(state) };
    const gains = activeMultipliers(text, state).map(([kind, amount]) => ` ${text.get(kind)} ${amount}.`);
    return text.get('roundResult', values) + gains.join('');
  }
}
