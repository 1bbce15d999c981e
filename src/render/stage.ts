import { wrap, type Box, type Point } from '../engine/geometry.js';
import { RADIANS_PER_DEGREE } from '../engine/trig.js';
import { isOpaque } from './color.js';
import { Pen } from './pen.js';
import { wholeField, type Framing, type Layout, type Size } from './shot.js';
import type { Theme } from './theme.js';

/** The cap on the backing store: this many device pixels to a CSS pixel, and this many in all. */
const MAX_PIXEL_RATIO = 3;
const MAX_PIXELS = 6_000_000;

/** Leaves a view's `draw` from within, which spares every view a check after each sprite. */
const OUT_OF_TIME = Symbol();

/** The box that a sprite is painted in, in field units from its own origin. */
export type Bounds = readonly [left: number, top: number, width: number, height: number];

/** Art painted once, at the screen's resolution. `left` and `top` are device pixels from its origin. */
export interface Sprite {
  canvas: HTMLCanvasElement;
  left: number;
  top: number;
}

export interface SpriteOptions {
  /** The art fills its bounds with the theme's colours. Where those are opaque, it is then copied and not blended. */
  solid?: boolean;
}

export interface Pose {
  degrees?: number;
  scaleX?: number;
  scaleY?: number;
  opacity?: number;
}

/** A canvas keeps its pixels until it is collected, and Safari refuses new ones long before that. */
function free(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 1;
}

/** The canvas, in the field's units: sharp at any size, with a cache of sprites. */
export class Stage {
  /** All that is on screen: the field or the game's shot of it, and more where the element has another shape. */
  box: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  /** Device pixels to a field unit, or 0 while the element has no size. */
  scale = 0;
  /** Device pixels to a CSS pixel. */
  pixelRatio = 1;
  /** Where the field's origin is, in device pixels. */
  #origin: Point = { x: 0, y: 0 };
  #pen?: Pen;
  #space?: 'field' | 'device';
  /** The time after which `drawWithin` gives up. */
  #deadline?: number;
  readonly #sprites = new Map<string, Sprite>();
  readonly #theme: Theme;
  readonly #framing: Framing;

  constructor(field: Size, theme: Theme, framing: Framing = (layout) => wholeField(field, layout)) {
    this.#framing = framing;
    this.#theme = theme;
  }

  get canvas(): HTMLCanvasElement | undefined {
    return this.#pen?.context.canvas;
  }

