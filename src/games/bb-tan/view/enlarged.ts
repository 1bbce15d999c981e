import type { Bounds, Pen, Sprite, Stage } from '../../../kit.js';

/** A sprite painted at `size` times its own, so that it is as sharp on the menu as in play. */
export function enlarged(stage: Stage, key: string, bounds: Bounds, size: number, paint: (pen: Pen) => void): Sprite {
  const large = bounds.map((length) => length * size) as unknown as Bounds;
  return stage.sprite(`${key} ${size}`, large, (pen) => pen.at(0, 0, 0, size, () => paint(pen)));
}
