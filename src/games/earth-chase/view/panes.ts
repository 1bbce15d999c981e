import type { Box, Point } from '../../../engine/geometry.js';

export const FIELD = { width: 330, height: 400 };
/** The planet is low in its pane, to leave room for a jump. */
const CENTRE_Y = 243;
/** The least that a half of the split screen shows of the world. */
export const HALF = { width: 285, height: 350, centreY: 212 };
/** A box whose width is under this share of its height stacks the halves. */
export const STACKED_ASPECT = 0.72;
const MENU = { zoom: 1.75, centreY: 405 };

export type Role = 'runner' | 'chaser';

/** A part of the screen, with the planet at x, y and one of the two figures upright on top of it. */
export interface Pane extends Point {
  box: Box;
  zoom: number;
  follows: Role;
}

export function wholePane(box: Box): Pane {
  return { box, x: FIELD.width / 2, y: CENTRE_Y, zoom: 1, follows: 'runner' };
}

/** Close up, between the title and the buttons. */
export function menuPane(box: Box): Pane {
  return { ...wholePane(box), y: MENU.centreY, zoom: MENU.zoom };
}

/** Side by side, or stacked in a tall box. The first player's is always the first. */
export function splitPanes(box: Box, roles: readonly Role[]): Pane[] {
  const { left, top, right } = box;
  // The box may reach on below, behind the touch controls. The room that is clear has the field in its middle.
  const [width, height] = [right - left, FIELD.height - 2 * top];
  const stacked = width < STACKED_ASPECT * (box.bottom - top);
  const [wide, high] = stacked ? [width, height / 2] : [width / 2, height];
  const zoom = Math.min(wide / HALF.width, high / HALF.height);
  return roles.map((follows, index) => {
    const [x, y] = stacked ? [left, top + index * high] : [left + index * wide, top];
    return {
      box: { left: x, top: y, right: x + wide, bottom: stacked && !index ? y + high : box.bottom },
      x: x + wide / 2,
      y: y + high / 2 + (HALF.centreY - HALF.height / 2) * zoom,
      zoom,
      follows,
    };
  });
}
