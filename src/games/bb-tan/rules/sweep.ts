// Swept collisions: a ball is a circle moving along a line, and meets a wall, a block's edge or a block's corner.
// This runs for every ball on every tick, so it allocates nothing. Fractions travel in objects that are reused,
// because engines box a fraction that is passed to a function or returned from one.
import type { Point } from '../../../engine/geometry.js';
import {
  BALL_RADIUS,
  cellIndex,
  COLUMNS,
  FLOOR_Y,
  ROWS,
  TRIANGLES,
  type Ball,
  type Block,
  type Cell,
  type Shape,
} from './state.js';

/** Less than this is rounding: such a graze is a miss. */
const HAIR = 1e-9;
/** The least share of its speed that a ball keeps up or down after it meets an upright face: about 5 degrees. */
const MIN_CLIMB = 0.087;

// prettier-ignore
const CELL_CORNERS: Point[] = [{ x: 0, y: 0 }, { x: 1, y: 0 }, { x: 1, y: 1 }, { x: 0, y: 1 }];

/** An edge starts at (x, y) in its cell and runs clockwise. (nx, ny) is its outward normal. */
interface Edge extends Point {
  nx: number;
  ny: number;
  length: number;
}

function joinCorners(corners: Point[]): Edge[] {
  return corners.map(({ x, y }, index) => {
    const next = corners[(index + 1) % corners.length];
    const length = Math.sqrt(Math.abs(next.x - x) + Math.abs(next.y - y));
    return { x, y, nx: (next.y - y) / length, ny: (x - next.x) / length, length };
  });
}

/** A triangle lacks the corner opposite its right angle. */
export const OUTLINES = Object.fromEntries([
  ['square', joinCorners(CELL_CORNERS)],
  ...TRIANGLES.map((shape, turn) => [shape, joinCorners(CELL_CORNERS.filter((_, index) => index !== (turn + 2) % 4))]),
]) as Record<Shape, Edge[]>;

/** Pieces by `cellIndex`. */
export type Grid<Piece> = (Piece | null)[];

export function fillGrid<Piece extends Cell>(grid: Grid<Piece>, pieces: Piece[]): Grid<Piece> {
  grid.length = COLUMNS * ROWS;
  grid.fill(null);
  for (const piece of pieces) grid[cellIndex(piece)] = piece;
  return grid;
}

