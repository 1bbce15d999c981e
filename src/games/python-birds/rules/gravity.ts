// Things that fall, in a level with `gravity`. A piece is a pig or an obstacle: a square that only ever moves down.
// Lengths are in metres with y up, and speeds in m/s downward.
import type { GameEvent } from '../../../engine/rules.js';
import { PIECE_INTERVALS, type Material } from './kinds.js';
import { GRAVITY, type Body } from './model.js';

/** In pieces: a gap or an overlap this small counts as none, so that places may be rounded. */
export const SLACK = 1 / 20;
/** In pieces: the longest fall that a pig survives. */
const SAFE_FALL = 2;
/** What moving one piece, and looking at one beneath it, cost in pair tests. */
export const COST = { piece: 24, look: 8 };
const NONE = -1;
/** Where `Slot.under` has a piece's own lane. */
const OWN_LANE = 0;

export interface Piece extends Body {
  kind: Material | 'pig';
  /** Only in a level with gravity: null at rest, or else the height that it left and its speed. */
  fall?: { from: number; speed: number } | null;
}

/**
 * A piece's place in the pile. The field is cut into lanes so narrow that two pieces in one lane can never pass each
 * other. So a lane keeps its order for ever, and what can stop a piece is near it in its own lane or the two beside it.
 */
interface Slot {
  /** The piece, counting the obstacles and then the pigs. */
  index: number;
  /** The slot of the next piece down in its own lane, in the lane to the left and in the lane to the right. */
  under: number[];
}

export interface Pile {
  /** From the lowest piece up. */
  slots: Slot[];
  /** True while a piece falls, or may have lost what held it. */
  loose: boolean;
}

interface World {
  interval: number;
  obstacles: Piece[];
  pigs: Piece[];
  pairs: number;
}

/** One tick of falling. `destroy` puts a piece out, with all that follows from that. */
export interface Tick {
  seconds: number;
  events: GameEvent[];
  destroy(piece: Piece): void;
}

export const sizeOf = ({ interval }: Pick<World, 'interval'>): number => PIECE_INTERVALS * interval;
/** Pieces whose centres are closer than this across are over one another. */
export const laneOf = (world: Pick<World, 'interval'>): number => sizeOf(world) * (1 - SLACK);

function pieceIn({ obstacles, pigs }: World, { index }: Slot): Piece {
  return index < obstacles.length ? obstacles[index] : pigs[index - obstacles.length];
}

/** Readies a level's pieces to fall. Of two that were placed overlapping, the higher or the later lies on the other. */
export function pileUp(world: World): Pile {
  const pieces = [...world.obstacles, ...world.pigs];
  const order = pieces.map((_, index) => index).sort((a, b) => pieces[a].y - pieces[b].y || a - b);
  const highest = new Map<number, number>();
  const slots = order.map((index, slot) => {
    const lane = Math.floor(pieces[index].x / laneOf(world));
    const under = [lane, lane - 1, lane + 1].map((near) => highest.get(near) ?? NONE);
    highest.set(lane, slot);
    pieces[index].fall = null;
    return { index, under };
  });
  return { slots, loose: true };
}

/** The slot of the next piece down a lane that is still there. The link is mended, so no later tick walks the gap. */
function nextUnder(world: World, slots: Slot[], { under }: Slot, lane: number): number {
  while (under[lane] !== NONE && !pieceIn(world, slots[under[lane]]).active) {
    under[lane] = slots[under[lane]].under[OWN_LANE];
    world.pairs += COST.look;
  }
  return under[lane];
}

/** The pieces that stop this one before it is down to `y`: the highest, and any that are level with that. */
function stoppersOf(world: World, slots: Slot[], slot: Slot, y: number): Piece[] {
  const { x } = pieceIn(world, slot);
  const size = sizeOf(world);
  const found: Piece[] = [];
  let lowest = y - size;
  for (let lane = 0; lane < slot.under.length; lane++) {
    for (let at = nextUnder(world, slots, slot, lane); at !== NONE; at = nextUnder(world, slots, slots[at], OWN_LANE)) {
      const other = pieceIn(world, slots[at]);
      world.pairs += COST.look;
      if (other.y < lowest) break;
      if (Math.abs(other.x - x) >= laneOf(world)) continue;
      found.push(other);
      lowest = Math.max(lowest, other.y - SLACK * size);
      break;
    }
  }
  return found.length > 1 ? found.filter((other) => other.y >= lowest).sort((a, b) => b.y - a.y) : found;
}

/** A piece has come down on the ground or on `beneath`, which are at rest. */
function land(world: World, piece: Piece, beneath: Piece[], { events, destroy }: Tick): void {
  const height = (piece.fall!.from - piece.y) / sizeOf(world);
  const hurt = beneath.filter(({ kind }) => kind === 'pig' || kind === 'bomb');
  // What gives way does not stop the fall.
  if (!beneath.length || hurt.length < beneath.length) {
    piece.fall = null;
    events.push({ type: 'land', x: piece.x, y: piece.y, value: height });
  }
  if (piece.kind === 'bomb' || (piece.kind === 'pig' && height > SAFE_FALL + SLACK)) hurt.push(piece);
  for (const victim of hurt) {
    if (!victim.active) continue;
    if (victim.kind === 'pig') events.push({ type: 'squash', x: victim.x, y: victim.y });
    destroy(victim);
  }
}

/** A piece goes with what it stands on, unless it was placed deep in that: then it waits until it is clear. */
function holds(under: Piece, piece: Piece, size: number): boolean {
  return !under.fall || under.y + size > piece.y + SLACK * size;
}

function drop(world: World, slots: Slot[], slot: Slot, tick: Tick): void {
  const piece = pieceIn(world, slot);
  const size = sizeOf(world);
  if (!piece.fall) {
    const reach = piece.y - SLACK * size;
    if (reach <= size / 2) return;
    if (stoppersOf(world, slots, slot, reach).some((other) => holds(other, piece, size))) return;
    piece.fall = { from: piece.y, speed: 0 };
    tick.events.push({ type: 'fall', x: piece.x, y: piece.y });
  }
  const { fall } = piece;
  const gain = GRAVITY * tick.seconds;
  const y = piece.y - (fall.speed + gain / 2) * tick.seconds;
  fall.speed += gain;
  const stoppers = stoppersOf(world, slots, slot, y);
  const floor = stoppers.length ? stoppers[0].y + size : size / 2;
  piece.y = Math.min(piece.y, Math.max(y, floor));
  if (y > floor) return;
  // One that catches up with a falling piece rides on it, and lands when that does.
  if (stoppers[0]?.fall) {
    fall.speed = Math.min(fall.speed, stoppers[0].fall.speed);
    return;
  }
  const beneath = stoppers.filter((other) => !other.fall);
  land(world, piece, beneath, tick);
}

/** Moves every piece that nothing holds, from the lowest up, so that a tower comes down in one piece. */
export function settle(world: World, pile: Pile, tick: Tick): void {
  pile.loose = false;
  for (const slot of pile.slots) {
    const piece = pieceIn(world, slot);
    world.pairs += piece.active ? COST.piece : 1;
    if (!piece.active) continue;
    drop(world, pile.slots, slot, tick);
    if (piece.fall) pile.loose = true;
  }
}
