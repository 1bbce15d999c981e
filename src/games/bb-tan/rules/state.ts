import type { Random } from '../../../engine/random.js';
import type { BaseState, Difficulty } from '../../../engine/rules.js';

// Lengths are in cells from the field's top left, with y down. Speeds are in cells a tick.
export const COLUMNS = 10;
export const ROWS = 13;
export const BALL_RADIUS = 1 / 8;
/** The height of a ball's centre as it leaves the launchpad and as it lands. */
export const FLOOR_Y = ROWS - BALL_RADIUS;
/** The launchpad's row. A block that drops into it loses the game. */
export const LAST_ROW = ROWS - 1;

/** A triangle is named for the corner of the cell that holds its right angle. */
export const TRIANGLES = ['top-left', 'top-right', 'bottom-right', 'bottom-left'] as const;
export type Shape = 'square' | (typeof TRIANGLES)[number];

export const MULTIPLIERS = ['coin', 'damage', 'balls'] as const;
export type Multiplier = (typeof MULTIPLIERS)[number];
export type PowerUpKind = Multiplier | 'extra' | 'finki';

export interface Cell {
  column: number;
  row: number;
}

export interface Block extends Cell {
  hp: number;
  shape: Shape;
}

export interface PowerUp extends Cell {
  kind: PowerUpKind;
}

export interface Ball {
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** The share of the last tick flown since a bounce: how far back a view may draw the ball along its velocity. */
  straight: number;
}

/** The balls of one round. While aiming, it is the last round's. */
export interface Volley {
  vx: number;
  vy: number;
  size: number;
  launched: number;
  landed: number;
  /** Where the first ball fell; until one has, the launchpad's place. */
  landingX: number;
  ticks: number;
  /** How many balls the last tick moved. */
  moved: number;
}

/** The chance that a new cell holds a block, and a power-up. */
export interface Odds {
  block: number;
  powerUp: number;
}

/** All that differs between the revisions of the rules. */
export interface Revision {
  revision: number;
  odds: Record<Difficulty, Odds>;
  /** Where the odds of a difficulty change as the rounds pass: what they become. */
  lateOdds: Partial<Record<Difficulty, Odds>>;
}

export interface BbTanState extends BaseState {
  random: Random;
  odds: Odds;
  lateOdds?: Odds;
  round: number;
  aiming: boolean;
  launchpadX: number;
  /** The balls that the player owns, before this round's multiplier. */
  ballCount: number;
  /** This round's multipliers. */
  active: Record<Multiplier, number>;
  /** How many of each power-up were collected in this round, to act in the next. */
  waiting: Record<PowerUpKind, number>;
  volley: Volley;
  balls: Ball[];
  blocks: Block[];
  powerUps: PowerUp[];
}

export function cellIndex({ column, row }: Cell): number {
  return row * COLUMNS + column;
}

/** How many balls this round's shot sends. */
export function volleySize({ ballCount, active }: BbTanState): number {
  return ballCount * active.balls;
}

/** How many more shots the player has if the lowest block is not broken. */
export function shotsLeft({ blocks }: BbTanState): number {
  return LAST_ROW - blocks.reduce((lowest, { row }) => Math.max(lowest, row), -1);
}
