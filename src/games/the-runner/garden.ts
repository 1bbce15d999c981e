import { clamp, wrap } from '../../engine/geometry.js';
import type { Pen } from '../../shell/draw/pen.js';
import type { Bounds, Sprite } from '../../shell/draw/stage.js';
import type { Colors } from '../../shell/draw/theme.js';
import type { Shell } from '../../shell/shell.js';
import * as art from './garden-art.js';
import { FIELD, RAMP } from './rules.js';

/** How fast each layer moves, as a share of the ground's speed. */
const PARALLAX = { clouds: 0.03, hills: 0.08, flowers: 0.22, hedge: 0.45 };
/** Night takes this many points to fall. */
const DUSK_POINTS = 40;
/** Each layer darkens this many points after the last, so that no one frame has to paint all of the night. */
const STAGGER_POINTS = 0.5;

const CLOUDS = [
  { x: 120, y: 84 },
  { x: 470, y: 36 },
  { x: 760, y: 150 },
];
const FLOWERS = [
  { x: 300, y: 366, kind: 'sunflower' },
  { x: 400, y: 400, kind: 'sunflower' },
  { x: 760, y: 326, kind: 'dandelion' },
  { x: 930, y: 326, kind: 'sunflower' },
  { x: 1080, y: 362, kind: 'dandelion' },
];
/** Clouds and flowers come round again after this far, and turn round this far off the left edge. */
const LOOP = { width: 1200, margin: 180 };

type Paint = (pen: Pen, colors: Colors, night: boolean) => void;

/** The scenery, by day, by night and between the two. */
export class Garden {
  readonly #shell: Shell;
  /** For the layer in hand: how many points ago night began to fall. */
  #dusk = 0;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  /** `distance` is how far the ground has moved, and `points` the score, with its fraction. */
  draw(distance: number, points: number): void {
    const { stage, theme, pictures } = this.#shell;
    const { bottom } = stage.box;
    const picture = pictures.get('background');
    this.#dusk = theme.name === 'night' ? Infinity : points - RAMP.from;
    if (picture) this.#drawPicture(picture, distance * PARALLAX.flowers);
    else this.#drawBackground(distance);
    this.#tile('ground', art.PATH_Y - 18, bottom + 1, distance, (pen, colors) => art.drawGround(pen, colors, bottom));
  }

  #drawPicture(picture: HTMLImageElement, scroll: number): void {
    const { stage } = this.#shell;
    const height = Math.max(FIELD.height, stage.box.bottom) - stage.box.top;
    const width = clamp((height * picture.width) / picture.height || FIELD.width, 60, 4 * FIELD.width);
    const sprite = stage.sprite('picture', [0, 0, width, height], (pen) => pen.cover(picture, 0, 0, width, height));
    stage.tile(sprite, scroll, stage.box.top);
  }

  #drawBackground(distance: number): void {
    const { stage } = this.#shell;
    const { box } = stage;
    const passing = (x: number, y: number, parallax: number) => (sprite: Sprite) => {
      const left = wrap(x - distance * parallax + LOOP.margin, LOOP.width) - LOOP.margin;
      if (left < box.right + LOOP.margin / 2) stage.blit(sprite, left, y, art.HEDGE_Y);
    };
    const skyBounds: Bounds = [box.left, box.top, box.right - box.left, art.HEDGE_Y - box.top];
    const paintSky: Paint = (pen, colors, night) => art.drawSky(pen, colors, box, night);
    this.#layer('sky', skyBounds, paintSky, (sprite) => stage.blit(sprite, 0, 0));
    this.#drawSunset(skyBounds);
    for (const { x, y } of CLOUDS)
      this.#layer('cloud', [0, -2, 114, 54], art.drawCloud, passing(x, y, PARALLAX.clouds));
    this.#tile('hills', 192, art.HEDGE_Y, distance * PARALLAX.hills, art.drawHills);
    for (const { x, y, kind } of FLOWERS) {
      const paint = kind === 'sunflower' ? art.drawSunflower : art.drawDandelion;
      this.#layer(kind, [-50, -222, 110, 222], paint, passing(x, y, PARALLAX.flowers));
    }
    this.#tile('hedge', 274, art.PATH_Y, distance * PARALLAX.hedge, art.drawHedge);
  }

  /** Halfway from the day's sky to the night's is grey. A glow makes an evening of it. */
  #drawSunset(bounds: Bounds): void {
    const { stage, theme } = this.#shell;
    const share = this.#dusk / DUSK_POINTS;
    if (theme.name !== 'day' || share <= 0 || share >= 1) return;
    const glow = stage.sprite('sunset', bounds, (pen) => art.drawWash(pen, stage.box, '#c2479c55', '#ff9a4d'));
    stage.stamp(glow, 0, 0, { opacity: Math.sin(Math.PI * share) });
  }

  #tile(key: string, top: number, bottom: number, scroll: number, paint: Paint): void {
    const bounds: Bounds = [0, top, art.TILE_WIDTH, bottom - top];
    this.#layer(key, bounds, paint, (sprite) => this.#shell.stage.tile(sprite, scroll, 0));
  }

  /** Places a layer's day, its night, or at dusk the one fading in over the other. */
  #layer(key: string, bounds: Bounds, paint: Paint, place: (sprite: Sprite) => void): void {
    const { stage, theme } = this.#shell;
    const share = clamp((this.#dusk -= STAGGER_POINTS) / DUSK_POINTS, 0, 1);
    // The plain themes keep their colours, so there the stars simply come out.
    const fading = share > 0 && share < 1 && theme.name === 'day';
    if (!share || fading) place(stage.sprite(key, bounds, (pen) => paint(pen, theme.colors, false)));
    if (!share) return;
    const paintNight = (pen: Pen): void =>
      paint(pen, theme.name === 'day' ? theme.colorsOf('night') : theme.colors, true);
    if (fading) stage.pen.context.globalAlpha = share;
    place(stage.sprite(`${key}Night`, bounds, paintNight));
    if (fading) stage.pen.context.globalAlpha = 1;
  }
}
