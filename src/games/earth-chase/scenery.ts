import { slab, type Pen } from '../../shell/draw/pen.js';
import type { Shell } from '../../shell/shell.js';
import { drawFace, drawGlobe, drawPupils, ISLANDS, NIGHT_SIDE, SEA, TUFTS, type Feeling } from './art/planet.js';
import { CLOUD, CLOUDS, drawMoon, drawSky, MOONS, STARS } from './art/sky.js';
import { polar, type Camera } from './camera.js';
import type { Pane } from './panes.js';

/** How much of the planet's turn each layer of the sky follows. */
const PARALLAX = { stars: 0.08, moons: 0.2, clouds: 0.45 };
const FACE_BOUNDS = [-43, -34, 86, 62] as const;
const PUPIL_REACH = 4.2;

/** Whatever is large and turns is a path: filling one costs far less than turning a bitmap. */
function createPaths(): Record<string, Path2D> {
  const clouds = new Path2D();
  for (const { angle, distance, size } of CLOUDS) {
    clouds.addPath(new Path2D(CLOUD), new DOMMatrix().rotate(angle).translate(0, -distance).scale(size));
  }
  const [stars, sea, tufts, nightSide] = [STARS, SEA + ISLANDS, TUFTS, NIGHT_SIDE].map((path) => new Path2D(path));
  return { clouds, stars, sea, tufts, nightSide };
}

let paths: Record<string, Path2D> | undefined;

function fill({ context }: Pen, name: string, color: string): void {
  context.fillStyle = color;
  context.fill((paths ??= createPaths())[name], name === 'sea' ? 'evenodd' : 'nonzero');
}

/** Runs `draw` so that nothing of it shows outside the pane. */
export function within({ box }: Pane, getPen: () => Pen, draw: () => void): void {
  const { context } = getPen();
  context.save();
  context.beginPath();
  context.rect(box.left, box.top, box.right - box.left, box.bottom - box.top);
  context.clip();
  draw();
  getPen().context.restore();
}

/** All that never moves: in each pane, the sky and the bare globe. */
export function drawBackdrop({ stage, theme }: Shell, panes: Pane[]): void {
  const paintPane = (pen: Pen, { box, x, y, zoom }: Pane): void => {
    pen.fill(slab(box.left, box.top, box.right - box.left, box.bottom - box.top), theme.colors.sky);
    pen.at(x, y, 0, zoom, () => {
      drawSky(pen, theme.colors);
      drawGlobe(pen, theme.colors);
    });
  };
  const paint = (pen: Pen): void =>
    panes.forEach((pane) =>
      within(
        pane,
        () => pen,
        () => paintPane(pen, pane),
      ),
    );
  stage.backdrop(paint, `backdrop ${panes.length} ${panes[0].zoom}`);
}

/** `turn` is the planet's whole turn so far, in degrees: the sky, which turns more slowly, must not jump at 180. */
export function drawSkyLayers(camera: Camera, turn: number): void {
  const { stage, theme } = camera.shell;
  camera.turned(turn * PARALLAX.stars, (pen) => fill(pen, 'stars', theme.colors.star));
  MOONS.forEach(({ angle, distance, radius, ringed }, index) => {
    const reach = radius * (ringed ? 1.8 : 1.05);
    const bounds = [-reach, -radius * 1.05, 2 * reach, radius * 2.1] as const;
    const moon = camera.sprite(`moon ${index}`, bounds, (pen, colors) => drawMoon(pen, colors, radius, ringed));
    const { x, y } = camera.locate(camera.angle + angle - turn * PARALLAX.moons, distance);
    stage.blit(moon, x, y);
  });
  camera.turned(turn * PARALLAX.clouds, (pen) => fill(pen, 'clouds', theme.colors.cloud));
}

export function drawSurface(camera: Camera): void {
  const { theme } = camera.shell;
  camera.turned(camera.angle, (pen) => {
    fill(pen, 'sea', theme.colors.sea);
    fill(pen, 'tufts', theme.colors.tree);
  });
  camera.turned(0, (pen) => fill(pen, 'nightSide', '#1d114522'));
}

/** The planet's eyes follow the angle `watching`. */
export function drawPlanetFace(camera: Camera, feeling: Feeling, watching: number): void {
  const { stage } = camera.shell;
  const { x, y, zoom } = camera.pane;
  stage.blit(
    camera.sprite(feeling, FACE_BOUNDS, (pen, colors) => drawFace(pen, colors, feeling)),
    x,
    y,
  );
  if (feeling === 'glad' || feeling === 'sorry') return;
  const look = polar(watching - camera.angle, PUPIL_REACH * zoom);
  stage.blit(camera.sprite('pupils', [-23, -16, 46, 12], drawPupils), x + look.x, y + look.y);
}
