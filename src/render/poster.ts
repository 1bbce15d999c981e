import type { Box } from '../engine/geometry.js';
import type { Pen } from './pen.js';
import type { Bounds } from './stage.js';
import type { Colors, Theme } from './theme.js';

/**
 * What every tile shows of a poster, in the poster's units. The origin is the middle of the bottom edge. The title
 * covers about the top quarter, and the best score the bottom left.
 */
export const POSTER_SIZE = { width: 260, height: 200 };

/** A game's picture on its tile in `<arcade-picker>`. It is loaded without the game, so it imports only art. */
export interface Poster {
  /** Paints all but the hero, over the whole of `box`. A page's `background-src` takes its place. */
  drawScene(pen: Pen, theme: Theme, box: Box): void;
  /** Paints the hero. A page's `player-src` takes its place, within `heroBounds`. */
  drawHero(pen: Pen, colors: Colors): void;
  heroBounds: Bounds;
  /** Where a score is more than plain points. */
  formatScore?(score: number, text: { lang?: string }): string;
}

/** Fills a poster with a sky that runs from one colour overhead to another at the bottom. */
export function drawPosterSky({ context }: Pen, { left, top, right }: Box, overhead: string, horizon: string): void {
  const gradient = context.createLinearGradient(0, -POSTER_SIZE.height * 0.8, 0, -20);
  gradient.addColorStop(0, overhead);
  gradient.addColorStop(1, horizon);
  context.fillStyle = gradient;
  context.fillRect(left, top, right - left, -top);
}

/** Draws a strip of scenery side by side until it has crossed the box. `from` is where one copy starts. */
export function repeatAcross(
  pen: Pen,
  box: Box,
  strip: { from: number; y: number; width: number; scale: number },
  draw: () => void,
): void {
  const step = strip.width * strip.scale;
  const first = strip.from - Math.ceil((strip.from - box.left) / step) * step;
  // The copies overlap a little, so that no seam shows.
  for (let x = first; x < box.right; x += step - 0.5) pen.at(x, strip.y, 0, strip.scale, draw);
}
