// A level while it is being built. A draft is never changed in place, and need not be playable. Lengths are in metres.
import { clamp, type Box, type Point } from '../../src/engine/geometry.js';
import { FIGURE_INTERVALS } from '../../src/games/python-birds/art/figures.js';
import { SLACK } from '../../src/games/python-birds/rules/gravity.js';
import type { BirdKind, Material } from '../../src/games/python-birds/rules/kinds.js';
import { LEVEL_LIMITS, type Level } from '../../src/games/python-birds/rules/level.js';

export type TargetKind = Material | 'pig';

/** What stands on the board. The python holds the birds, and takes them along when it moves. */
export interface Piece extends Point {
  kind: TargetKind | 'python';
}

/** Its place is measured from the python's, and is 0, 0 unless a level from elsewhere says otherwise. */
export interface QueuedBird extends Point {
  kind: BirdKind;
}

export interface Draft {
  name: string;
  interval: number;
  gravity: boolean;
  birds: QueuedBird[];
  /** The python comes first. */
  pieces: Piece[];
}

/** The least size of the board, in cells. */
const BOARD = { left: -1, right: 26, top: 9 };
/** In cells: a press this near the line between two cells is on it. */
const ON_LINE = 0.15;

/** A piece moves across by halves of a cell, to rest on the edge of another. The campaign's python is at a quarter. */
export const stepOf = (piece?: Piece): number => (piece?.kind === 'python' ? 1 / 4 : 1 / 2);

/** To the millimetre, which keeps even the smallest pieces touching. */
export const rounded = (metres: number): number => Number(metres.toFixed(3)) + 0;

/** Drops the noise that sums of decimals leave. */
const tidy = (metres: number): number => Number(metres.toFixed(9)) + 0;

export function toDraft({ name, interval, gravity, birds, pigs, obstacles }: Level): Draft {
  const [, left, height] = birds[0];
  return {
    name,
    interval,
    gravity: !!gravity,
    birds: birds.map(([kind, x, y]) => ({ kind, x: x - left, y: y - height })),
    pieces: [
      { kind: 'python', x: left, y: height },
      ...obstacles.map(([x, y, kind = 'crate']): Piece => ({ kind, x, y })),
      ...pigs.map(([x, y]): Piece => ({ kind: 'pig', x, y })),
    ],
  };
}

/** The level's data, which `readLevel` has yet to check. */
export function toLevel({ name, interval, gravity, birds, pieces: [python, ...targets] }: Draft): Level {
  return {
    format: 1,
    name,
    interval,
    ...(gravity && { gravity }),
    birds: birds.map(({ kind, x, y }) => [kind, tidy(python.x + x), tidy(python.y + y)]),
    pigs: targets.filter(({ kind }) => kind === 'pig').map(({ x, y }) => [x, y]),
    obstacles: targets.filter(({ kind }) => kind !== 'pig').map(({ kind, x, y }) => [x, y, kind as Material]),
  };
}

/** True if nothing has changed between two drafts, or only the name. */
export function playsAlike(a: Draft, b: Draft): boolean {
  return (['interval', 'gravity', 'birds', 'pieces'] as const).every((key) => a[key] === b[key]);
}

/** Keeps the last answer of a slow question until the play changes, since the page asks it at every redraw. */
export function remembered<Answer>(ask: (draft: Draft) => Answer): (draft: Draft) => Answer {
  let last: { draft: Draft; answer: Answer } | undefined;
  return (draft) => {
    if (!last || !playsAlike(draft, last.draft)) last = { draft, answer: ask(draft) };
    return last.answer;
  };
}

export function isFull({ birds, pieces }: Draft): boolean {
  return birds.length + pieces.length - 1 >= LEVEL_LIMITS.actors;
}

/** The side of a cell of the grid, which is that of a piece. */
export function cellOf({ interval }: Draft): number {
  return interval * FIGURE_INTERVALS;
}

/** The board's edges, with y up. It grows to hold every piece. */
export function boundsOf(draft: Draft): Box {
  const cell = cellOf(draft);
  const columns = draft.pieces.map(({ x }) => Math.round(x / cell));
  const rows = draft.pieces.map(({ y }) => Math.floor(y / cell) + 1);
  return {
    left: (Math.min(BOARD.left, ...columns) - 0.5) * cell,
    right: (Math.max(BOARD.right, ...columns) + 0.5) * cell,
    top: Math.max(BOARD.top, ...rows) * cell,
    bottom: 0,
  };
}

/** The nearest place on the board to a point: in the middle of a row, and a whole number of `step` cells across. */
export function snap(draft: Draft, { x, y }: Point, step = 1): Point {
  const cell = cellOf(draft);
  const { left, right, top } = boundsOf(draft);
  const centre = (cells: number, min: number, max: number): number =>
    rounded(clamp(cells * cell, min + cell / 2, max - cell / 2));
  return { x: centre(Math.round(x / cell / step) * step, left, right), y: centre(Math.floor(y / cell) + 0.5, 0, top) };
}

/** The index of the nearest piece within half a cell of a point, however their places were rounded, or -1. */
export function pieceAt(draft: Draft, point: Point): number {
  const distances = draft.pieces.map(({ x, y }) => Math.max(Math.abs(x - point.x), Math.abs(y - point.y)));
  const nearest = Math.min(...distances);
  return nearest <= cellOf(draft) * (1 / 2 + SLACK) ? distances.indexOf(nearest) : -1;
}

/**
 * Where a press at a point puts a new piece: in its cell, unless it is on the line between two. If a piece that stands
 * on a line takes half of that place, the new one goes beside it.
 */
export function placeFor(draft: Draft, point: Point): Point {
  const [whole, half] = [snap(draft, point), snap(draft, point, stepOf())];
  const cell = cellOf(draft);
  const wanted = Math.abs(half.x - point.x) <= ON_LINE * cell ? half : whole;
  const beside = [-cell / 2, cell / 2].map((dx) => snap(draft, { ...wanted, x: wanted.x + dx }, stepOf()));
  return [wanted, ...beside].find((place) => pieceAt(draft, place) < 0) ?? wanted;
}

/** The list with the item at `index` replaced by none or more. */
export function replaced<Item>(list: Item[], index: number, ...items: Item[]): Item[] {
  return [...list.slice(0, index), ...items, ...list.slice(index + 1)];
}
