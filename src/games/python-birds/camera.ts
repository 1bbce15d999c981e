import { clamp, lerp, type Point } from '../../engine/geometry.js';
import type { Shell } from '../../shell/shell.js';
import { FIGURE_INTERVALS } from './figures.js';
import type { Level } from './rules/level.js';

// In intervals: the room round a level, and the least width on show, which keeps a small level from looking huge.
const MARGIN = 1.1;
const MIN_SPAN = 16;
// In CSS pixels: the ground holds the touch controls, and a pig smaller than READABLE makes the camera close in.
const TOUCH_GROUND = 80;
const TOP_BAR = 50;
const READABLE = 30;
/** A pig is drawn no smaller than this, though until the camera closes in it then looks easier to hit than it is. */
const VISIBLE = 14;
/** In field units. */
const GROUND = 66;
const MAX_ZOOM = 3;
const EASE_MS = 220;

/** Shows the whole level, and where that makes it small, closes in on a shot. The ground stays where it is. */
export class Camera {
  /** Field units to a CSS pixel. */
  pixel = 1;
  /** The width of a pig, in whole field units, so that a zoom needs few sprites. */
  width = 1;
  groundY = 0;
  /** How far it has moved from home, in field units. */
  pan = 0;
  #zoom = 1;
  #metre = 1;
  #left = 0;
  #right = 0;
  #top = 0;
  #interval = 1;
  #middleX = 0;

  /** Turns to another level, sliding in from `pan`. */
  open({ birds, pigs, obstacles, interval }: Level, pan: number): void {
    const places = [...birds.map(([, x, y]) => [x, y]), ...pigs, ...obstacles] as number[][];
    this.#left = Math.min(...places.map(([x]) => x));
    this.#right = Math.max(...places.map(([x]) => x));
    this.#top = Math.max(...places.map(([, y]) => y));
    this.#interval = interval;
    this.#zoom = 1;
    this.pan = pan;
  }

  /** Where a place in the world is on the field. */
  place({ x, y }: Point): Point {
    return { x: this.#middleX + this.#fromMiddle(x) * this.#metre - this.pan, y: this.groundY - y * this.#metre };
  }

  /** Eases toward a place in the world, or with none toward home. Says whether it is still on its way. */
  follow({ stage, input }: Shell, subject: Point | undefined, ms: number): boolean {
    const { left, top, right, bottom } = stage.box;
    const pixel = (this.pixel = stage.pixelRatio / stage.scale);
    const margin = MARGIN * this.#interval;
    const pig = FIGURE_INTERVALS * this.#interval;
    const span = Math.max(this.#right - this.#left + 2 * margin, MIN_SPAN * this.#interval);
    const across = right - left - 2 * VISIBLE * pixel;
    this.groundY = bottom - Math.max(GROUND, input.device === 'touch' ? TOUCH_GROUND * pixel : 0);
    const height = Math.max(GROUND, this.groundY - top - TOP_BAR * pixel);
    const home = Math.min(across / span, height / (this.#top + margin));

    // It closes in no further than keeps the subject in sight.
    const close = subject ? Math.min((READABLE * pixel) / pig, height / (subject.y + margin)) : 0;
    const zoom = clamp(close / home, 1, MAX_ZOOM);
    const slack = (across * (zoom - 1)) / 2;
    const pan = clamp(this.#fromMiddle(subject?.x ?? 0) * home * zoom, -slack, slack);
    const moving = Math.abs(zoom - this.#zoom) * across + Math.abs(pan - this.pan) > 0.5;
    const remaining = moving ? Math.exp(-ms / EASE_MS) : 0;
    this.#zoom = lerp(zoom, this.#zoom, remaining);
    this.pan = lerp(pan, this.pan, remaining);
    this.#middleX = (left + right) / 2;
    this.#metre = home * this.#zoom;
    this.width = Math.round(Math.max(pig * this.#metre, VISIBLE * pixel));
    return moving;
  }

  #fromMiddle(x: number): number {
    return x - (this.#left + this.#right) / 2;
  }
}
