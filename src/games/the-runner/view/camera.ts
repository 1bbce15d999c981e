import { clamp, type Box } from '../../../engine/geometry.js';
import type { Layout, Pose, Shot, Sprite, Stage } from '../../../kit.js';
import { FIELD, GROUND_Y, RUNNER, TICK_MS } from '../rules/index.js';

/** CSS pixels to a unit: a box that would show the whole field any smaller shows a part of it instead. */
const READABLE_ZOOM = 0.83;
/** The least and the most of the garden that any box shows. A jump needs the least height. */
const SPAN = { leastWidth: 470, leastHeight: 340, mostHeight: 760 };
/** A close shot gives up this much behind the runner. It still holds the ghost. */
const BEHIND = 24;
/** The soil holds the touch controls, so it is at least this many CSS pixels deep, and takes a share of spare height. */
const SOIL = { least: 60, share: 0.4 };
/** A pest is on screen for at least this long before it reaches the runner. */
const WARNING_MS = 920;

/** The shot at the start of a run: the whole field where that is large enough, and otherwise the runner's end of it. */
export function framing({ width, height }: Layout): Shot {
  const wanted = Math.max(width / FIELD.width, READABLE_ZOOM, height / SPAN.mostHeight);
  const zoom = Math.min(wanted, width / SPAN.leastWidth, height / SPAN.leastHeight);
  const [wide, high] = [width / zoom, height / zoom];
  const soil = Math.max(SOIL.least / zoom, FIELD.height - GROUND_Y + SOIL.share * Math.max(0, high - FIELD.height));
  return { zoom, left: Math.min(BEHIND, (FIELD.width - wide) / 2), top: GROUND_Y + soil - high };
}

/** How large the figures are, up to 1, when `box` must give warning of pests that move `speed` units a tick of real time. */
export function sizeAt({ left, right }: Box, speed: number): number {
  const reach = Math.min(FIELD.width, RUNNER.left + RUNNER.size + (speed * WARNING_MS) / TICK_MS);
  return clamp((right - left) / (reach - left), 0, 1);
}

/**
 * Draws back as the speed rises: all that is on the path shrinks toward the box's left end of it. The garden is far
 * enough off to keep its size, and no sprite is painted again.
 */
export class Camera {
  readonly #stage: Stage;
  readonly size: number;

  constructor(stage: Stage, speed: number) {
    this.#stage = stage;
    this.size = sizeAt(stage.box, speed);
  }

  /** Where a place on the path is on the stage. */
  locate(x: number, y: number): [x: number, y: number] {
    const { left } = this.#stage.box;
    return [left + (x - left) * this.size, GROUND_Y + (y - GROUND_Y) * this.size];
  }

  draw(sprite: Sprite, x: number, y: number, pose?: Pose): void {
    const { size } = this;
    if (size === 1 && !pose) return this.#stage.blit(sprite, x, y);
    const { scaleX = 1, scaleY = scaleX, opacity } = pose ?? {};
    this.#stage.stamp(sprite, ...this.locate(x, y), { scaleX: scaleX * size, scaleY: scaleY * size, opacity });
  }
}