  /** A pen on the canvas itself, in field units. Get it afresh after any `blit`, `stamp` or `tile`. */
  get pen(): Pen {
    if (this.#space !== 'field')
      this.#pen!.context.setTransform(this.scale, 0, 0, this.scale, this.#origin.x, this.#origin.y);
    this.#space = 'field';
    return this.#pen!;
  }

  /** The sprite called `key`, painted now if the size, the theme, the language or a picture has changed since. */
  sprite(key: string, [left, top, width, height]: Bounds, paint: (pen: Pen) => void, options?: SpriteOptions): Sprite {
    let sprite = this.#sprites.get(key);
    if (!sprite) {
      const { scale } = this;
      const canvas = this.canvas!.ownerDocument.createElement('canvas');
      canvas.width = Math.max(1, Math.round(width * scale));
      canvas.height = Math.max(1, Math.round(height * scale));
      sprite = { canvas, left: Math.round(left * scale), top: Math.round(top * scale) };
      const alpha = !options?.solid || !Object.values(this.#theme.colors).every(isOpaque);
      const context = canvas.getContext('2d', { alpha })!;
      // The bounds fill a whole number of pixels exactly, so that tiles meet without a seam.
      context.scale(canvas.width / width, canvas.height / height);
      context.translate(-left, -top);
      context.imageSmoothingEnabled = !this.#theme.pixelated;
      paint(new Pen(context, this.#theme));
      this.#sprites.set(key, sprite);
      if (this.#deadline && performance.now() > this.#deadline) throw OUT_OF_TIME;
    }
    return sprite;
  }

  /** Drops a sprite, so that it is painted again. */
  forget(key: string): void {
    const sprite = this.#sprites.get(key);
    if (sprite) free(sprite.canvas);
    this.#sprites.delete(key);
  }

  /** Covers the whole box with art that never moves. */
  backdrop(paint: (pen: Pen) => void, key = 'backdrop', options?: SpriteOptions): void {
    const { left, top, right, bottom } = this.box;
    this.blit(this.sprite(key, [left, top, right - left, bottom - top], paint, options), 0, 0);
  }

  /** Draws a sprite with its origin at x, y, on whole pixels: the fastest way to draw. */
  blit({ canvas, left, top }: Sprite, x: number, y: number): void {
    this.#device().drawImage(canvas, this.#pixelX(x) + left, this.#pixelY(y) + top);
  }

  /** As `blit`, but nothing shows below `floor`. */
  blitAbove({ canvas, left, top }: Sprite, x: number, y: number, floor: number): void {
    const [atX, atY] = [this.#pixelX(x) + left, this.#pixelY(y) + top];
    const rows = Math.min(canvas.height, this.#pixelY(floor) - atY);
    if (rows > 0) this.#device().drawImage(canvas, 0, 0, canvas.width, rows, atX, atY, canvas.width, rows);
  }

  /** Draws a sprite turned, squashed or faded about its origin. */
  stamp(sprite: Sprite, x: number, y: number, { degrees = 0, scaleX = 1, scaleY = scaleX, opacity = 1 }: Pose): void {
    const { context } = this.#pen!;
    const [sin, cos] = [Math.sin(degrees * RADIANS_PER_DEGREE), Math.cos(degrees * RADIANS_PER_DEGREE)];
    const [atX, atY] = [this.#origin.x + x * this.scale, this.#origin.y + y * this.scale];
    this.#space = undefined;
    context.setTransform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, atX, atY);
    if (opacity < 1) context.globalAlpha = Math.max(0, opacity);
    context.drawImage(sprite.canvas, sprite.left, sprite.top);
    if (opacity < 1) context.globalAlpha = 1;
  }

  /** Repeats a sprite across the box, moved left by `scroll`. */
  tile({ canvas, top }: Sprite, scroll: number, y: number): void {
    const context = this.#device();
    const first = -wrap(-this.#pixelX(-scroll), canvas.width);
    for (let x = first; x < context.canvas.width; x += canvas.width)
      context.drawImage(canvas, x, this.#pixelY(y) + top);
  }

  /** From CSS pixels in the play area to field units. */
  toField(x: number, y: number): Point {
    const { pixelRatio, scale } = this;
    return { x: (x * pixelRatio - this.#origin.x) / scale, y: (y * pixelRatio - this.#origin.y) / scale };
  }

  /** Drops every sprite. */
  forgetAll(): void {
    for (const key of this.#sprites.keys()) this.forget(key);
  }

  /** Gives back all memory, until the next `fit`. */
  release(): void {
    this.scale = 0;
    this.forgetAll();
    if (this.canvas) free(this.canvas);
  }

  /** Clears the canvas for a frame, and says whether there is anything to draw on. */
  begin(): boolean {
    if (!this.scale) return false;
    const context = this.#device();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    return true;
  }

  /**
   * Runs `draw`, but gives up and wipes the canvas if painting its new sprites takes over `ms`. Says whether it finished.
   * The sprites are kept, so each attempt gets further.
   */
  drawWithin(ms: number, draw: () => void): boolean {
    this.#deadline = performance.now() + ms;
    try {
      draw();
      return true;
    } catch (thrown) {
      if (thrown !== OUT_OF_TIME) throw thrown;
      // Setting the width also undoes any clip or transform that `draw` was in the middle of.
      this.canvas!.width += 0;
      this.#space = undefined;
      return false;
    } finally {
      this.#deadline = undefined;
    }
  }

  /** Sizes the canvas, which wipes it, and frames the game's shot. */
  fit(canvas: HTMLCanvasElement, layout: Layout, pixelRatio: number): void {
    const { width, height, room } = layout;
    const context = width && height && room.width && room.height && canvas.getContext('2d');
    if (!context) return this.release();
    const ratio = Math.min(pixelRatio, MAX_PIXEL_RATIO, Math.sqrt(MAX_PIXELS / (width * height)));
    const { zoom, left, top } = this.#framing(layout);
    const scale = zoom * ratio;
    const [x, y] = [Math.round(-left * scale), Math.round(-top * scale)];
    canvas.width = Math.floor(width * ratio + 0.01);
    canvas.height = Math.floor(height * ratio + 0.01);
    this.pixelRatio = ratio;
    this.scale = scale;
    this.box = {
      left: -x / scale,
      top: -y / scale,
      right: (canvas.width - x) / scale,
      bottom: (canvas.height - y) / scale,
    };
    this.#origin = { x, y };
    this.#pen = new Pen(context, this.#theme);
    this.#space = undefined;
    this.forgetAll();
  }

  #device(): CanvasRenderingContext2D {
    const { context } = this.#pen!;
    if (this.#space !== 'device') context.resetTransform();
    this.#space = 'device';
    return context;
  }

  #pixelX(x: number): number {
    return this.#origin.x + Math.round(x * this.scale);
  }

  #pixelY(y: number): number {
    return this.#origin.y + Math.round(y * this.scale);
  }
}
