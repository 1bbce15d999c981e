import { wrap } from '../../../engine/geometry.js';
import type { Shell } from '../../../shell/shell.js';
import {
  CLOUD_BOUNDS,
  FLOE_BOUNDS,
  paintBackdrop,
  paintCloud,
  paintFloe,
  paintWalls,
  paintWave,
  WAVE_BOUNDS,
} from '../art/scenery.js';
import { FIELD, SEA_Y } from '../layout.js';

/** Clouds, floes and waves drift at these speeds, in units a ms, and so seem far, nearer and near. */
const DRIFT = { cloud: 0.004, floe: 0.009, wave: 0.025 };
/** They leave the picture this far beyond the field before they come round again. */
const MARGIN = 200;

/** All that is behind the pieces. With the sea at `SEA_Y` it is the walled field; higher up, the open water of the menu. */
export function drawScene({ stage, theme }: Shell, time: number, seaY = SEA_Y): void {
  stage.backdrop((pen) => {
    paintBackdrop(pen, theme, stage.box, seaY);
    if (seaY === SEA_Y) paintWalls(pen, theme, stage.box);
  }, `backdrop${seaY}`);
  const moved = theme.calm ? 0 : time;
  const drifted = (start: number, speed: number): number => wrap(start + moved * speed, FIELD.width + MARGIN) - MARGIN;
  const cloud = stage.sprite('cloud', CLOUD_BOUNDS, (pen) => paintCloud(pen, theme));
  const floe = stage.sprite('floe', FLOE_BOUNDS, (pen) => paintFloe(pen, theme));
  const wave = stage.sprite('wave', WAVE_BOUNDS, (pen) => paintWave(pen, theme));
  if (theme.name === 'day') {
    stage.blit(cloud, drifted(240, DRIFT.cloud), seaY * 0.36);
    stage.blit(cloud, drifted(610, DRIFT.cloud), seaY * 0.55);
  }
  stage.blit(floe, drifted(420, DRIFT.floe), seaY);
  stage.tile(wave, -moved * DRIFT.wave, seaY);
}
