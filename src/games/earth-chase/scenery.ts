import { wrap } from '../../engine/geometry.js';
import { fade } from '../../shell/draw/color.js';
import { oval, type Pen } from '../../shell/draw/pen.js';
import type { Shell } from '../../shell/shell.js';
import { drawFace, NIGHT_SIDE, SEA, type Feeling } from './art/planet.js';
import { CLOUD, drawMoon, STAR } from './art/sky.js';
import { polar, type Camera } from './camera.js';
import type { Pane } from './panes.js';
import { PLANET_RADIUS } from './rules/world.js';

/** How much of the planet's turn each layer of the sky follows. */
const PARALLAX = { stars: 0.08, moons: 0.2, clouds: 0.45 };
/** Things this many degrees apart never line up. */
const GOLDEN_ANGLE = 137.5;
/** The bands of air round the planet. */
const HAZE_RADII = [330, 255, 195, 152, 122];
const MOON_SIZES = [1.2, 0.55, 0.6, 1.4];
/** The planet's eyes move in steps of this many degrees, each a sprite. */
const LOOK_STEP = 30;

/** Copies of a shape in a spiral, from `distance` outward by `step`. */
function scatter(shape: string, count: number, distance: number, step: number): Path2D {
  const path = new Path2D();
  for (let i = 0; i < count; i++) {
    const place = new DOMMatrix().rotate(i * GOLDEN_ANGLE).translate(0, -distance - i * step);
    path.addPath(new Path2D(shape), place.scale(0.65 + (i % 3) / 4));
  }
  return path;
}

/** Whatever is large and turns is a path: filling one costs far less than turning a bitmap. */
let paths: Record<string, Path2D> | undefined;

function fill(camera: Camera, top: number, name: string, color = camera.shell.theme.colors[name]): void {
  paths ??= {
    star: scatter(STAR, 44, 140, 7),
    cloud: scatter(CLOUD, 5, 170, 15),
    tree: scatter(oval(0, 0, 2), 21, 93, 0),
    sea: new Path2D(SEA),
    night: new Path2D(NIGHT_SIDE),
  };
  camera.turned(top, ({ context }) => {
    context.fillStyle = color;
    context.fill(paths![name], 'evenodd');
  });
}

/** Until the context is restored, nothing shows outside the pane. */
export function clipTo(pen: Pen, { left, top, width, height }: Pane): void {
  pen.clip(left, top, width, height);
}

/** All that never moves: in each pane, the sky and the bare globe. */
export function drawBackdrop({ stage, theme }: Shell, panes: Pane[]): void {
  const { sky, haze, ground } = theme.colors;
  const paint = (pen: Pen): void => {
    for (const pane of panes) {
      clipTo(pen, pane);
      pen.at(pane.x, pane.y, 0, pane.zoom, () => {
        pen.fill(oval(0, 0, 9999), sky);
        for (const radius of HAZE_RADII) pen.fill(oval(0, 0, radius), fade(haze, 0.24));
        pen.shape(oval(0, 0, PLANET_RADIUS - 0.5), ground, undefined, 2.4);
      });
      pen.context.restore();
    }
  };
  stage.backdrop(paint, `backdrop${panes.length}${panes[0].zoom}`);
}

/** `turn` is the planet's whole turn so far, in degrees: the sky, which turns more slowly, must not jump at 180. */
export function drawScenery(camera: Camera, turn: number): void {
  fill(camera, turn * PARALLAX.stars, 'star');
  MOON_SIZES.forEach((size, index) => {
    const moon = camera.sprite('moon', [-35, -21, 70, 42], (pen, colors) => drawMoon(pen, colors, index % 2 < 1), size);
    camera.place(moon, 62 + index * 88 - turn * PARALLAX.moons, 170 + size * 70);
  });
  fill(camera, turn * PARALLAX.clouds, 'cloud');
  fill(camera, camera.top, 'sea');
  fill(camera, camera.top, 'tree');
  fill(camera, 0, 'night', fade(camera.shell.theme.colors.ink, 0.13));
}

/** The planet's eyes follow the angle `watching`. */
export function drawPlanetFace(camera: Camera, feeling: Feeling, watching: number): void {
  const bearing = wrap(Math.round((watching - camera.top) / LOOK_STEP) * LOOK_STEP, 360);
  const { x, y } = polar(bearing, 1.1);
  camera.place(
    camera.sprite(feeling + bearing, [-42, -33, 84, 58], (pen, colors) => drawFace(pen, colors, feeling, x, y)),
  );
}

/** A few words on the sea, below the face. */
export function drawCaption(camera: Camera, caption: string, size: number): void {
  camera.turned(0, (pen) => pen.at(0, 48, 0, size, () => pen.text(caption, 0, 0, 20)));
}

export function drawDivider(pen: Pen, [first, second]: Pane[]): void {
  pen.line(`M${second.left} ${second.top}${second.x > first.x ? 'v' : 'h'}999`);
}
