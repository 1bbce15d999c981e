import type { Box, Point } from '../../engine/geometry.js';

export const FIELD = { width: 330, height: 400 };
/** The planet is low in its pane, to leave room for a jump. On the menu it is seen close up, behind the buttons. */
export const IN_PLAY = { zoom: 1, y: 243 };
export const ON_MENU = { zoom: 1.75, y: 405 };
/** The least that a half of the split screen shows of the world, and how far below its middle the planet is. */
const HALF = { width: 285, height: 350, drop: 37 };

/** A part of the screen, with the planet's centre at x, y. */
export interface Pane extends Point {
  left: number;
  top: number;
  width: number;
  height: number;
  zoom: number;
}

export function wholePane({ left, top, right, bottom }: Box, { zoom, y }: typeof IN_PLAY): Pane {
  return { left, top, width: right - left, height: bottom - top, x: FIELD.width / 2, y, zoom };
}

/** Side by side or stacked, whichever shows the planets larger. */
export function splitPanes({ left, top, right, bottom }: Box): Pane[] {
  // The box may reach on below, behind the touch controls. The room that is clear has the field in its middle.
  const [wide, high] = [right - left, FIELD.height - 2 * top];
  const fit = (width: number, height: number): number => Math.min(width / HALF.width, height / HALF.height);
  const stacked = fit(wide, high / 2) > fit(wide / 2, high);
  const [width, height] = stacked ? [wide, high / 2] : [wide / 2, high];
  const zoom = fit(width, height);
  return [0, 1].map((index) => {
    const [x, y] = stacked ? [left, top + index * height] : [left + index * width, top];
    return {
      left: x,
      top: y,
      width,
      height: stacked && !index ? height : bottom - y,
      x: x + width / 2,
      y: y + height / 2 + HALF.drop * zoom,
      zoom,
    };
  });
}
