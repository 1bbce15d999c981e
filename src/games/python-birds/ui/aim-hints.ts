import type { GameEvent } from '../../../engine/rules.js';
import type { Follower, Frame } from '../../../kit.js';
import type { PythonBirdsSettings, PythonBirdsState } from '../rules/index.js';
import type { BirdsContext } from './context.js';
import type { Course } from './course.js';

type Options = Pick<BirdsContext, 'play' | 'input' | 'hud'>;

/** Shows a newcomer the controls, until their first shot. Whoever has a star needs no showing. */
export class AimHints implements Follower<PythonBirdsState, PythonBirdsSettings> {
  /** How long the lesson has been on show. */
  shownMs = 0;
  #hasShot = false;
  readonly #options: Options;
  readonly #course: Pick<Course, 'total'>;

  constructor(options: Options, course: Pick<Course, 'total'>) {
    this.#options = options;
    this.#course = course;
  }

  /** A hand that pulls back, for a finger or a mouse. */
  get showsPull(): boolean {
    return this.#teaching && this.#options.input.device !== 'gamepad';
  }

  /** The keys or the gamepad's buttons. Those of a touch screen are in sight anyway. */
  get showsKeys(): boolean {
    return this.#teaching && this.#options.input.device !== 'touch';
  }

  react({ type }: GameEvent): void {
    if (type !== 'launch' || this.#hasShot || !this.#options.play.live) return;
    this.#hasShot = true;
    this.#options.hud.update();
  }

  advance({ elapsed }: Frame<PythonBirdsState>): void {
    if (this.#teaching) this.shownMs += elapsed;
  }

  get #teaching(): boolean {
    const { live, run } = this.#options.play;
    return !this.#hasShot && live && !run!.state.birds[0].flight && !this.#course.total;
  }
}
