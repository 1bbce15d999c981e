import { wrap } from '../../engine/geometry.js';
import type { Pen } from '../../shell/draw/pen.js';
import type { Bounds } from '../../shell/draw/stage.js';
import type { Colors } from '../../shell/draw/theme.js';
import type { Shell } from '../../shell/shell.js';
import * as art from './garden-art.js';
import { RAMP } from './rules.js';

/** Night takes this many points to fall. */
const DUSK_POINTS = 40;
/** Each layer darkens this many points after the last, so that no one frame has to paint all of the night. */
const STAGGER_POINTS = 0.5;
/** Clouds and flowers come round again after this far, and turn round this far off the left edge. */
const LOOP = { width: 1200, margin: 180 };
const PICTURE_PARALLAX = 0.2;

interface Layer {
  key: string;
  paint: (pen: Pen, colors: Colors, night: boolean, area: Bounds) => void;
  area: Bounds;
  /** How fast it moves, as a share of the ground's speed. */
  parallax: number;
  /** Where its copies stand, as x and y. A layer with none repeats from edge to edge. */
  spots?: number[][];
}

const band = (top: number, bottom: number): Bounds => [0, top, art.TILE_WIDTH, bottom - top];

/** What lies between the sky and the ground, from far to near. */
// prettier-ignore
const LAYERS: Layer[] = [
  { key: 'cloud', paint: art.drawCloud, area: [0, -2, 114, 54], parallax: 0.03, spots: [[120, 84], [470, 36], [880, 120]] },
  { key: 'hills', paint: art.drawHills, area: band(192, art.HEDGE_Y), parallax: 0.08 },
  { key: 'sunflower', paint: art.drawSunflower, area: [-50, -222, 110, 222], parallax: 0.22, spots: [[300, 366], [400, 400], [900, 326]] },
  { key: 'hedge', paint: art.drawHedge, area: band(274, art.PATH_Y), parallax: 0.45 },
];

function drawLayer({ stage, theme }: Shell, layer: Layer, distance: number, night: boolean): void {
  const { key, paint, area, parallax, spots } = layer;
  const sprite = stage.sprite(night ? `${key}Night` : key, area, (pen) =>
    paint(pen, night && theme.name === 'day' ? theme.colorsOf('night') : theme.colors, night, area),
  );
  if (!spots) return stage.tile(sprite, distance * parallax, 0);
  for (const spot of spots) {
    const x = wrap(spot[0] - distance * parallax + LOOP.margin, LOOP.width) - LOOP.margin;
    if (x + area[0] < stage.box.right) stage.blitAbove(sprite, x, spot[1], art.HEDGE_Y);
  }
}

/** A layer's day, its night, or the one fading in over the other. `dusk` runs from 0 to 1. */
function blendLayer(shell: Shell, layer: Layer, distance: number, dusk: number): void {
  // The plain themes keep their colours, so there the stars simply come out.
  const fading = dusk > 0 && dusk < 1 && shell.theme.name === 'day';
  drawLayer(shell, layer, distance, dusk > 0 && !fading);
  if (!fading) return;
  const { context } = shell.stage.pen;
  context.globalAlpha = dusk;
  drawLayer(shell, layer, distance, true);
  context.globalAlpha = 1;
}

function drawSky(shell: Shell, dusk: number): void {
  const { stage, theme } = shell;
  const { left, top, right } = stage.box;
  const area: Bounds = [left, top, right - left, art.HEDGE_Y - top];
  blendLayer(shell, { key: 'sky', paint: art.drawSky, area, parallax: 0, spots: [[0, 0]] }, 0, dusk);
  if (theme.name !== 'day' || dusk <= 0 || dusk >= 1) return;
  // Halfway from the day's sky to the night's is grey. A glow makes an evening of it.
  const glow = stage.sprite('sunset', area, (pen) => art.drawWash(pen, area, '#c2479c55', '#ff9a4d'));
  stage.stamp(glow, 0, 0, { opacity: Math.sin(Math.PI * dusk) });
}

/** `distance` is how far the ground has moved, and `points` the score, with its fraction. */
export function drawGarden(shell: Shell, distance: number, points: number): void {
  const picture = shell.pictures.get('background');
  let dusk = shell.theme.name === 'night' ? Infinity : (points - RAMP.from) / DUSK_POINTS;
  if (picture) {
    shell.stage.tilePicture(picture, distance * PICTURE_PARALLAX);
  } else {
    drawSky(shell, dusk);
    for (const layer of LAYERS) blendLayer(shell, layer, distance, (dusk -= STAGGER_POINTS / DUSK_POINTS));
  }
  const area = band(art.PATH_Y - 18, shell.stage.box.bottom + 1);
  blendLayer(shell, { key: 'ground', paint: art.drawGround, area, parallax: 1 }, distance, dusk);
}
