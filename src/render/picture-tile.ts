// Makes a page's picture repeat sideways without a seam.
import { clamp } from '../engine/geometry.js';
import type { Pen } from './pen.js';
import { readPixels } from './pixels.js';

/** The share of a picture's width over which its right end fades into its next copy. */
const OVERLAP = 0.16;
/** The size at which a picture's columns are compared. */
const SAMPLE = { width: 1024, height: 32 };

export interface TileShape {
  height: number;
  /** A picture that would be narrower or wider is cropped. */
  leastWidth: number;
  mostWidth: number;
}

/** A picture that is ready to be painted into a sprite, which then repeats every `width`. */
export interface Tile {
  width: number;
  paint: (pen: Pen) => void;
}

const seams = new WeakMap<HTMLImageElement, boolean | undefined>();

/** Whether the picture's two ends differ more than any neighbours within it do. It is undefined if that cannot be read. */
function findSeam(picture: HTMLImageElement): boolean | undefined {
  const { width, height } = SAMPLE;
  const pixels = readPixels(picture, width, height);
  if (!pixels) return undefined;
  const difference = (left: number, right: number): number => {
    let sum = 0;
    for (let row = 0; row < pixels.length; row += 4 * width) {
      for (let at = row; at < row + 4; at++) sum += Math.abs(pixels[at + 4 * left] - pixels[at + 4 * right]);
    }
    return sum;
  };
  // Scaling smears a sharp edge over a column, so each is compared with the next but one.
  let sharpest = 0;
  for (let column = 2; column < width; column++) sharpest = Math.max(sharpest, difference(column - 2, column));
  return difference(width - 1, 0) > sharpest;
}

/**
 * A picture whose ends meet repeats as it is, and any other fades into its next copy. One from another origin cannot
 * be read, and is taken to have a seam if `likelySeam` is set.
 */
export function tileOf(picture: HTMLImageElement, shape: TileShape, likelySeam: boolean): Tile {
  const { height, leastWidth, mostWidth } = shape;
  if (!seams.has(picture)) seams.set(picture, findSeam(picture));
  const natural = height * (picture.naturalWidth / picture.naturalHeight || 1);
  const whole = clamp(natural, leastWidth, mostWidth);
  const overlap = whole < natural || (seams.get(picture) ?? likelySeam) ? OVERLAP * whole : 0;
  const width = whole - overlap;
  return {
    width,
    paint(pen) {
      const { context } = pen;
      pen.cover(picture, 0, 0, whole, height);
      if (!overlap) return;
      // The left end is thinned, so that the right end of the copy before it shows through from behind.
      const thinning = context.createLinearGradient(0, 0, overlap, 0);
      thinning.addColorStop(0, '#000');
      thinning.addColorStop(1, '#0000');
      pen.clip(0, 0, overlap, height);
      context.fillStyle = thinning;
      context.globalCompositeOperation = 'destination-out';
      context.fillRect(0, 0, overlap, height);
      context.globalCompositeOperation = 'destination-over';
      pen.cover(picture, -width, 0, whole, height);
      context.restore();
    },
  };
}
