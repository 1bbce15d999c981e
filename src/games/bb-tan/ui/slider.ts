import { clamp, type Point } from '../../../engine/geometry.js';

/** A slide turns the aim by this many degrees for each unit sideways. */
const DEGREES_PER_UNIT = 0.4;
/** Within this distance sideways of its start, a slide is a slip of the thumb, or has been taken back. */
const DEAD_ZONE = 12;
/** A thumb moves in an arc, so a slide may stray up or down as far as it has gone sideways, within these limits. */
const STRAY = { min: 40, max: 120 };

/** A drag that began in the sea, and turns the aim as it goes sideways. */
export class Slider {
  readonly #start: Point;
  #hasTurned = false;

  constructor(start: Point) {
    this.#start = start;
  }

  get hasTurned(): boolean {
    return this.#hasTurned;
  }

  /** Returns how many degrees the aim is turned with the pointer here, or nothing where letting go would not launch. */
  moveTo({ x, y }: Point): number | undefined {
    const across = Math.abs(x - this.#start.x);
    if (across <= DEAD_ZONE || Math.abs(y - this.#start.y) > clamp(across, STRAY.min, STRAY.max)) return undefined;
    this.#hasTurned = true;
    return Math.sign(this.#start.x - x) * (across - DEAD_ZONE) * DEGREES_PER_UNIT;
  }
}
