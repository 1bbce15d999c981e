import { RADIANS_PER_DEGREE } from '../engine/trig.js';
import { fade, isLight, mix } from './color.js';
import type { Theme } from './theme.js';

/** The outline of anything that is alive or can be hit, for figures about 60 units wide. */
export const OUTLINE = 3;

/** An ellipse, as SVG path data. */
export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const half = `a${radiusX} ${radiusY} 0 1 1`;
  return `M${x - radiusX} ${y}${half} ${2 * radiusX} 0${half} ${-2 * radiusX} 0z`;
}

/** A rectangle with round corners, as SVG path data. */
export function slab(left: number, top: number, width: number, height: number, radius = 0): string {
  const corner = (x: number, y: number): string => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const path = [`h${across}`, corner(1, 1), `v${down}`, corner(-1, 1), `h${-across}`, corner(-1, -1), `v${-down}`];
  return `M${left + radius} ${top}${path.join('')}${corner(1, -1)}z`;
}

/** Draws in the family's style. Shapes are SVG path data, which is parsed on each call: paint them into sprites. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly #theme: Theme;

  constructor(context: CanvasRenderingContext2D, theme: Theme) {
    this.context = context;
    this.#theme = theme;
  }

  /** A darker tone of a colour, or in `mono` a denser one. */
  shade(color: string, share = 0.2): string {
    const { name, colors } = this.#theme;
    if (name === 'mono') return mix(color, colors.ink, share);
    return mix(color, isLight(colors.ink) ? '#000000' : mix(colors.ink, '#000000', 0.25), share);
  }

  /** A lighter tone of a colour, or in `mono` a thinner one. */
  tint(color: string, share = 0.35): string {
    return this.#theme.name === 'mono' ? fade(color, 1 - share) : mix(color, '#ffffff', share);
  }

  /** Covers what is beneath, in `mono` too, where colours are see-through. */
  fill(path: string, color: string): void {
    const { context } = this;
    const shape = new Path2D(path);
    if (this.#theme.name === 'mono') {
      context.globalCompositeOperation = 'destination-out';
      context.fillStyle = '#000';
      context.fill(shape);
      context.globalCompositeOperation = 'source-over';
    }
    context.fillStyle = color;
    context.fill(shape);
  }

  line(path: string, color = this.#theme.colors.ink, width = OUTLINE): void {
    const { context } = this;
    context.lineCap = context.lineJoin = 'round';
    context.lineWidth = width;
    context.strokeStyle = color;
    context.stroke(new Path2D(path));
  }

  /** A filled shape with an ink outline. What `inside` draws, such as a shadow, stays within the shape. */
  shape(path: string, color: string, inside?: () => void, outline = OUTLINE): void {
    const { context } = this;
    this.fill(path, color);
    if (inside) {
      context.save();
      context.clip(new Path2D(path));
      inside();
      context.restore();
    }
    if (outline) this.line(path, undefined, outline);
  }

  /** An eye that looks by `lookX` and `lookY`, each from -1 to 1. */
  eye(x: number, y: number, radius: number, lookX = 0, lookY = 0): void {
    const { ink, light } = this.#theme.colors;
    const [pupilX, pupilY] = [x + lookX * radius * 0.35, y + lookY * radius * 0.35];
    this.shape(oval(x, y, radius), light, undefined, radius * 0.28);
    this.fill(oval(pupilX, pupilY, radius * 0.52), ink);
    this.fill(oval(pupilX - radius * 0.16, pupilY - radius * 0.2, radius * 0.17), light);
  }

  /** Bold centred text. With no colour it is light with an ink outline, which reads on anything. */
  text(text: string, x: number, y: number, size: number, color?: string): void {
    const { context } = this;
    const { colors, font, name } = this.#theme;
    context.font = `800 ${size}px ${font}`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    const outlined = !color && (name === 'day' || name === 'night');
    if (outlined) {
      context.lineJoin = 'round';
      context.lineWidth = size / 4;
      context.strokeStyle = colors.ink;
      context.strokeText(text, x, y);
    }
    context.fillStyle = color ?? (outlined ? colors.light : colors.ink);
    context.fillText(text, x, y);
  }

  /** A page's picture, as large as fits the box, in its middle and unstretched. */
  picture(image: HTMLImageElement, left: number, top: number, width: number, height: number): void {
    const aspect = image.naturalWidth / image.naturalHeight || 1;
    const [fitWidth, fitHeight] = [Math.min(width, height * aspect), Math.min(height, width / aspect)];
    this.context.drawImage(image, left + (width - fitWidth) / 2, top + (height - fitHeight) / 2, fitWidth, fitHeight);
  }

  /** A page's picture, covering the box, unstretched. */
  cover(image: HTMLImageElement, left: number, top: number, width: number, height: number): void {
    const aspect = image.naturalWidth / image.naturalHeight || 1;
    const [wide, high] = [Math.max(width, height * aspect), Math.max(height, width / aspect)];
    this.picture(image, left + (width - wide) / 2, top + (height - high) / 2, wide, high);
  }

  /** Until the context is restored, nothing shows outside the box. */
  clip(left: number, top: number, width: number, height: number): void {
    const { context } = this;
    context.save();
    context.beginPath();
    context.rect(left, top, width, height);
    context.clip();
  }

  /** Draws with the origin at x, y, turned clockwise and scaled. */
  at(x: number, y: number, degrees: number, scale: number, draw: () => void): void {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.rotate(degrees * RADIANS_PER_DEGREE);
    context.scale(scale, scale);
    draw();
    context.restore();
  }
}
