// A page's own pictures, in place of our art.
import { wrap } from '../engine/geometry.js';
import type { Pen } from './pen.js';
import { tileOf } from './picture-tile.js';
import type { Bounds, Sprite, Stage } from './stage.js';

/** A ground picture of a more extreme shape is cropped. */
const GROUND_ASPECT = { least: 0.5, most: 16 };

/** One frame of a page's picture, ready to be painted into a sprite called `key`. */
export interface Cel {
  key: string;
  paint(pen: Pen): void;
}

/** A picture that holds one frame, or several of equal width side by side. */
export interface Strip {
  name: string;
  picture: HTMLImageElement;
  frames: number;
}

/**
 * Where a frame goes in a box of another shape. It is shown whole in the `middle` of the box, or against its `top` or
 * `bottom`, unless it must `cover` the box.
 */
export type Fit = 'middle' | 'top' | 'bottom' | 'cover';

/** The share of the box's spare height that lies above the frame. */
const ROOM_ABOVE: Record<Fit, number> = { top: 0, middle: 0.5, cover: 0.5, bottom: 1 };

/** The bounds of a frame whose width is `aspect` times its height. It is never stretched. */
function placeFrame(aspect: number, [left, top, boxWidth, boxHeight]: Bounds, fit: Fit): Bounds {
  const width = (fit === 'cover' ? Math.max : Math.min)(boxWidth, boxHeight * aspect);
  const height = width / aspect;
  return [left + (boxWidth - width) / 2, top + (boxHeight - height) * ROOM_ABOVE[fit], width, height];
}

/** The frame for a step of a figure's animation, which goes round however many frames the picture has. */
export function celOf({ name, picture, frames }: Strip, box: Bounds, step: number, fit: Fit): Cel {
  const frame = wrap(Math.floor(step), frames);
  return {
    key: `own ${name} ${frame}`,
    paint(pen) {
      const aspect = picture.naturalWidth / picture.naturalHeight / frames || 1;
      const [left, top, width, height] = placeFrame(aspect, box, fit);
      pen.clip(left, top, width, height);
      pen.context.drawImage(picture, left - frame * width, top, frames * width, height);
      pen.context.restore();
    },
  };
}

/** Repeats a picture across the box and as high as it, moved left by `scroll`. One of an extreme shape is cropped. */
export function tilePicture(stage: Stage, picture: HTMLImageElement, fieldWidth: number, scroll: number): void {
  const { top, bottom } = stage.box;
  const height = bottom - top;
  // A background is often a photograph, whose ends do not meet.
  const { width, paint } = tileOf(picture, { height, leastWidth: 60, mostWidth: 4 * fieldWidth }, true);
  stage.tile(stage.sprite('picture', [0, 0, width, height], paint), scroll, top);
}

/** A sprite to `tile`: the picture, `height` high, with its last row drawn out to `depth`. Its origin is at its top. */
export function groundSprite(stage: Stage, picture: HTMLImageElement, height: number, depth: number): Sprite {
  const [leastWidth, mostWidth] = [height * GROUND_ASPECT.least, height * GROUND_ASPECT.most];
  // A ground is nearly always drawn to repeat.
  const { width, paint } = tileOf(picture, { height, leastWidth, mostWidth }, false);
  return stage.sprite(`own ground ${depth}`, [0, 0, width, Math.max(1, depth)], (pen) => {
    const { context } = pen;
    const { canvas } = context;
    const lastRow = Math.floor(height * stage.scale) - 2;
    paint(pen);
    if (lastRow < 0 || lastRow >= canvas.height) return;
    context.resetTransform();
    context.imageSmoothingEnabled = false;
    context.drawImage(canvas, 0, lastRow, canvas.width, 1, 0, lastRow, canvas.width, canvas.height);
  });
}
