import { fade, oval, type Bounds, type Sprite } from '../../../kit.js';
import { drawAlarm, drawStar } from '../art/chaser.js';
import { drawBolt, drawGoo } from '../art/props.js';
import { dazeTicks } from '../rules/chaser.js';
import { POWER_TICKS } from '../rules/index.js';
import { shieldLeft } from '../rules/shield.js';
import { patienceLeft } from '../rules/wits.js';
import { PLANET_RADIUS, shortWay, type Power } from '../rules/world.js';
import type { Camera } from './camera.js';
import type { Moment } from './moment.js';

/** Above the surface. The chaser's signs are under its feet, where they are always on screen. */
const HEIGHT = { power: 56, hit: 34, daze: -17, alarm: -22, shield: 19 };
const METER_RADIUS = 11.5;
const SHIELD_RADIUS = 27;
/** A power-up stands on its origin, so it sits this much lower to be in the middle of a meter. */
const POWER_DROP = 6.5;

const POWER_BOUNDS: Bounds = [-30, -41, 60, 47];
const OWN_POWER_SIZE = 40;
const STAR_BOUNDS: Bounds = [-16, -16, 32, 32];
const SHIELD_BOUNDS: Bounds = [-28, -28, 56, 56];
const ALARM_BOUNDS: Bounds = [-28, -28, 56, 56];

export function powerSprite(camera: Camera, kind: Power): Sprite {
  return (
    camera.ownFigure(kind, 0, OWN_POWER_SIZE) ?? camera.figure(kind, POWER_BOUNDS, kind === 'fast' ? drawBolt : drawGoo)
  );
}

function starSprite(camera: Camera): Sprite {
  return camera.figure('star', STAR_BOUNDS, drawStar);
}

/** A ring that empties as `share` falls to 0. */
function drawMeter(
  camera: Camera,
  angle: number,
  height: number,
  share: number,
  color: string,
  radius = METER_RADIUS,
): void {
  camera.turned(camera.angle - angle, ({ context }) => {
    const stroke = (style: string, width: number): void => {
      context.strokeStyle = style;
      context.lineWidth = width;
      context.stroke();
    };
    const top = -Math.PI / 2;
    context.beginPath();
    context.arc(0, -PLANET_RADIUS - height, radius, top, top + share * 2 * Math.PI);
    context.lineCap = 'round';
    stroke(camera.scene.theme.colors.ink, 5);
    stroke(color, 2.4);
  });
}

function drawPowerLeft(camera: Camera, { runner }: Moment, power: Power): void {
  const height = runner.height + HEIGHT.power;
  camera.stand(powerSprite(camera, power), runner.angle, height - POWER_DROP, { scaleX: 0.62 });
  drawMeter(camera, runner.angle, height, runner.powerTicks / POWER_TICKS, camera.scene.theme.colors[power]);
}

/** A bubble round the runner, whose rim empties as its time runs out. */
export function drawShield(camera: Camera, moment: Moment): void {
  const share = shieldLeft(moment);
  if (!share) return;
  const { angle } = moment.runner;
  const { light } = camera.scene.theme.colors;
  const height = moment.runner.height + HEIGHT.shield;
  const bubble = camera.sprite('shield', SHIELD_BOUNDS, (pen) =>
    pen.fill(oval(0, 0, SHIELD_RADIUS), fade(light, 0.45)),
  );
  camera.stand(bubble, angle, height);
  drawMeter(camera, angle, height, share, light, SHIELD_RADIUS);
}

function drawDazeLeft(camera: Camera, moment: Moment): void {
  const { angle, moodTicks } = moment.chaser;
  camera.stand(starSprite(camera), angle, HEIGHT.daze, { degrees: moment.wobbleTime / 3 });
  drawMeter(camera, angle, HEIGHT.daze, moodTicks / dazeTicks(moment), camera.scene.theme.colors.chaser);
}

function drawPatienceLeft(camera: Camera, moment: Moment): void {
  const share = patienceLeft(moment);
  if (share) drawMeter(camera, moment.chaser.angle, HEIGHT.daze, share, camera.scene.theme.colors.chaser);
}

/** Upright wherever the chaser is, so that it reads as an exclamation mark. */
function drawTell(camera: Camera, { chaser, wobbleTime }: Moment): void {
  const { x, y } = camera.locate(chaser.angle, PLANET_RADIUS + HEIGHT.alarm);
  const swell = 1.1 + 0.12 * Math.sin(wobbleTime / 60);
  camera.scene.stage.stamp(camera.figure('alarm', ALARM_BOUNDS, drawAlarm), x, y, { scaleX: swell });
}

/** A star half way between the runner and what it hit. */
function drawHit(camera: Camera, { runner, chaser, trees, caught }: Moment): void {
  const ways = (caught ? [chaser] : trees).map(({ angle }) => shortWay(angle - runner.angle));
  const [nearest] = ways.sort((a, b) => Math.abs(a) - Math.abs(b));
  const pose = { scaleX: 1.1, degrees: 15 };
  camera.stand(starSprite(camera), runner.angle + nearest / 2, runner.height + HEIGHT.hit, pose);
}

export function drawSigns(camera: Camera, moment: Moment): void {
  const { runner, chaser, outcome } = moment;
  if (outcome) return drawHit(camera, moment);
  if (runner.power) drawPowerLeft(camera, moment, runner.power);
  if (chaser.mood === 'tell') drawTell(camera, moment);
  if (chaser.mood === 'dazed') drawDazeLeft(camera, moment);
  else if (chaser.mood === 'chase') drawPatienceLeft(camera, moment);
}
