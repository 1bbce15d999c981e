import { clamp, lerp, wrap, type Box } from '../../../engine/geometry.js';
import { groundSprite, tilePicture, type Pen, type Scene, type Sprite } from '../../../kit.js';
import { FIELD, PILLAR_WIDTH } from '../rules/index.js';
import * as deep from '../art/deep.js';
import * as art from '../art/scenery.js';

/** How fast each layer moves, in px a second. */
const SPEED = { sky: 40, mountains: 56, islands: 110, waves: 300 };
const CLOUDS = [
  { x: 90, y: 130 },
  { x: 400, y: 62 },
  { x: 640, y: 265 },
  // Only a tall box reaches these.
  { x: 250, y: -24 },
  { x: 690, y: -50 },
  { x: 500, y: -110 },
  { x: 60, y: -150 },
  { x: 330, y: -215 },
];
/** Clouds come round again after at least this far, and turn round this far off each edge. */
const CLOUD_LOOP = { width: 860, margin: 130 };
/** Water that is any shallower has nothing to show. */
const DEEP = 60;
const OWN_SEA_HEIGHT = 120;
const PILLAR_LENGTH = 400;
const PILLAR_LAP = 0.75;

export function drawBackground({ stage, theme, pictures }: Scene, seconds: number): void {
  const { box } = stage;
  const { colors } = theme;
  const picture = pictures.get('background');
  if (picture) return tilePicture(stage, picture, FIELD.width, seconds * SPEED.sky);
  stage.backdrop((pen) => art.drawSky(pen, colors, box, theme.name === 'night'), 'sky', { solid: true });
  const cloud = stage.sprite('cloud', [-80, -46, 152, 68], (pen) => art.drawCloud(pen, colors));
  const start = box.left - CLOUD_LOOP.margin;
  const loop = Math.max(CLOUD_LOOP.width, box.right + CLOUD_LOOP.margin - start);
  for (const { x, y } of CLOUDS) {
    if (y > box.top - 20)
      stage.blit(cloud, start + wrap((x * loop) / CLOUD_LOOP.width - seconds * SPEED.sky - start, loop), y);
  }
  const mountains = stage.sprite('mountains', [0, -126, art.TILE_WIDTH, 126], (pen) => art.drawMountains(pen, colors));
  stage.tile(mountains, seconds * SPEED.mountains, art.HORIZON_Y + 1);
  const islands = stage.sprite('islands', [0, -80, art.TILE_WIDTH, 100], (pen) => art.drawIslands(pen, colors));
  stage.tile(islands, seconds * SPEED.islands, art.HORIZON_Y + 8);
}

export function drawSea({ stage, theme, pictures }: Scene, seconds: number): void {
  const depth = stage.box.bottom - art.WAVE_Y + 2;
  const picture = pictures.get('ground');
  if (picture)
    return stage.tile(groundSprite(stage, picture, OWN_SEA_HEIGHT, depth), seconds * SPEED.waves, art.WAVE_Y);
  const waves = stage.sprite('waves', [0, -4, art.TILE_WIDTH, depth + 4], (pen) => {
    art.drawWaves(pen, theme.colors, depth);
    if (depth > DEEP) deep.drawDeep(pen, theme.colors, depth);
  });
  stage.tile(waves, seconds * SPEED.waves, art.WAVE_Y);
}

/** The picture keeps its shape. Where it is shorter than the pillar, it goes on in mirror images, which have no seam. */
function paintOwnPillar({ context }: Pen, picture: HTMLImageElement, length: number, flipped: boolean): void {
  const height = Math.max(1, (PILLAR_WIDTH * picture.naturalHeight) / picture.naturalWidth || PILLAR_LENGTH);
  for (let y = 0; y < length; y += height, flipped = !flipped) {
    context.save();
    context.transform(1, 0, 0, flipped ? -1 : 1, 0, flipped ? y + height : y);
    // Each reaches a little under the next, or the sky would show where they meet between two pixels.
    context.drawImage(picture, 0, -PILLAR_LAP, PILLAR_WIDTH, height + 2 * PILLAR_LAP);
    context.restore();
  }
}

/** The sprite's origin is the left end of the edge that faces the gap. */
function pillarSprite({ stage, theme, pictures }: Scene, upper: boolean): Sprite {
  const length = PILLAR_LENGTH - (upper ? stage.box.top : 0);
  const own = upper ? pictures.get('pillarTop') : undefined;
  const picture = own ?? pictures.get('pillar');
  return stage.sprite(`pillar${upper}`, [-1, upper ? -length : -1, PILLAR_WIDTH + 2, length + 1], (pen) => {
    if (upper) pen.context.scale(1, -1);
    if (picture) paintOwnPillar(pen, picture, length, !!own);
    else art.drawPillar(pen, theme.colors, length);
  });
}

/** Pillars exist only near the field. Where a wide box shows more, they close in before its edge and part behind it. */
function partedShare({ left, right }: Box, x: number): number {
  const ahead = right > FIELD.width + PILLAR_WIDTH ? x - FIELD.width : 0;
  const behind = left < -PILLAR_WIDTH ? -PILLAR_WIDTH - x : 0;
  return clamp(Math.max(ahead, behind) / PILLAR_WIDTH, 0, 1) ** 2;
}

export function drawPillarPair(scene: Scene, x: number, gapTop: number, gap: number): void {
  const { stage } = scene;
  if (x > stage.box.right || x + PILLAR_WIDTH < stage.box.left) return;
  const lower = pillarSprite(scene, false);
  const parted = partedShare(stage.box, x);
  const floor = art.WAVE_Y + 14;
  stage.blit(pillarSprite(scene, true), x, lerp(gapTop, stage.box.top, parted));
  stage.blitAbove(lower, x, lerp(gapTop + gap, floor, parted), floor);
}
