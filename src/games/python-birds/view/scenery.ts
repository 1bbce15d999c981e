import { clamp, type Box } from '../../../engine/geometry.js';
import { groundSprite, oval, type Bounds, type Colors, type Pen, type Scene, type Theme } from '../../../kit.js';
import { DEPTH, HEIGHT, PERIOD, type Landscape, type Layer } from '../art/landscapes.js';
import type { Lens } from './lens.js';

/** The sky that the art is drawn for, in field units. Under a higher one the art grows, to fill it. */
const SKY = 384;
const MAX_GROWTH = 3.5;
const OWN_GROUND_HEIGHT = 120;

function paintSky(pen: Pen, theme: Theme, sky: string, { left, top, right, bottom }: Box, horizon: number): void {
  const { context } = pen;
  const gradient = (context.fillStyle = context.createLinearGradient(0, top, 0, horizon - 60));
  gradient.addColorStop(0, theme.colors[sky]);
  gradient.addColorStop(1, theme.colors.haze);
  context.fillRect(left, top, right - left, bottom - top);
  for (let x = 20; theme.name === 'night' && x < right - left; x += 23) {
    pen.fill(oval(left + x, top + (((x * x) % 263) * (horizon - top)) / SKY, 1), theme.colors.light);
  }
}

/** A page's picture stands on the horizon, so a wide box crops only its sky. */
function paintOwnSky(pen: Pen, picture: HTMLImageElement, { left, top, right }: Box, horizon: number): void {
  const height = Math.max(horizon - top, ((right - left) * picture.naturalHeight) / picture.naturalWidth || 0);
  pen.cover(picture, left, horizon - height, right - left, height);
}

/** A layer as it lies in a pane. `growth` scales it, and `nearness` is 1 for the ground. */
interface Strip {
  paint: Layer;
  growth: number;
  nearness: number;
  bounds: Bounds;
}

function stripsOf({ layers, ground }: Landscape, growth: number): Strip[] {
  const behind = layers.map((paint, index): Strip => {
    const height = (growth * HEIGHT) / (index + 1);
    return {
      paint,
      growth,
      nearness: (index + 1) / (layers.length + 1),
      bounds: [0, -height, growth * PERIOD, height],
    };
  });
  return [...behind, { paint: ground, growth: 1, nearness: 1, bounds: [0, -9, PERIOD, DEPTH] }];
}

/** Where a strip begins at home, so that the middle of the art stays in the middle of the field as it grows. */
const startOf = ({ growth }: Strip): number => (PERIOD * (1 - growth)) / 2;

function paintAcross(pen: Pen, colors: Colors, strip: Strip, { left, right }: Box, y: number): void {
  const [start, period] = [startOf(strip), strip.growth * PERIOD];
  for (let x = start + period * Math.floor((left - start) / period); x < right; x += period) {
    pen.at(x, y, 0, strip.growth, () => strip.paint(pen, colors));
  }
}

type Viewpoint = Pick<Lens, 'pane' | 'groundY' | 'pan' | 'lift'>;

/** One picture while the lens is at home, and the sky and each layer apart while it is away. */
export function drawScenery(scene: Scene, landscape: Landscape, { pane, groundY, pan, lift }: Viewpoint): void {
  const { stage, theme, pictures } = scene;
  const [background, ground] = [pictures.get('background'), pictures.get('ground')];
  const { left, top, right, bottom } = pane;
  const horizon = Math.round(groundY - lift);
  // In steps, so that panes of nearly one height share their sprites.
  const strips = stripsOf(landscape, clamp(Math.round((4 * (horizon - top)) / SKY) / 4, 1, MAX_GROWTH)).filter(
    ({ nearness }) => !(nearness < 1 ? background : ground),
  );
  const atHome = !pan && !lift;
  const key = `${landscape.name} ${top} ${bottom} ${horizon} ${atHome}`;
  const paintBackdrop = (pen: Pen): void => {
    paintSky(pen, theme, landscape.sky, pane, horizon);
    if (background) paintOwnSky(pen, background, pane, horizon + 1);
    for (const strip of atHome ? strips : []) paintAcross(pen, theme.colors, strip, pane, groundY);
  };
  stage.blit(stage.sprite(key, [left, top, right - left, bottom - top], paintBackdrop, { solid: true }), 0, 0);
  for (const strip of atHome ? [] : strips) {
    const { paint, growth, nearness, bounds } = strip;
    const sprite = stage.sprite(`${landscape.name} ${nearness} ${growth}`, bounds, (pen) =>
      pen.at(0, 0, 0, growth, () => paint(pen, theme.colors)),
    );
    stage.tile(sprite, pan * nearness ** 2 - startOf(strip), groundY);
  }
  if (ground) stage.tile(groundSprite(stage, ground, OWN_GROUND_HEIGHT, DEPTH), pan, groundY);
}
