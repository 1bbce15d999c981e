import { wrap } from '../../../engine/geometry.js';
import { groundSprite, type Pen, type Scene, type Sprite } from '../../../kit.js';
import {
  BERG_BOUNDS,
  CLOUD_BOUNDS,
  paintSea,
  paintSky,
  paintCloud,
  paintIceberg,
  paintWalls,
  paintWave,
  WAVE_BOUNDS,
} from '../art/scenery.js';
import { FIELD, SEA_Y, WALL } from '../art/layout.js';

/** These drift at their own speeds, in units a ms, and so seem far, nearer and near. */
const CLOUD_SPEED = 0.004;
const BERG_SPEED = 0.009;
const WAVE_SPEED = 0.025;
/** What drifts comes round again once it is this far out of the picture. */
const MARGIN = 150;

/** A page's sea begins at the crests of our waves. */
const OWN_SEA = { rise: 12, height: 134 };

function drawDrifters({ stage, theme }: Scene, moved: number, seaY: number): void {
  const { box } = stage;
  const walled = seaY === SEA_Y;
  const [left, right] = walled ? [0, FIELD.width] : [box.left, box.right];
  const drift = (sprite: Sprite, x: number, y: number): void =>
    stage.blit(sprite, left - MARGIN + wrap(x, right - left + 2 * MARGIN), y);
  const cloud = stage.sprite('cloud', CLOUD_BOUNDS, (pen) => paintCloud(pen, theme));
  const berg = stage.sprite('berg', BERG_BOUNDS, (pen) => paintIceberg(pen, theme, 0));
  if (walled) stage.pen.clip(WALL + 1, 0, FIELD.width - 2 * (WALL + 1), FIELD.height);
  if (theme.name === 'day') for (const x of [200, 560]) drift(cloud, x + moved * CLOUD_SPEED, seaY * 0.3 + x / 3);
  drift(berg, 640 + moved * BERG_SPEED, seaY);
  if (walled) stage.pen.context.restore();
}

/** All that is behind the pieces. With the sea at `SEA_Y` it is the walled field; higher up, the menu's open water. */
export function drawScenery(scene: Scene, time: number, seaY = SEA_Y): void {
  const { stage, theme, pictures } = scene;
  const { box } = stage;
  const [background, ground] = [pictures.get('background'), pictures.get('ground')];
  const moved = theme.calm ? 0 : time;
  const paint = (pen: Pen): void => {
    if (background) pen.cover(background, box.left, box.top, box.right - box.left, box.bottom - box.top);
    else paintSky(pen, theme, box, seaY);
    if (!ground) paintSea(pen, theme, box, seaY);
    if (seaY === SEA_Y) paintWalls(pen, theme, box, !!background);
  };
  stage.backdrop(paint, `backdrop${seaY}`, { solid: !background && !ground });
  if (!background) drawDrifters(scene, moved, seaY);
  const top = seaY - OWN_SEA.rise;
  if (ground) stage.tile(groundSprite(stage, ground, OWN_SEA.height, box.bottom + 1 - top), 0, top);
  else
    stage.tile(
      stage.sprite('wave', WAVE_BOUNDS, (pen) => paintWave(pen, theme)),
      -moved * WAVE_SPEED,
      seaY,
    );
}
