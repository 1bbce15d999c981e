import { wrap } from '../../../engine/geometry.js';
import type { Sprite } from '../../../shell/draw/stage.js';
import type { Shell } from '../../../shell/shell.js';
import {
  BERG_BOUNDS,
  CLOUD_BOUNDS,
  paintBackdrop,
  paintCloud,
  paintIceberg,
  paintWalls,
  paintWave,
  WAVE_BOUNDS,
} from '../art/scenery.js';
import { FIELD, SEA_Y, WALL } from '../layout.js';

/** These drift at their own speeds, in units a ms, and so seem far, nearer and near. */
const CLOUD_SPEED = 0.004;
const BERG_SPEED = 0.009;
const WAVE_SPEED = 0.025;
/** What drifts comes round again once it is this far out of the picture. */
const MARGIN = 150;

/** All that is behind the pieces. With the sea at `SEA_Y` it is the walled field; higher up, the menu's open water. */
export function drawScene({ stage, theme }: Shell, time: number, seaY = SEA_Y): void {
  const { box } = stage;
  const walled = seaY === SEA_Y;
  const moved = theme.calm ? 0 : time;
  const drift = (sprite: Sprite, x: number, y: number): void =>
    stage.blit(sprite, box.left - MARGIN + wrap(x, box.right - box.left + 2 * MARGIN), y);
  stage.backdrop((pen) => {
    paintBackdrop(pen, theme, box, seaY);
    if (walled) paintWalls(pen, theme, box);
  }, `backdrop${seaY}`);
  const cloud = stage.sprite('cloud', CLOUD_BOUNDS, (pen) => paintCloud(pen, theme));
  const berg = stage.sprite('berg', BERG_BOUNDS, (pen) => paintIceberg(pen, theme, 0));
  const wave = stage.sprite('wave', WAVE_BOUNDS, (pen) => paintWave(pen, theme));
  if (walled) stage.pen.clip(WALL + 1, 0, FIELD.width - 2 * (WALL + 1), FIELD.height);
  if (theme.name === 'day') for (const x of [200, 560]) drift(cloud, x + moved * CLOUD_SPEED, seaY * 0.3 + x / 3);
  drift(berg, 640 + moved * BERG_SPEED, seaY);
  if (walled) stage.pen.context.restore();
  stage.tile(wave, -moved * WAVE_SPEED, seaY);
}
