import { fade } from '../../shell/draw/color.js';
import { oval, type Pen } from '../../shell/draw/pen.js';
import type { Bounds, Sprite } from '../../shell/draw/stage.js';
import type { Shell } from '../../shell/shell.js';
import { drawBang, drawFly, drawSnail, PEST_BOUNDS } from './pest-art.js';
import { poseOf, type Gait } from './poses.js';
import { drawRadish, RADISH_BOUNDS } from './radish-art.js';
import { ENEMIES, RUNNER, type EnemyKind } from './rules.js';

// The sprites of the runner and the pests: ours, or the page's own pictures.

const PESTS = {
  snail: { draw: drawSnail, posesPerTick: 0.08 },
  fly: { draw: drawFly, posesPerTick: 0.25 },
};
const RIM_WIDTH = 1.4;
/** A picture is a strip if it is within this much of a whole number of frames wide. */
const STRIP_TOLERANCE = 0.12;

/** How many frames of the shape of a figure's box lie side by side in a picture. Any other shape is one picture. */
export function countFrames(picture: { width: number; height: number }, boxAspect: number): number {
  const frames = picture.width / picture.height / boxAspect;
  return (Math.abs(frames - Math.round(frames)) <= STRIP_TOLERANCE && Math.round(frames)) || 1;
}

function drawFrame(pen: Pen, picture: HTMLImageElement, frame: number, frames: number, box: Bounds): void {
  const [left, top, width, height] = box;
  if (frames === 1) return pen.picture(picture, ...box);
  pen.context.rect(...box);
  pen.context.clip();
  pen.context.drawImage(picture, left - frame * width, top, frames * width, height);
}

/**
 * A pale edge round the ink outline. The day's garden darkens through tones on which neither ink nor any of our
 * colours stands out, and then this does.
 */
function addRim({ context }: Pen, { stage, theme }: Shell): void {
  if (theme.name !== 'day') return;
  const width = RIM_WIDTH * stage.scale;
  context.resetTransform();
  context.globalCompositeOperation = 'destination-over';
  context.shadowColor = theme.colors.light;
  // prettier-ignore
  for (const [x, y] of [[width, 0], [-width, 0], [0, width], [0, -width]]) {
    context.shadowOffsetX = x;
    context.shadowOffsetY = y;
    context.drawImage(context.canvas, 0, 0);
  }
}

function scaled({ stage }: Shell, key: string, bounds: Bounds, scale: number, paint: (pen: Pen) => void): Sprite {
  const [left, top, width, height] = bounds;
  const scaledBounds: Bounds = [left * scale, top * scale, width * scale, height * scale];
  return stage.sprite(`${key} ${scale}`, scaledBounds, (pen) => pen.at(0, 0, 0, scale, () => paint(pen)));
}

/** Its origin is on the ground, between the feet. */
export function runnerSprite(shell: Shell, gait: Gait, ticks: number, dazed = false, scale = 1): Sprite {
  const picture = shell.pictures.get('player');
  const frames = picture ? countFrames(picture, 1) : RUNNER.poses;
  const step = gait === 'rising' || gait === 'falling' ? 0 : Math.floor(ticks * RUNNER.posesPerTick) % frames;
  return scaled(shell, `${gait}${step}${dazed}`, RADISH_BOUNDS, scale, (pen) => {
    const { size, duckHeight } = RUNNER;
    if (picture) {
      if (gait === 'ducking') pen.context.scale(1, duckHeight / size);
      drawFrame(pen, picture, step, frames, [-size / 2, -size, size, size]);
    } else {
      drawRadish(pen, shell.theme.colors, { ...poseOf(gait, step), ...(dazed && { mood: 'dazed' }) });
      addRim(pen, shell);
    }
  });
}

/** Its origin is the top left of the enemy's box. */
export function pestSprite(shell: Shell, kind: EnemyKind, ticks: number, scale = 1): Sprite {
  const picture = shell.pictures.get(kind);
  const { width, height } = ENEMIES[kind];
  const frames = picture ? countFrames(picture, width / height) : 2;
  const pose = Math.floor(ticks * PESTS[kind].posesPerTick) % frames;
  return scaled(shell, kind + pose, PEST_BOUNDS, scale, (pen) => {
    if (picture) return drawFrame(pen, picture, pose, frames, [0, 0, width, height]);
    PESTS[kind].draw(pen, shell.theme.colors, pose);
    addRim(pen, shell);
  });
}

/** Its origin is its middle. */
export function shadowSprite(shell: Shell, scale = 1): Sprite {
  const paint = (pen: Pen): void => pen.fill(oval(0, 0, 25, 4), fade(shell.theme.colors.ink, 0.16));
  return scaled(shell, 'shadow', [-26, -5, 52, 10], scale, paint);
}

/** Its origin is its middle. */
export function bangSprite(shell: Shell, color: string, radius: number, points: number): Sprite {
  const reach = radius + 2;
  const bounds: Bounds = [-reach, -reach, 2 * reach, 2 * reach];
  return shell.stage.sprite(`bang${radius}`, bounds, (pen) => drawBang(pen, color, radius, points));
}
