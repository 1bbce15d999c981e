import type { GameEvent } from '../../../engine/rules.js';
import {
  BALL_RADIUS,
  cellIndex,
  COLUMNS,
  FLOOR_Y,
  ROWS,
  type Ball,
  type BbTanState,
  type Block,
  type Cell,
  type PowerUp,
} from './state.js';
import { createLeg, fillGrid, follow, sweep, type Grid } from './sweep.js';

export const POWER_UP_RADIUS = 0.33;
const REACH = POWER_UP_RADIUS + BALL_RADIUS;
const TICKS_BETWEEN_BALLS = 3;
/** A large volley is packed closer, so that all of it has left within this many ticks. */
const MAX_LAUNCH_TICKS = 180;
/** A ball that bounces this often within a tick waits for the next. Play needs a handful at most. */
const MAX_LEGS = 64;

// Scratch space. Each tick fills it afresh from the state, so runs can share it and a save need not hold it.
const blockGrid: Grid<Block> = [];
const powerUpGrid: Grid<PowerUp> = [];
const hitsByCell = new Uint32Array(COLUMNS * ROWS);
const leg = createLeg();

function eventAt(type: string, { column, row }: Cell, value?: number): GameEvent {
  return { type, x: column + 0.5, y: row + 0.5, value };
}

/** Balls leave evenly spaced, so one may have only part of its first tick to fly. */
function releaseBalls({ volley, balls, launchpadX }: BbTanState, events: GameEvent[]): void {
  const { vx, vy, size, launched, ticks } = volley;
  const spacing = Math.min(TICKS_BETWEEN_BALLS, MAX_LAUNCH_TICKS / size);
  while (volley.launched < size && volley.launched * spacing < ticks) {
    balls.push({ x: launchpadX, y: FLOOR_Y, vx, vy, straight: ticks - volley.launched++ * spacing });
  }
  if (volley.launched > launched) events.push({ type: 'release', value: volley.launched - launched });
}

function passesThrough({ x, y, vx, vy }: Ball, { column, row }: PowerUp): boolean {
  const dx = column + 0.5 - x;
  const dy = row + 0.5 - y;
  const nearest = Math.max(0, Math.min(leg.time, (dx * vx + dy * vy) / (vx * vx + vy * vy)));
  const missX = dx - vx * nearest;
  const missY = dy - vy * nearest;
  return missX * missX + missY * missY < REACH * REACH;
}

function collectPowerUps(state: BbTanState, ball: Ball, events: GameEvent[]): void {
  for (let row = leg.top; row <= leg.bottom; row++) {
    for (let column = leg.left; column <= leg.right; column++) {
      const powerUp = powerUpGrid[row * COLUMNS + column];
      if (powerUp === null || !passesThrough(ball, powerUp)) continue;
      powerUpGrid[cellIndex(powerUp)] = null;
      state.powerUps.splice(state.powerUps.indexOf(powerUp), 1);
      events.push(eventAt(powerUp.kind, powerUp, ++state.waiting[powerUp.kind]));
    }
  }
}

function hitBlock(state: BbTanState, block: Block): void {
  const { damage, coin } = state.active;
  block.hp -= damage;
  state.score += damage * coin;
  hitsByCell[cellIndex(block)]++;
  if (block.hp <= 0) blockGrid[cellIndex(block)] = null;
}

/** Flies a ball for the time in its `straight`, and tells whether it is still up. */
function flyBall(state: BbTanState, ball: Ball, events: GameEvent[]): boolean {
  leg.block = null;
  for (let legs = 0; legs < MAX_LEGS; legs++) {
    leg.time = ball.straight;
    sweep(ball, blockGrid, leg);
    collectPowerUps(state, ball, events);
    follow(ball, leg);
    if (leg.end === 'nothing') break;
    if (leg.end === 'floor') return false;
    if (leg.block) hitBlock(state, leg.block);
    ball.straight -= leg.time;
  }
  return true;
}

/** One event for each block that was hit, however many balls hit it. */
function clearBrokenBlocks({ blocks }: BbTanState, events: GameEvent[]): void {
  let kept = 0;
  for (const block of blocks) {
    const hits = hitsByCell[cellIndex(block)];
    if (hits) events.push(eventAt(block.hp > 0 ? 'hit' : 'break', block, hits));
    if (block.hp > 0) blocks[kept++] = block;
  }
  if (kept === blocks.length) return;
  blocks.length = kept;
  if (!kept) events.push({ type: 'clear' });
}

/** One tick of the volley. */
export function fly(state: BbTanState, events: GameEvent[]): void {
  const { balls, volley } = state;
  fillGrid(blockGrid, state.blocks);
  fillGrid(powerUpGrid, state.powerUps);
  hitsByCell.fill(0);
  const alreadyUp = balls.length;
  volley.ticks++;
  releaseBalls(state, events);
  volley.moved = balls.length;
  let kept = 0;
  let fallen: Ball | undefined;
  for (let i = 0; i < balls.length; i++) {
    const ball = balls[i];
    if (i < alreadyUp) ball.straight = 1;
    if (flyBall(state, ball, events)) balls[kept++] = ball;
    else fallen ??= ball;
  }
  if (fallen) {
    if (!volley.landed) volley.landingX = fallen.x;
    volley.landed += balls.length - kept;
    events.push({ type: 'land', x: fallen.x, y: FLOOR_Y, value: balls.length - kept });
    balls.length = kept;
  }
  clearBrokenBlocks(state, events);
}
