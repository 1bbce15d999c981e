import type { Point } from '../../../engine/geometry.js';
import { drawLook, type Bounds, type Cel, type Pen, type Pose, type Scene } from '../../../kit.js';
import { FIGURE_SIZE, FIGURES, HAT, type Figure } from '../art/figures.js';
import { BIRDS } from '../rules/kinds.js';

export interface Look extends Pose {
  upset?: boolean;
  /** How far a page's strip of frames has run. */
  step?: number;
}

/** The boxes of a page's pictures, in the units of the art. */
const OWN_BOXES = {
  bird: [-23, -23, 46, 46],
  piece: [-FIGURE_SIZE / 2, -FIGURE_SIZE / 2, FIGURE_SIZE, FIGURE_SIZE],
  launcher: [-45, 0, 90, 90],
} as const;

/**
 * The box that holds a figure's art, ours or the page's. Turning or stretching a sprite costs as much for an empty pixel
 * as for any other, so the boxes of the birds and the python fit closely.
 */
export function boundsOf(figure: Figure): Bounds {
  if (figure === 'dot') return [-12, -12, 24, 24];
  if (figure === 'python') return [-58, -2, 120, 98];
  return figure in BIRDS ? [-34, -48, 75, 80] : [-48, -48, 96, 96];
}

function ownCel(pictures: Scene['pictures'], figure: Figure, { upset, step }: Look): Cel | undefined {
  if (figure === 'python') return pictures.cel('launcher', OWN_BOXES.launcher, 0, 'top');
  if (!(figure in BIRDS)) return pictures.cel(figure, OWN_BOXES.piece, upset ? 1 : 0, 'bottom');
  return pictures.cel(`${figure}Bird`, OWN_BOXES.bird, step) ?? pictures.cel('player', OWN_BOXES.bird, step);
}

/** Draws a figure from its sprite, at a place on the field, at the size where a pig is `width` wide. */
export function drawFigure(
  { stage, theme, pictures, look: hat }: Scene,
  figure: Figure,
  { x, y }: Point,
  width: number,
  look: Look = {},
): void {
  const scale = width / FIGURE_SIZE;
  const [left, top, wide, high] = boundsOf(figure);
  const own = ownCel(pictures, figure, look);
  const key = `${own?.key ?? figure + !look.upset} ${width}`;
  const paint = (pen: Pen): void => {
    if (own) return own.paint(pen);
    FIGURES[figure](pen, theme.colors, look.upset);
    if (figure in BIRDS) drawLook(pen, theme.colors, hat, HAT);
  };
  const sprite = stage.sprite(key, [left * scale, top * scale, wide * scale, high * scale], (pen) =>
    pen.at(0, 0, 0, scale, () => paint(pen)),
  );
  if (look.degrees || (look.scaleX ?? 1) !== 1 || (look.opacity ?? 1) < 1) stage.stamp(sprite, x, y, look);
  else stage.blit(sprite, x, y);
}

/** A bird that leans `share` of the way toward a heading. One that heads left is mirrored, not turned over. */
export function facing(heading: number, scale: number, share: number): Look {
  const way = Math.abs(heading) > 90 ? -1 : 1;
  return { degrees: share * ((way < 0 ? 180 * Math.sign(heading) : 0) - heading), scaleX: scale * way, scaleY: scale };
}
