import type { Point } from '../../engine/geometry.js';
import { RADIANS_PER_DEGREE } from '../../engine/trig.js';
import type { Pen } from '../../shell/draw/pen.js';
import type { Bounds, Sprite } from '../../shell/draw/stage.js';
import type { Colors } from '../../shell/draw/theme.js';
import type { Shell } from '../../shell/shell.js';
import type { Pane } from './panes.js';
import { PLANET_RADIUS } from './rules/world.js';

export type Paint = (pen: Pen, colors: Colors) => void;

/** Figures are drawn a little larger than the circles that hit, so that what looks like a miss is one. */
const FIGURE_SCALE = 0.58;
/** The bounds of a tree, a power-up or a sign. */
const PROP_BOUNDS: Bounds = [-32, -58, 64, 64];

/** Where something is from the planet's centre, when angle 0 is on top. */
export function polar(angle: number, distance: number): Point {
  return {
    x: distance * Math.sin(angle * RADIANS_PER_DEGREE),
    y: -distance * Math.cos(angle * RADIANS_PER_DEGREE),
  };
}

/** Draws the planet's world into one pane. */
export class Camera {
  readonly shell: Shell;
  readonly pane: Pane;
  /** The angle of the planet that is on top. */
  readonly top: number;

  constructor(shell: Shell, pane: Pane, top: number) {
    this.shell = shell;
    this.pane = pane;
    this.top = top;
  }

  /** A sprite at this pane's size. */
  sprite(key: string, [left, top, width, height]: Bounds, paint: Paint, scale = 1): Sprite {
    const { stage, theme } = this.shell;
    const size = this.pane.zoom * scale;
    return stage.sprite(key + size, [left * size, top * size, width * size, height * size], (pen) =>
      pen.at(0, 0, 0, size, () => paint(pen, theme.colors)),
    );
  }

  /** The sprite of something that stands on the planet. */
  figure(key: string, paint: Paint, bounds = PROP_BOUNDS): Sprite {
    return this.sprite(key, bounds, paint, FIGURE_SCALE);
  }

  /** Draws a sprite upright, at a bearing and a distance from the planet's centre. */
  place(sprite: Sprite, bearing = 0, distance = 0): void {
    const { x, y } = polar(bearing, distance * this.pane.zoom);
    this.shell.stage.blit(sprite, this.pane.x + x, this.pane.y + y);
  }

  /** Draws a sprite with its feet towards the planet. */
  stand(sprite: Sprite, angle: number, height: number, scaleX = 1, scaleY = scaleX): void {
    const degrees = angle - this.top;
    const { x, y } = polar(degrees, (PLANET_RADIUS + height) * this.pane.zoom);
    this.shell.stage.stamp(sprite, this.pane.x + x, this.pane.y + y, { degrees, scaleX, scaleY });
  }

  /** Draws in the planet's own units, with the angle `top` on top. */
  turned(top: number, draw: (pen: Pen) => void): void {
    const { pen } = this.shell.stage;
    pen.at(this.pane.x, this.pane.y, -top, this.pane.zoom, () => draw(pen));
  }
}
