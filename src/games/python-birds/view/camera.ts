import { clamp, lerp, type Box, type Point } from '../../../engine/geometry.js';
import { FIGURE_INTERVALS } from '../art/figures.js';
import type { Level } from '../rules/level.js';
import { extentOf, Lens, remainingAfter, targetsOf, VISIBLE, type Extent } from './lens.js';

// In intervals: the room round a level, and the least width on show, which keeps a small level from looking huge.
const MARGIN = 1.1;
const MIN_SPAN = 16;
/** In CSS pixels. A pig smaller than this makes the camera close in. */
const READABLE = 30;
const MAX_ZOOM = 3;

/** Where a camera draws: its pane, the ground's line in it, and how high above that nothing covers the level. */
export interface Frame {
  pane: Box;
  pixel: number;
  groundY: number;
  headroom: number;
}

/** Shows the whole level, and where that makes it small, closes in on a shot. The ground stays where it is. */
export class Camera extends Lens {
  #zoom = 1;
  #extent: Extent = { left: 0, right: 0, top: 0 };

  /** Turns to another level, sliding in from `pan`. */
  open(level: Level, pan: number): void {
    this.#extent = extentOf([...level.birds.map(([, x, y]) => ({ x, y })), ...targetsOf(level)]);
    this.homeX = (this.#extent.left + this.#extent.right) / 2;
    this.interval = level.interval;
    this.#zoom = 1;
    this.pan = pan;
  }

  /** How high the level stands, in field units, when it is as wide as the box. */
  heightAcross(box: Box, pixel: number): number {
    return this.#height * this.#metreAcross(box, pixel);
  }

  /** Eases toward a place in the world, or with none toward home. Says whether it is still on its way. */
  follow({ pane, pixel, groundY, headroom }: Frame, subject: Point | undefined, ms: number): boolean {
    Object.assign(this, { pane, pixel, groundY });
    const across = pane.right - pane.left - 2 * VISIBLE * pixel;
    const home = Math.min(this.#metreAcross(pane, pixel), headroom / this.#height);

    // It closes in no further than keeps the subject in sight.
    const readable = (READABLE * pixel) / (FIGURE_INTERVALS * this.interval);
    const close = subject ? Math.min(readable, headroom / (Math.max(0, subject.y) + MARGIN * this.interval)) : 0;
    const zoom = clamp(close / home, 1, MAX_ZOOM);
    const slack = (across * (zoom - 1)) / 2;
    const pan = clamp(((subject?.x ?? 0) - this.homeX) * home * zoom, -slack, slack);
    const moving = Math.abs(zoom - this.#zoom) * across + Math.abs(pan - this.pan) > 0.5;
    const remaining = moving ? remainingAfter(ms) : 0;
    this.#zoom = lerp(zoom, this.#zoom, remaining);
    this.pan = lerp(pan, this.pan, remaining);
    this.scaleTo(home * this.#zoom);
    return moving;
  }

  get #height(): number {
    return this.#extent.top + MARGIN * this.interval;
  }

  #metreAcross({ left, right }: Box, pixel: number): number {
    const span = this.#extent.right - this.#extent.left + 2 * MARGIN * this.interval;
    return (right - left - 2 * VISIBLE * pixel) / Math.max(span, MIN_SPAN * this.interval);
  }
}
