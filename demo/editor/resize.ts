// A new hit distance gives every piece a new size.
import { clamp } from '../../src/engine/geometry.js';
import { BIRD_Y, lowestY } from '../../src/games/python-birds/rules/level.js';
import { cellOf, rounded, type Draft, type Piece } from './draft.js';

/** In metres: the furthest that rounding has put a stored piece from its place on the grid. */
const ROUNDING = 0.005;

/** A length in cells, rid of its rounding, which would otherwise grow with the pieces. */
function inCells(metres: number, cell: number): number {
  const onGrid = Math.round((2 * metres) / cell) / 2;
  return Math.abs(onGrid * cell - metres) <= ROUNDING ? onGrid : metres / cell;
}

/**
 * The pieces, grown or shrunk as one building. The birds fly no further than before, so its near side keeps its
 * distance from the python, as closely as the new grid allows.
 */
function scaled(draft: Draft, interval: number): Piece[] {
  const [python, ...targets] = draft.pieces;
  const [before, after] = [cellOf(draft), cellOf({ ...draft, interval })];
  const across = targets.map(({ x }) => x);
  const nearSide = clamp(python.x, Math.min(...across), Math.max(...across));
  const shift = Math.round(nearSide / after - inCells(nearSide, before));
  return draft.pieces.map(({ kind, x, y }) => ({
    kind,
    x: kind === 'python' ? x : rounded((inCells(x, before) + shift) * after),
    y: rounded(inCells(y, before) * after),
  }));
}

/** The pieces at another hit distance. They keep their places, unless gravity would then bring them down. */
export function resized(draft: Draft, interval: number): Piece[] {
  if (interval === draft.interval) return draft.pieces;
  const pieces = draft.gravity ? scaled(draft, interval) : draft.pieces;
  // Every bird must stay above the ground, and a sunk piece must still show its top.
  const lowestPython = BIRD_Y.range!.min - Math.min(0, ...draft.birds.map(({ y }) => y));
  return pieces.map((piece, index) => ({ ...piece, y: Math.max(index ? lowestY(interval) : lowestPython, piece.y) }));
}
