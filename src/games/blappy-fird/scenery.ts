import { wrap } from '../../engine/geometry.js';
import type { Sprite } from '../../shell/draw/stage.js';
import type { Shell } from '../../shell/shell.js';
import { PILLAR_WIDTH } from './rules.js';
import * as art from './scenery-art.js';

/** How fast each layer moves, in px a second. */
const SPEED = { sky: 40, mountains: 56, islands: 110, waves: 300 };
const CLOUDS = [
  { x: 90, y: 130 },
  { x: 400, y: 62 },
  { x: 640, y: 265 },
];
const CLOUD_LOOP = 860;

export function drawBackground({ stage, theme, pictures }: Shell, seconds: number): void {
  const { box } = stage;
  const { colors } = theme;
  const picture = pictures.get('background');
  if (picture) return stage.tilePicture(picture, seconds * SPEED.sky);
  stage.backdrop((pen) => art.drawSky(pen, colors, box, theme.name === 'night'));
  const cloud = stage.sprite('cloud', [-80, -46, 152, 68], (pen) => art.drawCloud(pen, colors));
  for (const { x, y } of CLOUDS) stage.blit(cloud, wrap(x - seconds * SPEED.sky + 130, CLOUD_LOOP) - 130, y);
  const mountains = stage.sprite('mountains', [0, -126, art.TILE_WIDTH, 126], (pen) => art.drawMountains(pen, colors));
  stage.tile(mountains, seconds * SPEED.mountains, art.HORIZON_Y + 1);
  const islands = stage.sprite('islands', [0, -80, art.TILE_WIDTH, 100], (pen) => art.drawIslands(pen, colors));
  stage.tile(islands, seconds * SPEED.islands, art.HORIZON_Y + 8);
}

export function drawSea({ stage, theme }: Shell, seconds: number): void {
  const depth = stage.box.bottom - art.WAVE_Y + 2;
  const waves = stage.sprite('waves', [0, -4, art.TILE_WIDTH, depth + 4], (pen) =>
    art.drawWaves(pen, theme.colors, depth),
  );
  stage.tile(waves, seconds * SPEED.waves, art.WAVE_Y);
}

/** The sprite's origin is the left end of the edge that faces the gap. */
function pillarSprite({ stage, theme, pictures }: Shell, upper: boolean): Sprite {
  const length = 400 - (upper ? stage.box.top : 0);
  const own = upper ? pictures.get('pillarTop') : undefined;
  const picture = own ?? pictures.get('pillar');
  return stage.sprite(`pillar${upper}`, [-1, upper ? -length : -1, PILLAR_WIDTH + 2, length + 1], (pen) => {
    if (own) return pen.context.drawImage(own, 0, -length, PILLAR_WIDTH, length);
    if (upper) pen.context.scale(1, -1);
    if (picture) pen.context.drawImage(picture, 0, 0, PILLAR_WIDTH, length);
    else art.drawPillar(pen, theme.colors, length);
  });
}

export function drawPillarPair(shell: Shell, x: number, gapTop: number, gap: number): void {
  const { stage } = shell;
  if (x > stage.box.right || x + PILLAR_WIDTH < stage.box.left) return;
  const lower = pillarSprite(shell, false);
  stage.blit(pillarSprite(shell, true), x, gapTop);
  stage.blitAbove(lower, x, gapTop + gap, art.WAVE_Y + 14);
}
