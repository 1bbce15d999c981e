// An upper bound on what falling can cost in any run of a level, worked out from gravity.ts without playing a tick.
// Pieces start to fall only at a disturbance: the level's start, a piece that is destroyed, or an overlapped piece that
// comes free. Each of those happens once, and puts off the final rest by no more than the time of one fall.
import { COST, laneOf, sizeOf, SLACK, type Piece } from './gravity.js';
import { BLAST_RADIUS, TICKS_PER_SECOND, type PythonBirdsState } from './index.js';
import { hitsOf } from './kinds.js';
import { GRAVITY } from './model.js';

/** In metres: more than a piece moves in one tick, even at the end of the longest fall that a level can hold. */
const LONGEST_STEP = 1.5;
/** What a disturbance takes beside its fall: its own tick, the landing's, and the second look that starts a fall. */
const EXTRA_TICKS = 3;

export interface FallCost {
  ticks: number;
  work: number;
  /** The pieces that were placed inside a lower one and may fall out of it, and their share of the ticks. */
  overlaps: { pieces: Piece[]; ticks: number };
}

/** What a piece's place in the pile says of it, whatever the player does. */
interface Prospect {
  piece: Piece;
  lane: number;
  /** Where it comes to rest if nothing is destroyed, and if everything is that can be. */
  restsAt: number;
  sinksTo: number;
  /** Whether it was placed deep in a lower piece. */
  overlaps: boolean;
  /** How far the pieces over it can fall because it is destroyed. */
  leaves: number;
  /** The most pieces that it looks at in one tick. */
  looks: number;
  /** The lower pieces in its lane and the two beside it. Its links are mended past each at most once. */
  links: number;
}

export const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);

const isBreakable = ({ kind }: Piece): boolean => kind !== 'stone' && kind !== 'spring';

/** `lower` holds the pieces that come before this one in the pile. It notes in each what that would leave behind. */
function prospectOf(state: PythonBirdsState, piece: Piece, lower: Prospect[]): Prospect {
  const [size, width] = [sizeOf(state), laneOf(state)];
  const lane = Math.floor(piece.x / width);
  const isUnder = (other: Prospect): boolean => Math.abs(other.piece.x - piece.x) < width;
  const near = lower.filter((other) => Math.abs(other.lane - lane) <= 1);
  const under = near.filter(isUnder);
  const isGrounded = piece.y - SLACK * size <= size / 2;
  const heightOn = (tops: number[]): number =>
    isGrounded ? piece.y : Math.min(piece.y, Math.max(size / 2, Math.max(...tops) + size));
  const sinksTo = heightOn(under.filter((other) => !isBreakable(other.piece)).map((other) => other.sinksTo));

  // A piece straight over another takes its place. One that overhangs can miss all that is beneath.
  for (const other of under) {
    other.leaves = Math.max(other.leaves, other.piece.x === piece.x ? size : Math.max(0, other.piece.y) + size);
  }
  // In each lane it looks past the pieces that are beside it, down to the first that is under it or too low.
  const lowestSeen = sinksTo - size - Math.max(SLACK * size, LONGEST_STEP);
  const beside = near.filter((other) => !isUnder(other) && other.piece.y >= lowestSeen);
  const lanes = [lane - 1, lane, lane + 1].filter((each) => near.some((other) => other.lane === each));
  return {
    piece,
    lane,
    restsAt: heightOn(under.map((other) => other.restsAt)),
    sinksTo,
    overlaps: under.some((other) => other.piece.y + size > piece.y + SLACK * size),
    leaves: 0,
    looks: isGrounded ? 0 : lanes.length + beside.length,
    links: near.length,
  };
}

function prospectsOf(state: PythonBirdsState): Prospect[] {
  const pieces = [...state.obstacles, ...state.pigs];
  const prospects: Prospect[] = [];
  for (const { index } of state.pile!.slots) prospects.push(prospectOf(state, pieces[index], prospects));
  return prospects;
}

const longestDropOf = ({ piece, sinksTo }: Prospect): number => piece.y - sinksTo;

/** How far pieces can fall after each destruction that a run can hold. */
function dropsOfDestruction(state: PythonBirdsState, prospects: Prospect[]): number[] {
  const ofKind = (kind: Piece['kind']): Prospect[] => prospects.filter(({ piece }) => piece.kind === kind);
  const crates = ofKind('crate').map(({ leaves }) => leaves);
  const blastTop = BLAST_RADIUS * state.interval + sizeOf(state);
  return [
    ...ofKind('pig').map(({ leaves }) => leaves),
    // All that a blast destroys goes in the same tick, so a crate counts by itself only when a bird hits it.
    ...ofKind('bomb').map(({ piece }) => piece.y + blastTop),
    ...crates.sort((a, b) => b - a).slice(0, sum(state.birds.map(({ kind }) => hitsOf(kind)))),
  ];
}

/** `state` is the level before its first tick. */
export function fallCostOf(state: PythonBirdsState): FallCost {
  if (!state.pile) return { ticks: 0, work: 0, overlaps: { pieces: [], ticks: 0 } };
  const prospects = prospectsOf(state);
  const longestDrop = Math.max(...prospects.map(longestDropOf));
  // The gaps and overlaps that count as none add up along a tower, and lengthen its fall.
  const slack = (Math.max(0, ...prospects.map(({ piece }) => piece.y)) * SLACK) / (1 - SLACK);
  const ticksToFall = (drop: number): number => {
    const metres = drop && longestDrop ? Math.min(drop, longestDrop) + slack : 0;
    return EXTRA_TICKS + Math.ceil(TICKS_PER_SECOND * Math.sqrt((2 * metres) / GRAVITY));
  };

  const opening = Math.max(...prospects.map(({ piece, restsAt }) => piece.y - restsAt));
  const overlapping = prospects.filter((prospect) => prospect.overlaps && longestDropOf(prospect) > 0);
  const overlapTicks = sum(overlapping.map(longestDropOf).map(ticksToFall));
  const ticks = overlapTicks + sum([opening, ...dropsOfDestruction(state, prospects)].map(ticksToFall));
  return {
    ticks,
    work: sum(prospects.map(({ looks, links }) => ticks * (COST.piece + COST.look * looks) + COST.look * links)),
    overlaps: { pieces: overlapping.map(({ piece }) => piece), ticks: overlapTicks },
  };
}