/** A straight stretch of a ball's flight, and what ends it. */
export interface Leg {
  /** In ticks. */
  time: number;
  end: 'nothing' | 'wall' | 'floor' | 'block';
  block: Block | null;
  /** The normal of the surface met. */
  nx: number;
  ny: number;
  /** The cells that the ball may touch on the way. */
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export function createLeg(): Leg {
  return { time: 0, end: 'nothing', block: null, nx: 0, ny: 0, left: 0, right: 0, top: 0, bottom: 0 };
}

function meetBounds({ x, y, vx, vy }: Ball, leg: Leg): void {
  const endX = x + vx * leg.time;
  if ((endX < BALL_RADIUS && vx < 0) || (endX > COLUMNS - BALL_RADIUS && vx > 0)) {
    leg.time = Math.max(0, ((vx < 0 ? BALL_RADIUS : COLUMNS - BALL_RADIUS) - x) / vx);
    leg.end = 'wall';
    leg.nx = vx < 0 ? 1 : -1;
    leg.ny = 0;
  }
  const endY = y + vy * leg.time;
  if ((endY < BALL_RADIUS && vy < 0) || (endY > FLOOR_Y && vy > 0)) {
    leg.time = Math.max(0, ((vy < 0 ? BALL_RADIUS : FLOOR_Y) - y) / vy);
    leg.end = vy < 0 ? 'wall' : 'floor';
    leg.nx = 0;
    leg.ny = vy < 0 ? 1 : -1;
  }
}

function meetEdge({ x, y, vx, vy }: Ball, block: Block, edge: Edge, leg: Leg): void {
  const { nx, ny } = edge;
  const dx = x - block.column - edge.x;
  const dy = y - block.row - edge.y;
  const approach = -(vx * nx + vy * ny);
  const height = dx * nx + dy * ny;
  if (approach < HAIR || height < 0) return;
  const time = Math.max(0, (height - BALL_RADIUS) / approach);
  const along = (dy + vy * time) * nx - (dx + vx * time) * ny;
  if (time >= leg.time || along < 0 || along > edge.length) return;
  leg.time = time;
  leg.end = 'block';
  leg.block = block;
  leg.nx = nx;
  leg.ny = ny;
}

function meetCorner({ x, y, vx, vy }: Ball, block: Block, corner: Edge, leg: Leg): void {
  const dx = x - block.column - corner.x;
  const dy = y - block.row - corner.y;
  const approach = -(dx * vx + dy * vy);
  if (approach < HAIR) return;
  const speedSquared = vx * vx + vy * vy;
  const aside = dx * vy - dy * vx;
  const depth = BALL_RADIUS * BALL_RADIUS * speedSquared - aside * aside;
  if (depth < HAIR * speedSquared) return;
  // A hair late, so that at a seam the flat face wins and two blocks side by side act as one wall.
  const time = Math.max(0, (approach - Math.sqrt(depth)) / speedSquared) + HAIR;
  if (time >= leg.time) return;
  const nx = dx + vx * time;
  const ny = dy + vy * time;
  const distance = Math.sqrt(nx * nx + ny * ny);
  leg.time = time;
  leg.end = 'block';
  leg.block = block;
  leg.nx = nx / distance;
  leg.ny = ny / distance;
}

function findCells({ x, y, vx, vy }: Ball, leg: Leg): void {
  const halfX = (vx * leg.time) / 2;
  const halfY = (vy * leg.time) / 2;
  const reachX = Math.abs(halfX) + BALL_RADIUS;
  const reachY = Math.abs(halfY) + BALL_RADIUS;
  // `| 0` rounds toward zero, which also keeps a ball that touches the left wall or the ceiling in the grid.
  leg.left = (x + halfX - reachX) | 0;
  leg.right = Math.min(COLUMNS - 1, (x + halfX + reachX) | 0);
  leg.top = (y + halfY - reachY) | 0;
  leg.bottom = Math.min(ROWS - 1, (y + halfY + reachY) | 0);
}

/**
 * Cuts `leg` short at the first thing that the ball would touch. The caller sets its `time`, and its `block` to the
 * one that the ball is leaving, or null.
 */
export function sweep(ball: Ball, blocks: Grid<Block>, leg: Leg): void {
  const leaving = leg.block;
  leg.end = 'nothing';
  leg.block = null;
  meetBounds(ball, leg);
  findCells(ball, leg);
  for (let row = leg.top; row <= leg.bottom; row++) {
    for (let column = leg.left; column <= leg.right; column++) {
      const block = blocks[row * COLUMNS + column];
      if (block === null || block === leaving) continue;
      const outline = OUTLINES[block.shape];
      for (let i = 0; i < outline.length; i++) {
        meetEdge(ball, block, outline[i], leg);
        meetCorner(ball, block, outline[i], leg);
      }
    }
  }
}

/** Tips a ball that flies level, or nearly, so that it cannot shuttle between two upright faces. */
function keepClimbing(ball: Ball): void {
  const speedSquared = ball.vx * ball.vx + ball.vy * ball.vy;
  const least = MIN_CLIMB * Math.sqrt(speedSquared);
  if (Math.abs(ball.vy) >= least) return;
  ball.vy = ball.vy < -HAIR ? -least : least;
  ball.vx = Math.sign(ball.vx) * Math.sqrt(speedSquared - least * least);
}

/** Moves a ball to the end of a leg, and bounces it off what it meets there. */
export function follow(ball: Ball, leg: Leg): void {
  ball.x += ball.vx * leg.time;
  ball.y += ball.vy * leg.time;
  if (leg.end === 'nothing') return;
  const { nx, ny } = leg;
  const push = 2 * (ball.vx * nx + ball.vy * ny);
  ball.vx -= push * nx;
  ball.vy -= push * ny;
  if (ny === 0) keepClimbing(ball);
}
