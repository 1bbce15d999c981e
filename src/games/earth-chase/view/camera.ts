import type { Point } from '../../../engine/geometry.js';
import { RADIANS_PER_DEGREE } from '../../../engine/trig.js';
import type { Bounds, Colors, Pen, Pose, Scene, Sprite } from '../../../kit.js';
import type { Pane } from './panes.js';
import { PLANET_RADIUS } from '../rules/world.js';

export type Paint = (pen: Pen, colors: Colors) => void;

/** Figures are drawn a little larger than the circles that hit, so that what looks like a miss is one. */
const FIGURE_SCALE = 0.58;
/** The side of a page's picture, before that scale. */
const OWN_SIZE = 52;

/** Where something is from the planet's centre, when angle 0 is on top. */
export function polar(angle: number, distance: number): Point {
  return { x: distance * Math.sin(angle * RADIANS_PER_DEGREE), y: -distance * Math.cos(angle * RADIANS_PER_DEGREE) };
}

/** Draws the planet's world into one pane. */
export class Camera {
  readonly scene: Scene;
  readonly pane: Pane;
  /** The angle of the planet that is on top. */
  readonly angle: number;

  constructor(scene: Scene, pane: Pane, angle: number) {
    this.scene = scene;
    this.pane = pane;
    this.angle = angle;
  }

  /** A sprite at this pane's size. */
  sprite(key: string, [left, top, width, height]: Bounds, paint: Paint, scale = 1): Sprite {
    const { stage, theme } = this.scene;
    const size = this.pane.zoom * scale;
    const bounds: Bounds = [left * size, top * size, width * size, height * size];
    return stage.sprite(`${key} ${size}`, bounds, (pen) => pen.at(0, 0, 0, size, () => paint(pen, theme.colors)));
  }

  /** The sprite of something that stands on the planet. */
  figure(key: string, bounds: Bounds, paint: Paint): Sprite {
    return this.sprite(key, bounds, paint, FIGURE_SCALE);
  }

  /** The page's picture for such a thing, at this step of its animation, if there is one. */
  ownFigure(name: string, step = 0, size = OWN_SIZE): Sprite | undefined {
    const box: Bounds = [-size / 2, -size, size, size];
    const own = this.scene.pictures.cel(name, box, step, 'bottom');
    return own && this.figure(own.key, box, own.paint);
  }

  /** In field units, the place at an angle of the planet and a distance from its centre. */
  locate(angle: number, distance: number): Point {
    const { x, y } = polar(angle - this.angle, distance * this.pane.zoom);
    return { x: this.pane.x + x, y: this.pane.y + y };
  }

  /** Draws a sprite upright, with its origin at x, y from the planet's centre. */
  place(sprite: Sprite, { x, y }: Point = { x: 0, y: 0 }): void {
    const { pane } = this;
    this.scene.stage.blit(sprite, pane.x + x * pane.zoom, pane.y + y * pane.zoom);
  }

  /** Draws a sprite with its feet towards the planet. */
  stand(sprite: Sprite, angle: number, height: number, pose?: Pose): void {
    const { x, y } = this.locate(angle, PLANET_RADIUS + height);
    this.scene.stage.stamp(sprite, x, y, { ...pose, degrees: angle - this.angle + (pose?.degrees ?? 0) });
  }

  /** Draws in the planet's own units, with the angle `top` on top. */
  turned(top: number, draw: (pen: Pen) => void): void {
    const { pen } = this.scene.stage;
    pen.at(this.pane.x, this.pane.y, -top, this.pane.zoom, () => draw(pen));
  }
}
