import type { Point } from '../../engine/geometry.js';
import type { Pose } from '../../shell/draw/stage.js';
import type { Camera } from './camera.js';
import { FIGURE_SIZE, FIGURES, type Figure } from './figures.js';
import type { BirdsShell } from './game.js';
import { BIRDS } from './rules/kinds.js';

export interface Look extends Pose {
  upset?: boolean;
  /** A fixed width in field units. By default the figure is as wide as the camera shows it. */
  width?: number;
}

/** Draws a figure from its sprite, at a place on the field. */
export function drawFigure(shell: BirdsShell, camera: Camera, figure: Figure, { x, y }: Point, look: Look = {}): void {
  const { stage, theme, pictures } = shell;
  const { upset, width, degrees, scaleX = 1, scaleY = scaleX } = look;
  // A sprite is painted for each end of the zoom, and scaled in between.
  const painted = width ?? (camera.zoom > 1 ? camera.widthAt(camera.closeZoom) : camera.width);
  const scale = (width ?? camera.width) / painted;
  const unit = Math.ceil(painted) / FIGURE_SIZE;
  const reach = (figure === 'dot' ? 8 : figure === 'python' ? 96 : 48) * unit;
  const sprite = stage.sprite(`${figure}${!upset}${unit}`, [-reach, -reach, 2 * reach, 2 * reach], (pen) =>
    pen.at(0, 0, 0, unit, () => {
      const picture = figure in BIRDS && pictures.get('player');
      if (picture) pen.picture(picture, -23, -23, 46, 46);
      else FIGURES[figure](pen, theme.colors, upset);
    }),
  );
  if (scale * scaleX === 1 && !degrees && !look.opacity) stage.blit(sprite, x, y);
  else stage.stamp(sprite, x, y, { ...look, scaleX: scaleX * scale, scaleY: scaleY * scale });
}

/** A bird that leans `share` of the way toward a heading. One that heads left is mirrored, not turned over. */
export function facing(heading: number, scale: number, share: number): Look {
  const way = Math.abs(heading) > 90 ? -1 : 1;
  return { degrees: share * ((way < 0 ? 180 * Math.sign(heading) : 0) - heading), scaleX: scale * way, scaleY: scale };
}
