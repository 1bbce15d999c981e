import { lerp } from '../../../engine/geometry.js';
import { fade, type Scene, type Sprite } from '../../../kit.js';
import { BALL_BOUNDS, paintBall, POWER_UPS } from '../art/pieces.js';
import { toStage } from '../art/layout.js';
import { BALL_RADIUS, COLUMNS, FLOOR_Y, ROWS, type Ball, type BbTanState } from '../rules/state.js';
import { enlarged } from './enlarged.js';

/** Up to this many balls have tails. More make streaks enough by themselves. */
const MAX_TAILS = 150;
/** From this many balls, of those that all but cover one another only the first is drawn. */
const CROWD = 600;
const SPOTS_PER_CELL = 1 / BALL_RADIUS;
const takenSpots = new Uint32Array(COLUMNS * ROWS * SPOTS_PER_CELL * SPOTS_PER_CELL);

/** Balls wear the colour of the multiplier that they carry. */
export function colorOfBalls({ theme: { colors } }: Scene, { active }: BbTanState): string {
  if (active.damage > 1) return colors[POWER_UPS.damage.color];
  if (active.coin > 1) return colors[POWER_UPS.coin.color];
  return colors.ball;
}

export function ballSprite({ stage, pictures }: Scene, color: string, size = 1): Sprite {
  const own = pictures.cel('player', BALL_BOUNDS);
  return enlarged(stage, color, BALL_BOUNDS, size, own?.paint ?? ((pen) => paintBall(pen, color)));
}

/** A ball that has just bounced has no tail, which would reach into what it hit. */
function drawTails(scene: Scene, state: BbTanState, lag: number): void {
  const { context } = scene.stage.pen;
  context.beginPath();
  for (const { x, y, vx, vy, straight } of state.balls) {
    if (straight < 1) continue;
    const [headX, headY] = [toStage(x - vx * lag), toStage(y - vy * lag)];
    context.moveTo(headX - vy * 22, headY + vx * 22);
    context.lineTo(headX - vx * 110, headY - vy * 110);
    context.lineTo(headX + vy * 22, headY - vx * 22);
  }
  context.fillStyle = fade(colorOfBalls(scene, state), 0.35);
  context.fill();
}

function claimSpot({ x, y }: Ball): boolean {
  return !takenSpots[((y * SPOTS_PER_CELL) | 0) * COLUMNS * SPOTS_PER_CELL + ((x * SPOTS_PER_CELL) | 0)]++;
}

export function drawBalls(scene: Scene, state: BbTanState, lag: number): void {
  const { balls } = state;
  const crowded = balls.length >= CROWD;
  if (crowded) takenSpots.fill(0);
  if (balls.length && balls.length <= MAX_TAILS && !scene.theme.calm) drawTails(scene, state, lag);
  const sprite = ballSprite(scene, colorOfBalls(scene, state));
  for (const ball of balls) {
    if (crowded && !claimSpot(ball)) continue;
    const back = Math.min(lag, ball.straight);
    scene.stage.blit(sprite, toStage(ball.x - ball.vx * back), toStage(ball.y - ball.vy * back));
  }
}

/** Recalled balls on their way home, with `share` of it still to go. */
export function drawRecalled(scene: Scene, state: BbTanState, balls: Ball[], share: number): void {
  const homing = balls.map((ball) => ({
    ...ball,
    x: lerp(state.launchpadX, ball.x, share),
    y: lerp(FLOOR_Y, ball.y, share),
    straight: 0,
  }));
  drawBalls(scene, { ...state, balls: homing }, 0);
}
