import type { Point } from '../../engine/geometry.js';
import type { Camera } from './camera.js';
import type { BirdsShell } from './game.js';
import { spareBirds, type PythonBirdsState } from './rules.js';
import { CHARACTERS } from './rules/kinds.js';

/** In CSS pixels. A cell is as wide as a pig, but never too small to read. */
const MIN_CELL = 11;

/** Draws the game as a grid of characters, as a terminal would. */
export function drawText(
  shell: BirdsShell,
  camera: Camera,
  state: PythonBirdsState,
  dots: Point[],
  readOut: string,
): void {
  const { stage, theme } = shell;
  const { left, top, right, bottom } = stage.box;
  const cell = Math.max(camera.size, MIN_CELL * camera.pixel);
  const metres = cell / camera.metre;
  const origin = camera.home({ x: 0, y: 0 });
  const firstColumn = Math.ceil((left - origin.x) / cell);
  const grid = new Map<string, [column: number, row: number, character: string]>();
  const write = (column: number, row: number, text: string): void =>
    [...text].forEach((character, index) => grid.set(`${column + index} ${row}`, [column + index, row, character]));
  const put = ({ x, y }: Point, character: string): void =>
    write(Math.round(x / metres), Math.max(0, Math.floor(y / metres)), character);

  const queue = spareBirds(state).map(({ kind }) => CHARACTERS[kind][0]);
  write(firstColumn - 1, -1, '='.repeat((right - left) / cell + 2));
  write(firstColumn + 1, -1, ` ${readOut} ${queue.slice(0, 8).join('')} `);
  for (const dot of dots) put(dot, '.');
  // What is still active, and of the waiting birds the next, comes last and so lies on top.
  const actors = [...state.birds, ...state.obstacles, ...state.pigs].reverse();
  for (const actor of actors) if (!actor.active) put(actor, CHARACTERS[actor.kind][1]);
  for (const actor of actors) if (actor.active) put(actor, CHARACTERS[actor.kind][0]);

  const { context } = stage.pen;
  context.fillStyle = theme.colors.panel;
  context.fillRect(left, top, right - left, bottom - top);
  context.fillStyle = theme.colors.text;
  context.font = `700 ${cell}px monospace`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (const [column, row, character] of grid.values()) {
    context.fillText(character, origin.x + column * cell, origin.y - (row + 0.5) * cell);
  }
}
