import type { Box, Point } from '../../../engine/geometry.js';
import { FIGURE_INTERVALS } from '../art/figures.js';
import type { Level } from '../rules/level.js';

/** In CSS pixels. A pig is drawn no smaller than this, though it then looks easier to hit than it is. */
export const VISIBLE = 14;
/** In CSS pixels: what the score and the corner buttons cover. */
export const TOP_BAR = 50;
const EASE_MS = 220;

/** The part of the world that some actors stand in, in metres. `top` is the greatest y. */
export interface Extent {
  left: number;
  right: number;
  top: number;
}

export function extentOf(places: Point[]): Extent {
  const across = places.map(({ x }) => x);
  return { left: Math.min(...across), right: Math.max(...across), top: Math.max(...places.map(({ y }) => y)) };
}

export function targetsOf({ pigs, obstacles }: Level): Point[] {
  return [...pigs, ...obstacles].map(([x, y]) => ({ x, y }));
}

/** The share of the way that a camera still has to go after `ms`. */
export const remainingAfter = (ms: number): number => Math.exp(-ms / EASE_MS);

/** One picture of the world, in one pane of the field. Lengths are in field units. */
export class Lens {
  pane: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  /** Field units to a CSS pixel. */
  pixel = 1;
  /** The width of a pig, in whole field units, so that a zoom needs few sprites. */
  width = 1;
  groundY = 0;
  /** How far it has moved from home: to the right, and up. */
  pan = 0;
  lift = 0;
  protected metre = 1;
  /** The x in the world that is in the middle of the pane at home. */
  protected homeX = 0;
  protected interval = 1;

  /** Where a place in the world is on the field. */
  place({ x, y }: Point): Point {
    return { x: this.#originX + x * this.metre, y: this.groundY - y * this.metre };
  }

  /** The place in the world that a point of the field shows. */
  locate({ x, y }: Point): Point {
    return { x: (x - this.#originX) / this.metre, y: (this.groundY - y) / this.metre };
  }

  /** Whether a point of the field is in the pane, or within `margin` of it. */
  shows({ x, y }: Point, margin = 0): boolean {
    const { left, top, right, bottom } = this.pane;
    return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
  }

  protected scaleTo(metre: number): void {
    this.metre = metre;
    this.width = Math.round(Math.max(FIGURE_INTERVALS * this.interval * metre, VISIBLE * this.pixel));
  }

  get #originX(): number {
    return (this.pane.left + this.pane.right) / 2 - this.homeX * this.metre - this.pan;
  }
}
