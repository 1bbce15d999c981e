import type { Point } from '../../engine/geometry.js';
import { RADIANS_PER_DEGREE } from '../../engine/trig.js';
import type { Pen } from '../../shell/draw/pen.js';
import type { Bounds, Pose, Sprite } from '../../shell/draw/stage.js';
import type { Colors } from '../../shell/draw/theme.js';
import type { Shell } from '../../shell/shell.js';
import type { Pane } from './panes.js';
import { PLANET_RADIUS } from './rules/world.js';

export type Paint = (pen: Pen, colors: Colors) => void;

/** Figures are drawn a little larger than the circles that hit, so that what looks like a miss is one. */
export const FIGURE_SCALE = 0.58;
const FIGURE_BOUNDS: Bounds = [-44, -80, 82, 86];

/** Where something is from the planet's centre, when angle 0 is on top. */
export function polar(angle: number, distance: number): Point {
  return { x: distance * Math.sin(angle * RADIANS_PER_DEGREE), y: -distance * Math.cos(angle * RADIANS_PER_DEGREE) };
}

/** Draws the planet's world into one pane. */
export class Camera {
  readonly shell: Shell;
  readonly pane: Pane;
  /** The angle of the planet that is on top. */
  readonly angle: number;

  constructor(shell: Shell, pane: Pane, angle: number) {
    this.shell = shell;
    this.pane = pane;
    this.angle = angle;
  }

  /** A sprite at this pane's size. */
  sprite(key: string, bounds: Bounds, paint: Paint, scale = 1): Sprite {
    const { stage, theme } = this.shell;
    const size = this.pane.zoom * scale;
    return stage.sprite(
      `${key} ${size}`,
      [bounds[0] * size, bounds[1] * size, bounds[2] * size, bounds[3] * size],
      (pen) => pen.at(0, 0, 0, size, () => paint(pen, theme.colors)),
    );
  }

  /** The sprite of something that stands on the planet. */
  figure(key: string, paint: Paint, bounds = FIGURE_BOUNDS): Sprite {
    return this.sprite(key, bounds, paint, FIGURE_SCALE);
  }

  /** In field units, the place at an angle of the planet and a distance from its centre. */
  locate(angle: number, distance: number): Point {
    const { x, y } = polar(angle - this.angle, distance * this.pane.zoom);
    return { x: this.pane.x + x, y: this.pane.y + y };
  }

  /** Draws a sprite with its feet towards the planet. */
  stand(sprite: Sprite, angle: number, height: number, pose?: Pose): void {
    const { x, y } = this.locate(angle, PLANET_RADIUS + height);
    this.shell.stage.stamp(sprite, x, y, { ...pose, degrees: angle - this.angle + (pose?.degrees ?? 0) });
  }

  /** Draws in the planet's own units, with the angle `top` on top. */
  turned(top: number, draw: (pen: Pen) => void): void {
    const { pen } = this.shell.stage;
    pen.at(this.pane.x, this.pane.y, -top, this.pane.zoom, () => draw(pen));
  }
}
