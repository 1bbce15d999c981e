import { fade, oval, type Bounds, type Pen, type Scene, type Sprite } from '../../../kit.js';
import { drawBang, drawFly, drawSnail, PEST_BOUNDS } from '../art/pests.js';
import { poseOf, type Gait } from '../art/poses.js';
import { drawRadish, RADISH_BOUNDS } from '../art/radish.js';
import { ENEMIES, RUNNER, type EnemyKind } from '../rules/index.js';

// The sprites of the runner and the pests: ours, or the page's own pictures.

const PESTS = {
  snail: { draw: drawSnail, posesPerTick: 0.08 },
  fly: { draw: drawFly, posesPerTick: 0.25 },
};
const RIM_WIDTH = 1.4;
/** It is wider than the runner, so that a wide picture, such as a van, still reaches up to where the flies hit. */
const OWN_RUNNER_BOX: Bounds = [-52, -RUNNER.size, 104, RUNNER.size];

/**
 * A pale edge round the ink outline. The day's garden darkens through tones on which neither ink nor any of our
 * colours stands out, and then this does.
 */
function addRim({ context }: Pen, { stage, theme }: Scene): void {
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

function scaled({ stage }: Scene, key: string, bounds: Bounds, scale: number, paint: (pen: Pen) => void): Sprite {
  const [left, top, width, height] = bounds;
  const scaledBounds: Bounds = [left * scale, top * scale, width * scale, height * scale];
  return stage.sprite(`${key} ${scale}`, scaledBounds, (pen) => pen.at(0, 0, 0, scale, () => paint(pen)));
}

/** Its origin is on the ground, between the feet. */
export function runnerSprite(scene: Scene, gait: Gait, ticks: number, dazed = false, scale = 1): Sprite {
  const { size, duckHeight, posesPerTick, poses } = RUNNER;
  const step = gait === 'rising' || gait === 'falling' ? 0 : Math.floor(ticks * posesPerTick);
  const own = scene.pictures.cel('player', OWN_RUNNER_BOX, step, 'bottom');
  return scaled(
    scene,
    `${gait} ${own?.key ?? step % poses} ${dazed}`,
    own ? OWN_RUNNER_BOX : RADISH_BOUNDS,
    scale,
    (pen) => {
      if (own) {
        if (gait === 'ducking') pen.context.scale(1, duckHeight / size);
        own.paint(pen);
      } else {
        drawRadish(
          pen,
          scene.theme.colors,
          { ...poseOf(gait, step % poses), ...(dazed && { mood: 'dazed' }) },
          scene.look,
        );
        addRim(pen, scene);
      }
    },
  );
}

/** Its origin is the top left of the enemy's box. */
export function pestSprite(scene: Scene, kind: EnemyKind, ticks: number, scale = 1): Sprite {
  const { width, height } = ENEMIES[kind];
  const step = Math.floor(ticks * PESTS[kind].posesPerTick);
  const own = scene.pictures.cel(kind, [0, 0, width, height], step, kind === 'snail' ? 'bottom' : 'middle');
  return scaled(scene, own?.key ?? kind + (step % 2), PEST_BOUNDS, scale, (pen) => {
    if (own) return own.paint(pen);
    PESTS[kind].draw(pen, scene.theme.colors, step % 2);
    addRim(pen, scene);
  });
}

/** Its origin is its middle. */
export function shadowSprite(scene: Scene, scale = 1): Sprite {
  const paint = (pen: Pen): void => pen.fill(oval(0, 0, 25, 4), fade(scene.theme.colors.ink, 0.16));
  return scaled(scene, 'shadow', [-26, -5, 52, 10], scale, paint);
}

/** Its origin is its middle. */
export function bangSprite(scene: Scene, color: string, radius: number, points: number): Sprite {
  const reach = radius + 2;
  const bounds: Bounds = [-reach, -reach, 2 * reach, 2 * reach];
  return scene.stage.sprite(`bang${radius}`, bounds, (pen) => drawBang(pen, color, radius, points));
}
