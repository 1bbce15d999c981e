// A page's own pictures, in place of our art.
import { clamp, wrap } from '../engine/geometry.js';
import type { Pen } from './pen.js';
import type { Bounds, Sprite, Stage } from './stage.js';

/** A picture is a strip if it is within this much of a whole number of frames wide. */
const STRIP_TOLERANCE = 0.12;
/** A ground picture of a more extreme shape is cropped. */
const GROUND_ASPECT = { least: 0.5, most: 16 };

/** One frame of a page's picture, ready to be painted into a sprite called `key`. */
export interface Cel {
  key: string;
  paint(pen: Pen): void;
}

/** How many frames of the shape of a figure's box lie side by side in a picture. Any other shape is one picture. */
export function countFrames(picture: { width: number; height: number }, boxAspect: number): number {
  const frames = picture.width / picture.height / boxAspect;
  return (Math.abs(frames - Math.round(frames)) <= STRIP_TOLERANCE && Math.round(frames)) || 1;
}

/** The frame for a step of a figure's animation, which goes round however many frames the picture has. */
export function celOf(name: string, picture: HTMLImageElement, box: Bounds, step: number): Cel {
  const [left, top, width, height] = box;
  const frames = countFrames({ width: picture.naturalWidth, height: picture.naturalHeight }, width / height);
  const frame = wrap(Math.floor(step), frames);
  return {
    key: `own ${name} ${frame}`,
    paint(pen) {
      if (frames === 1) return pen.picture(picture, ...box);
      pen.clip(...box);
      pen.context.drawImage(picture, left - frame * width, top, frames * width, height);
      pen.context.restore();
    },
  };
}

/** A sprite to `tile`: the picture, `height` high, with its last row drawn out to `depth`. Its origin is at its top. */
export function groundSprite(stage: Stage, picture: HTMLImageElement, height: number, depth: number): Sprite {
  const aspect = clamp(picture.naturalWidth / picture.naturalHeight || 1, GROUND_ASPECT.least, GROUND_ASPECT.most);
  const width = height * aspect;
  return stage.sprite(`own ground ${depth}`, [0, 0, width, Math.max(1, depth)], (pen) => {
    const { context } = pen;
    const { canvas } = context;
    const lastRow = Math.floor(height * stage.scale) - 2;
    pen.cover(picture, 0, 0, width, height);
    if (lastRow < 0 || lastRow >= canvas.height) return;
    context.resetTransform();
    context.imageSmoothingEnabled = false;
    context.drawImage(canvas, 0, lastRow, canvas.width, 1, 0, lastRow, canvas.width, canvas.height);
  });
}
