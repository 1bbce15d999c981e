import { clamp, wrap, type Box, type Point } from '../../engine/geometry.js';
import { RADIANS_PER_DEGREE } from '../../engine/trig.js';
import { Controller } from '../controller.js';
import { Pen } from './pen.js';

/** The cap on the backing store: this many device pixels to a CSS pixel, and this many in all. */
const MAX_PIXEL_RATIO = 3;
const MAX_PIXELS = 6_000_000;

/** The box that a sprite is painted in, in field units from its own origin. */
export type Bounds = readonly [left: number, top: number, width: number, height: number];

/** Art painted once, at the screen's resolution. `left` and `top` are device pixels from its origin. */
export interface Sprite {
  canvas: HTMLCanvasElement;
  left: number;
  top: number;
}

export interface Pose {
  degrees?: number;
  scaleX?: number;
  scaleY?: number;
  opacity?: number;
}

/** The canvas, in the field's units: sharp at any size, with a cache of sprites. */
export class Stage extends Controller {
  /** All that is on screen. It holds the field, and reaches beyond it where the element has another shape. */
  box: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  /** Device pixels to a field unit, or 0 while the element has no size. */
  scale = 0;
  /** Device pixels to a CSS pixel. */
  pixelRatio = 1;
  /** Where the field's origin is, in device pixels. */
  #origin: Point = { x: 0, y: 0 };
  #pen?: Pen;
  #space?: 'field' | 'device';
  readonly #sprites = new Map<string, Sprite>();

  /** A pen on the canvas itself, in field units. Get it afresh after any `blit`, `stamp` or `tile`. */
  get pen(): Pen {
    if (this.#space !== 'field')
      this.#pen!.context.setTransform(this.scale, 0, 0, this.scale, this.#origin.x, this.#origin.y);
    this.#space = 'field';
    return this.#pen!;
  }

  /** The sprite called `key`, painted now if the size, the theme, the language or a picture has changed since. */
  sprite(key: string, [left, top, width, height]: Bounds, paint: (pen: Pen) => void): Sprite {
    let sprite = this.#sprites.get(key);
    if (!sprite) {
      const { scale, shell } = this;
      const canvas = shell.host.ownerDocument.createElement('canvas');
      canvas.width = Math.max(1, Math.round(width * scale));
      canvas.height = Math.max(1, Math.round(height * scale));
      sprite = { canvas, left: Math.round(left * scale), top: Math.round(top * scale) };
      const context = canvas.getContext('2d')!;
      // The bounds fill a whole number of pixels exactly, so that tiles meet without a seam.
      context.scale(canvas.width / width, canvas.height / height);
      context.translate(-left, -top);
      paint(new Pen(context, shell.theme));
      this.#sprites.set(key, sprite);
    }
    return sprite;
  }

  /** Drops a sprite, so that it is painted again. */
  forget(key: string): void {
    this.#sprites.delete(key);
  }

  /** Covers the whole box with art that never moves. */
  backdrop(paint: (pen: Pen) => void, key = 'backdrop'): void {
    const { left, top, right, bottom } = this.box;
    this.blit(this.sprite(key, [left, top, right - left, bottom - top], paint), 0, 0);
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

  /** Repeats a page's picture, as high as the box, moved left by `scroll`. One of an extreme shape is cropped. */
  tilePicture(picture: HTMLImageElement, scroll: number): void {
    const { top, bottom } = this.box;
    const { field } = this.shell.game;
    const height = bottom - top;
    const width = clamp((height * picture.width) / picture.height || field.width, 60, 4 * field.width);
    const sprite = this.sprite('picture', [0, 0, width, height], (pen) => pen.cover(picture, 0, 0, width, height));
    this.tile(sprite, scroll, top);
  }

  /** From CSS pixels in the play area to field units. */
  toField(x: number, y: number): Point {
    const { pixelRatio, scale } = this;
    return { x: (x * pixelRatio - this.#origin.x) / scale, y: (y * pixelRatio - this.#origin.y) / scale };
  }

  /** Drops every sprite and asks for a repaint. */
  invalidate(): void {
    this.#sprites.clear();
    this.shell.update();
  }

  /** Clears the canvas for a frame, and says whether there is anything to draw on. */
  begin(): boolean {
    if (!this.scale) return false;
    const context = this.#device();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    return true;
  }

  protected override connect(): void {
    const { shell } = this;
    const canvas = shell.find('canvas') as HTMLCanvasElement;
    // The probes change size with the font, as when a web font arrives.
    const observer = new shell.window.ResizeObserver(() => this.#fit(canvas));
    for (const selector of ['.area', '.field', '.probes']) observer.observe(shell.find(selector));
    const followPixelRatio = (): void => {
      const query = shell.window.matchMedia(`(resolution: ${shell.window.devicePixelRatio}dppx)`);
      const changed = (): void => {
        this.#fit(canvas);
        followPixelRatio();
      };
      query.addEventListener('change', changed, { once: true, signal: shell.connection.signal });
    };
    followPixelRatio();
    this.listen(canvas, 'contextrestored', () => this.#fit(canvas));
    this.onDisconnect(() => {
      observer.disconnect();
      this.#sprites.clear();
    });
  }

  #fit(canvas: HTMLCanvasElement): void {
    const { shell } = this;
    const { field } = shell.game;
    const { offsetWidth: width, offsetHeight: height } = shell.find('.area');
    const room = shell.find('.field');
    const context = width && height && room.offsetHeight && canvas.getContext('2d');
    this.scale = 0;
    if (!context) return;
    const ratio = Math.min(shell.window.devicePixelRatio, MAX_PIXEL_RATIO, Math.sqrt(MAX_PIXELS / (width * height)));
    const scale = Math.min(room.offsetWidth / field.width, room.offsetHeight / field.height) * ratio;
    const x = Math.round((room.offsetLeft + room.offsetWidth / 2) * ratio - (field.width * scale) / 2);
    const y = Math.round((room.offsetTop + room.offsetHeight / 2) * ratio - (field.height * scale) / 2);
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
    this.#pen = new Pen(context, shell.theme);
    this.#space = undefined;
    shell.theme.read();
    this.#sprites.clear();
    // Resizing has wiped the canvas, and the next frame would come too late.
    if (shell.presence.visible) shell.clock.paint();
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
