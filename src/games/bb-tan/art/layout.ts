import { COLUMNS, ROWS } from '../rules/state.js';

// The rules measure in cells. The view measures in the stage's units, in which the family's art is drawn.
export const CELL = 60;
/** The thickness of the walls and the ceiling. */
export const WALL = 10;
/** Where the balls end and the sea begins. */
export const SEA_Y = WALL + ROWS * CELL;
export const FIELD = { width: COLUMNS * CELL + 2 * WALL, height: SEA_Y + 122 };

/** From cells to the stage's units, across or down. */
export function toStage(cells: number): number {
  return WALL + cells * CELL;
}
