import { clamp, lerp, type Point } from '../../../engine/geometry.js';
import { FIGURE_INTERVALS } from '../art/figures.js';
import type { Level } from '../rules/level.js';
import type { Frame } from './camera.js';
import { extentOf, Lens, remainingAfter, targetsOf, type Extent } from './lens.js';

/** In CSS pixels: the width of a pig where the targets are too many to fit, and where they are few. */
const PIG = { least: 34, most: 76 };
/** It is always at least this much closer than the view of the whole level. */
const MIN_ZOOM = 1.35;

/** A close view of the targets. Where they do not all fit, it moves among them to keep its subject in sight. */
export class CloseUp extends Lens {
  #extent: Extent = { left: 0, right: 0, top: 0 };
  /** False until it has first found its subject in a level, which it does at once. */
  #placed = false;

  open(level: Level): void {
    this.#extent = extentOf(targetsOf(level));
    this.homeX = (this.#extent.left + this.#extent.right) / 2;
    this.interval = level.interval;
    this.#placed = false;
  }

  /** `wholeWidth` is that of a pig in the view of the whole level. Says whether it is still on its way. */
  follow({ pane, pixel, groundY, headroom }: Frame, wholeWidth: number, subject: Point, ms: number): boolean {
    Object.assign(this, { pane, pixel });
    const piece = FIGURE_INTERVALS * this.interval;
    const across = pane.right - pane.left;
    const [span, height] = [this.#extent.right - this.#extent.left + 2 * piece, this.#extent.top + piece * 0.6];
    const fitting = piece * Math.min(across / span, headroom / height);
    const metre = Math.max(clamp(fitting, PIG.least * pixel, PIG.most * pixel), MIN_ZOOM * wholeWidth) / piece;
    this.scaleTo(metre);

    const slack = Math.max(0, span * metre - across) / 2;
    const pan = clamp((subject.x - this.homeX) * metre, -slack, slack);
    const lift = clamp(subject.y * metre - headroom * 0.7, 0, Math.max(0, height * metre - headroom));
    const moving = this.#placed && Math.abs(pan - this.pan) + Math.abs(lift - this.lift) > 0.5;
    const remaining = moving ? remainingAfter(ms) : 0;
    this.pan = lerp(pan, this.pan, remaining);
    this.lift = lerp(lift, this.lift, remaining);
    this.groundY = groundY + this.lift;
    this.#placed = true;
    return moving;
  }
}
