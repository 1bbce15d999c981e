import type { Box } from '../../../engine/geometry.js';
import { fade, oval, slab, type Bounds, type Pen, type Scene } from '../../../kit.js';
import {
  drawFace,
  drawGlobe,
  drawPupils,
  hasOpenEyes,
  ISLANDS,
  NIGHT_SIDE,
  SEA,
  TUFTS,
  type Feeling,
} from '../art/planet.js';
import { PLANET_RADIUS } from '../rules/world.js';
import { CLOUD, CLOUDS, drawMoon, drawSky, MOONS, STARS } from '../art/sky.js';
import { polar, type Camera } from './camera.js';
import type { Pane } from './panes.js';

/** How much of the planet's turn each layer of the sky follows. */
const PARALLAX = { stars: 0.08, moons: 0.2, clouds: 0.45 };
const PUPIL_REACH = 4.2;
/** A player's name is this far above the middle of the planet's face, and the time as far below. */
const CAPTION_DISTANCE = 52;
const DIVIDER_WIDTH = 3;

const FACE_BOUNDS: Bounds = [-43, -34, 86, 62];
const PUPILS_BOUNDS: Bounds = [-23, -16, 46, 12];
const NAME_BOUNDS: Bounds = [-140, -16, 280, 32];

type Paths = Record<'stars' | 'clouds' | 'sea' | 'tufts' | 'nightSide', Path2D>;

/** Whatever is large and turns is a path: filling one costs far less than turning a bitmap. */
function createPaths(): Paths {
  const clouds = new Path2D();
  for (const { angle, distance, size } of CLOUDS) {
    clouds.addPath(new Path2D(CLOUD), new DOMMatrix().rotate(angle).translate(0, -distance).scale(size));
  }
  return {
    stars: new Path2D(STARS),
    clouds,
    sea: new Path2D(SEA + ISLANDS),
    tufts: new Path2D(TUFTS),
    nightSide: new Path2D(NIGHT_SIDE),
  };
}

/** Made on first use, since a server that imports the module has no `Path2D`. */
let paths: Paths | undefined;

/** By the even-odd rule, so that the islands are holes in the sea. */
function fillPath({ context }: Pen, name: keyof Paths, color: string): void {
  paths ??= createPaths();
  context.fillStyle = color;
  context.fill(paths[name], 'evenodd');
}

/** Runs `draw` so that nothing of it shows outside the box. */
export function within(pen: Pen, { left, top, right, bottom }: Box, draw: () => void): void {
  pen.clip(left, top, right - left, bottom - top);
  draw();
  pen.context.restore();
}

/** All that never moves: in each pane, the sky and the bare globe. */
export function drawBackdrop({ stage, theme, pictures }: Scene, panes: Pane[]): void {
  const background = pictures.get('background');
  const paintPane = (pen: Pen, { box, x, y, zoom }: Pane): void => {
    const area: Bounds = [box.left, box.top, box.right - box.left, box.bottom - box.top];
    pen.fill(slab(...area), theme.colors.sky);
    if (background) pen.cover(background, ...area);
    pen.at(x, y, 0, zoom, () => {
      if (!background) drawSky(pen, theme.colors);
      drawGlobe(pen, theme.colors);
    });
  };
  const paint = (pen: Pen): void => {
    for (const pane of panes) within(pen, pane.box, () => paintPane(pen, pane));
  };
  stage.backdrop(paint, `backdrop ${panes.length} ${panes[0].zoom}`, { solid: true });
}

function drawMoons(camera: Camera, turn: number): void {
  MOONS.forEach(({ angle, distance, radius, ringed }, index) => {
    const [reachX, reachY] = [radius * (ringed ? 1.8 : 1.05), radius * 1.05];
    const bounds: Bounds = [-reachX, -reachY, 2 * reachX, 2 * reachY];
    const moon = camera.sprite(`moon ${index}`, bounds, (pen, colors) => drawMoon(pen, colors, radius, ringed));
    camera.place(moon, polar(angle - turn, distance));
  });
}

/** `turn` is the planet's whole turn so far, in degrees: the sky, which turns more slowly, must not jump at 180. */
export function drawSkyLayers(camera: Camera, turn: number): void {
  if (camera.scene.pictures.get('background')) return;
  const { star, cloud } = camera.scene.theme.colors;
  camera.turned(turn * PARALLAX.stars, (pen) => fillPath(pen, 'stars', star));
  drawMoons(camera, turn * PARALLAX.moons);
  camera.turned(turn * PARALLAX.clouds, (pen) => fillPath(pen, 'clouds', cloud));
}

function drawOwnPlanet(camera: Camera, picture: HTMLImageElement): void {
  const bounds: Bounds = [-PLANET_RADIUS, -PLANET_RADIUS, 2 * PLANET_RADIUS, 2 * PLANET_RADIUS];
  const sprite = camera.sprite('own planet', bounds, (pen) => {
    pen.context.clip(new Path2D(oval(0, 0, PLANET_RADIUS - 1.5)));
    pen.cover(picture, ...bounds);
  });
  camera.stand(sprite, 0, -PLANET_RADIUS);
}

export function drawSurface(camera: Camera): void {
  const picture = camera.scene.pictures.get('ground');
  if (picture) return drawOwnPlanet(camera, picture);
  const { sea, tree, ink } = camera.scene.theme.colors;
  camera.turned(camera.angle, (pen) => {
    fillPath(pen, 'sea', sea);
    fillPath(pen, 'tufts', tree);
  });
  camera.turned(0, (pen) => fillPath(pen, 'nightSide', fade(ink, 0.13)));
}

/** The planet's eyes follow the angle `watching`. */
export function drawPlanetFace(camera: Camera, feeling: Feeling, watching: number): void {
  if (camera.scene.pictures.get('ground')) return;
  camera.place(camera.sprite(feeling, FACE_BOUNDS, (pen, colors) => drawFace(pen, colors, feeling)));
  if (!hasOpenEyes(feeling)) return;
  camera.place(camera.sprite('pupils', PUPILS_BOUNDS, drawPupils), polar(watching - camera.angle, PUPIL_REACH));
}

export function drawPlayerName(camera: Camera, name: string): void {
  const sprite = camera.sprite(`name ${name}`, NAME_BOUNDS, (pen) => pen.text(name, 0, 0, 19));
  camera.place(sprite, { x: 0, y: -CAPTION_DISTANCE });
}

export function drawTimeSurvived(camera: Camera, time: string, size: number): void {
  camera.turned(0, (pen) => pen.at(0, CAPTION_DISTANCE, 0, size, () => pen.text(time, 0, 0, 30)));
}

/** The line between the two halves of a split screen. */
export function drawDivider({ stage, theme }: Scene, [first, second]: Pane[]): void {
  const { context } = stage.pen;
  const { left, top, right, bottom } = second.box;
  context.fillStyle = theme.colors.ink;
  if (second.x > first.x) context.fillRect(left - DIVIDER_WIDTH / 2, top, DIVIDER_WIDTH, bottom - top);
  else context.fillRect(left, top - DIVIDER_WIDTH / 2, right - left, DIVIDER_WIDTH);
}
