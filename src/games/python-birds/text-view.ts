import { wrap, type Point } from '../../engine/geometry.js';
import type { Shell } from '../../shell/shell.js';
import type { Camera } from './camera.js';
import { spareBirds, type PythonBirdsState } from './rules.js';
import { CHARACTERS } from './rules/kinds.js';

/** Draws the game as a grid of characters, as a terminal would. A cell is as wide as a pig. */
export function drawText(
  { stage, theme }: Shell,
  camera: Camera,
  state: PythonBirdsState,
  dots: Point[],
  readOut: string,
): void {
  const { pen, box } = stage;
  const { width, groundY } = camera;
  const firstX = camera.place(state.pigs[0]).x;
  const write = ({ x, y }: Point, character: string): void => {
    const left = x - wrap(x - firstX + width / 2, width);
    const top = y - wrap(y - groundY, width);
    pen.context.clearRect(left, top, width, width);
    pen.text(character, left + width / 2, top + width / 2, width, theme.colors.text);
  };

  const floor = `= ${readOut} ${spareBirds(state)
    .map(({ kind }) => CHARACTERS[kind][0])
    .join('')} `;
  for (let column = 0; column * width < box.right - box.left; column++) {
    write({ x: box.left + column * width, y: groundY + 1 }, floor[column] ?? '=');
  }
  for (const dot of dots) write(camera.place(dot), '.');
  // What is still active, and of the waiting birds the next, comes last and so lies on top.
  const actors = [...state.birds, ...state.obstacles, ...state.pigs].reverse().sort((a, b) => +a.active - +b.active);
  for (const actor of actors) write(camera.place(actor), CHARACTERS[actor.kind][+!actor.active]);
}
