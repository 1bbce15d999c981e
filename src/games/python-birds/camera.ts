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
/** At home a pig is drawn no smaller than this, though it then looks easier to hit than it is. */
const VISIBLE = 14;
/** In field units. */
const GROUND = 66;
const MAX_ZOOM = 3;
const EASE_MS = 220;

/**
 * At home the camera shows the whole level, and `home` gives a place in field units. While it follows a shot, those
 * places are scaled by `zoom` and moved by `panX` and `panY`.
 */
export class Camera {
  /** Field units to a metre at home, and to a CSS pixel. */
  metre = 1;
  pixel = 1;
  /** The width of a pig at home. */
  size = 1;
  groundY = 0;
  zoom = 1;
  /** The zoom at which it follows a shot. */
  closeZoom = 1;
  panX = 0;
  /** How far the ground has sunk, as the camera rises. */
  lift = 0;
  #originX = 0;
  #level = { left: 0, right: 0, top: 0, interval: 1 };

  get away(): boolean {
    return this.zoom !== 1 || this.panX !== 0 || this.lift !== 0;
  }

  /** The width that a pig is drawn at, at present. */
  get width(): number {
    return this.widthAt(this.zoom);
  }

  get panY(): number {
    return this.groundY * (1 - this.zoom) + this.lift;
  }

  /** Turns to another level, sliding in from `panX`. */
  open({ birds, pigs, obstacles, interval }: Level, panX: number): void {
    const places = [...birds.map(([, x, y]) => [x, y]), ...pigs, ...obstacles] as number[][];
    const xs = places.map(([x]) => x);
    const margin = MARGIN * interval;
    const top = Math.max(...places.map(([, y]) => y)) + margin;
    this.#level = { left: Math.min(...xs) - margin, right: Math.max(...xs) + margin, top, interval };
    this.zoom = 1;
    this.panX = panX;
    this.lift = 0;
  }

  fit({ stage, input }: Shell): void {
    const { box } = stage;
    const { left, right, top, interval } = this.#level;
    this.pixel = stage.pixelRatio / stage.scale;
    this.groundY = box.bottom - Math.max(GROUND, input.device === 'touch' ? TOUCH_GROUND * this.pixel : 0);
    const height = Math.max(GROUND, this.groundY - box.top - TOP_BAR * this.pixel);
    this.metre = Math.min(
      (box.right - box.left - 2 * VISIBLE * this.pixel) / Math.max(right - left, MIN_SPAN * interval),
      height / top,
    );
    this.size = FIGURE_INTERVALS * interval * this.metre;
    this.#originX = (box.left + box.right - (left + right) * this.metre) / 2;
    this.closeZoom = clamp((READABLE * this.pixel) / this.size, 1, MAX_ZOOM);
  }

  widthAt(zoom: number): number {
    return Math.max(this.size * zoom, VISIBLE * this.pixel);
  }

  home({ x, y }: Point): Point {
    return { x: this.#originX + x * this.metre, y: this.groundY - y * this.metre };
  }

  /** Where a place in the world is on the field, at present. */
  place(point: Point): Point {
    const { x, y } = this.home(point);
    return { x: x * this.zoom + this.panX, y: y * this.zoom + this.panY };
  }

  /** Eases toward a place in the world, or with none toward home. Says whether it is still on its way. */
  follow({ stage: { box } }: Shell, subject: Point | undefined, ms: number): boolean {
    let [zoom, panX, lift] = [1, 0, 0];
    if (subject && this.closeZoom > 1) {
      const { x, y } = this.home(subject);
      zoom = this.closeZoom;
      panX = clamp(lerp(box.left, box.right, 0.4) - x * zoom, box.right * (1 - zoom), box.left * (1 - zoom));
      lift = Math.max(0, lerp(box.top, box.bottom, 0.3) - this.groundY + (this.groundY - y) * zoom);
    }
    const gap = Math.abs(zoom - this.zoom) * box.right + Math.abs(panX - this.panX) + Math.abs(lift - this.lift);
    const moving = gap > 0.5;
    const ease = (from: number, to: number): number => (moving ? lerp(to, from, Math.exp(-ms / EASE_MS)) : to);
    this.zoom = ease(this.zoom, zoom);
    this.panX = ease(this.panX, panX);
    this.lift = ease(this.lift, lift);
    return moving;
  }
}
