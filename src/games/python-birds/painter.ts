import type { Point } from '../../engine/geometry.js';
import type { Pose } from '../../shell/draw/stage.js';
import type { Shell } from '../../shell/shell.js';
import { FIGURE_SIZE, FIGURES, type Figure } from './figures.js';
import { BIRDS } from './rules/kinds.js';

export interface Look extends Pose {
  upset?: boolean;
}

/** Draws a figure from its sprite, at a place on the field, at the size where a pig is `width` wide. */
export function drawFigure(
  { stage, theme, pictures }: Shell,
  figure: Figure,
  { x, y }: Point,
  width: number,
  look: Look = {},
): void {
  const reach = width * (figure === 'dot' ? 0.2 : figure === 'python' ? 1.6 : 0.8);
  const sprite = stage.sprite(`${figure}${!look.upset}${width}`, [-reach, -reach, 2 * reach, 2 * reach], (pen) =>
    pen.at(0, 0, 0, width / FIGURE_SIZE, () => {
      const picture = figure in BIRDS && pictures.get('player');
      if (picture) pen.picture(picture, -23, -23, 46, 46);
      else FIGURES[figure](pen, theme.colors, look.upset);
    }),
  );
  if (look.degrees || (look.scaleX ?? 1) !== 1) stage.stamp(sprite, x, y, look);
  else stage.blit(sprite, x, y);
}

/** A bird that leans `share` of the way toward a heading. One that heads left is mirrored, not turned over. */
export function facing(heading: number, scale: number, share: number): Look {
  const way = Math.abs(heading) > 90 ? -1 : 1;
  return { degrees: share * ((way < 0 ? 180 * Math.sign(heading) : 0) - heading), scaleX: scale * way, scaleY: scale };
}
