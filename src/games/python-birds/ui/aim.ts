import { clamp, type Point } from '../../../engine/geometry.js';
import { RADIANS_PER_DEGREE } from '../../../engine/trig.js';
import type { Follower, Frame, PointerPhase } from '../../../kit.js';
import { PYTHON_HEIGHT } from '../art/figures.js';
import type { Cameras } from '../view/cameras.js';
import type { BirdsContext } from './context.js';
import type { PythonBirdsState } from '../rules/index.js';
import { AIM } from '../rules/kinds.js';
import { nextBird } from '../rules/model.js';

const FIRST_ANGLE = 30;
/** In CSS pixels. A press that stays this near its start is a tap, and a drag that returns here is called off. */
const DEAD_ZONE = 18;
/** A drag is nearly upright while it goes less than this far across for each unit up or down: within 22°. */
const UPRIGHT = 0.4;
/** The second half of a double tap comes within this time, and within this many CSS pixels. */
const DOUBLE_TAP = { ms: 500, reach: 32 };

type Options = Pick<BirdsContext, 'play' | 'input' | 'sound'>;

/** The angle of the next shot, in whole degrees, and every way to set and launch it. */
export class Aim implements Follower<PythonBirdsState> {
  angle = FIRST_ANGLE;
  /**
   * The press in hand. `pulled` is unset until it first leaves the dead zone, and false while it is back there.
   * Its `way` is settled as it leaves, so that the aim never flips under the finger.
   */
  drag?: Point & { angleBefore: number; way: number; pulled?: boolean };
  readonly #options: Options;
  /** The tap that has just launched a bird, while its double may follow. One on the Launch button has no place. */
  #lastTap?: { at?: Point; leftMs: number };

  constructor(options: Options) {
    this.#options = options;
  }

  show(): void {
    this.#lastTap = undefined;
  }

  advance({ elapsed }: Frame<PythonBirdsState>): boolean {
    if (this.#lastTap && (this.#lastTap.leftMs -= elapsed) <= 0) this.#lastTap = undefined;
    return !!this.#lastTap;
  }

  act(action: string): void {
    if (action !== 'launch') this.turnTo(this.angle + (action === 'up' ? 1 : -1));
    else if (this.#options.input.device === 'touch') this.#launchByTap();
    else this.launch();
  }

  turnTo(degrees: number): void {
    const angle = clamp(Math.round(degrees), AIM.min, AIM.max) + 0;
    if (angle !== this.angle) this.#options.sound.play('aim', 1.5 + angle / 90);
    this.angle = angle;
  }

  launch(): void {
    this.#options.input.send({ launch: this.angle });
  }

  point(phase: PointerPhase, { x, y }: Point, cameras: Cameras): void {
    const bird = nextBird(this.#options.play.shown.state.birds);
    const released = phase === 'up';
    if (phase === 'down' && !this.#isSecondTap({ x, y }, cameras))
      this.drag = { x, y, angleBefore: this.angle, way: 1 };
    const { drag } = this;
    if (released || phase === 'cancel') this.drag = undefined;
    if (!drag || !bird) return;

    const pull = { x: drag.x - x, y: y - drag.y };
    if (phase !== 'cancel' && Math.hypot(pull.x, pull.y) > DEAD_ZONE * cameras.whole.pixel) {
      if (!drag.pulled) drag.way = this.#wayOf(pull, bird);
      drag.pulled = true;
      this.#pointAlong(pull.x * drag.way, pull.y * drag.way);
      if (released) this.launch();
    } else if (drag.pulled !== undefined) {
      drag.pulled = false;
      this.turnTo(drag.angleBefore);
    } else if (released) {
      this.#tap({ x, y }, bird, cameras);
    }
  }

  #launchByTap(at?: Point): void {
    if (this.#lastTap) return;
    this.#lastTap = { at, leftMs: DOUBLE_TAP.ms };
    this.launch();
  }

  /** A second tap must not aim either, if the camera has meanwhile taken the python from under it. */
  #isSecondTap({ x, y }: Point, cameras: Cameras): boolean {
    const at = this.#lastTap?.at;
    return !!at && Math.hypot(x - at.x, y - at.y) < DOUBLE_TAP.reach * cameras.whole.pixel;
  }

  /**
   * Pulling back is the usual way, and gives 1. A drag toward the only side that has pigs can only mean "that way",
   * and gives -1. One that is nearly upright says nothing by its side, and means a high shot.
   */
  #wayOf(pull: Point, bird: Point): number {
    if (Math.abs(pull.x) < UPRIGHT * Math.abs(pull.y)) return Math.sign(pull.y);
    return this.#options.play.shown.state.pigs.some((pig) => pig.active && (pig.x - bird.x) * pull.x >= 0) ? 1 : -1;
  }

  /** A tap on the bird or on the python under it launches. Any other aims, unless it is deep in the earth. */
  #tap(point: Point, bird: Point, cameras: Cameras): void {
    const { whole } = cameras;
    const at = whole.place(bird);
    const slack = DEAD_ZONE * whole.pixel;
    const nearestY = clamp(point.y, at.y, at.y + PYTHON_HEIGHT * whole.width);
    const isOnPython = Math.hypot(point.x - at.x, point.y - nearestY) < slack + whole.width / (point.y > at.y ? 2 : 3);
    if (isOnPython) return this.#launchByTap(point);
    const { x, y } = cameras.locate(point);
    if (point.y < whole.groundY + slack) this.#pointAlong(x - bird.x, y - bird.y);
  }

  /** Aims along a direction in the world, where y is up. */
  #pointAlong(x: number, y: number): void {
    const degrees = Math.atan2(y, x) / RADIANS_PER_DEGREE;
    this.turnTo(degrees < -135 ? AIM.max : degrees);
  }
}
