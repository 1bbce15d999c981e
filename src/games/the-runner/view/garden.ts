import { wrap } from '../../../engine/geometry.js';
import { fade, groundSprite, mix, tilePicture, type Bounds, type Colors, type Pen, type Scene } from '../../../kit.js';
import * as art from '../art/garden.js';
import * as tall from '../art/tall.js';
import { FIELD, RAMP } from '../rules/index.js';

/** Night takes this many points to fall. */
const DUSK_POINTS = 40;
/** Each layer darkens this many points after the last, so that no one frame has to paint all of the night. */
const STAGGER_POINTS = 0.5;
/** Clouds and flowers come round again after this far, and turn round this far off the left edge. */
const LOOP = { width: 1200, margin: 180 };
/** A box whose top is above this is tall. */
const TALL_Y = -60;
const PICTURE_PARALLAX = 0.2;
const OWN_GROUND_HEIGHT = 120;

interface Layer {
  key: string;
  paint: (pen: Pen, colors: Colors, night: boolean, area: Bounds) => void;
  area: Bounds;
  /** How fast it moves, as a share of the ground's speed. */
  parallax: number;
  /** Where its copies stand, as x and y. A layer with none repeats from edge to edge. */
  spots?: number[][];
  /** It is there only in a box that reaches well above the field. */
  tall?: boolean;
  /** It hangs from the top of the box. */
  hangs?: boolean;
  /** It fills its area. */
  solid?: boolean;
}

const band = (top: number, bottom: number): Bounds => [0, top, art.TILE_WIDTH, bottom - top];

/** What lies between the sky and the ground, from far to near. */
// prettier-ignore
const LAYERS: Layer[] = [
  { key: 'cloud', paint: art.drawCloud, area: [0, -2, 114, 54], parallax: 0.03, spots: [[120, 84], [470, 36], [880, 120], [330, -70], [760, -110], [60, -190], [560, -250]] },
  { key: 'hills', paint: art.drawHills, area: band(192, art.HEDGE_Y), parallax: 0.08 },
  { key: 'beans', paint: tall.drawBeanPoles, area: [-80, -400, 160, 400], parallax: 0.15, spots: [[130, 326], [560, 380], [900, 340]], tall: true },
  { key: 'bough', paint: tall.drawBough, area: band(0, 150), parallax: 0.3, tall: true, hangs: true },
  { key: 'sunflower', paint: art.drawSunflower, area: [-50, -222, 110, 222], parallax: 0.22, spots: [[300, 366], [400, 400], [980, 326]] },
  { key: 'dandelion', paint: art.drawDandelion, area: [-38, -162, 84, 162], parallax: 0.22, spots: [[760, 326]] },
  { key: 'hedge', paint: art.drawHedge, area: band(274, art.PATH_Y), parallax: 0.45 },
];

function drawLayer({ stage, theme }: Scene, layer: Layer, distance: number, night: boolean): void {
  const { key, paint, area, parallax, spots, solid } = layer;
  const { left, top, right } = stage.box;
  if (layer.tall && top > TALL_Y) return;
  const paintLayer = (pen: Pen): void =>
    paint(pen, night && theme.name === 'day' ? theme.colorsOf('night') : theme.colors, night, area);
  const sprite = stage.sprite(night ? `${key}Night` : key, area, paintLayer, { solid });
  if (!spots) return stage.tile(sprite, distance * parallax, layer.hangs ? top : 0);
  const start = Math.min(0, left) - LOOP.margin;
  const loop = Math.max(LOOP.width, right + LOOP.margin - start);
  for (const [spotX, y] of spots) {
    const x = parallax ? start + wrap((spotX * loop) / LOOP.width - distance * parallax - start, loop) : spotX;
    if (x + area[0] < right && y + area[1] + area[3] > top) stage.blitAbove(sprite, x, y, art.HEDGE_Y);
  }
}

/** A layer's day, its night, or the one fading in over the other. `dusk` runs from 0 to 1. */
function blendLayer(scene: Scene, layer: Layer, distance: number, dusk: number): void {
  // The plain themes keep their colours, so there the stars simply come out.
  const fading = dusk > 0 && dusk < 1 && scene.theme.name === 'day';
  drawLayer(scene, layer, distance, dusk > 0 && !fading);
  if (!fading) return;
  const { context } = scene.stage.pen;
  context.globalAlpha = dusk;
  drawLayer(scene, layer, distance, true);
  context.globalAlpha = 1;
}

function drawSky(scene: Scene, dusk: number): void {
  const { stage, theme } = scene;
  const { left, top, right } = stage.box;
  const area: Bounds = [left, top, right - left, art.HEDGE_Y - top];
  blendLayer(scene, { key: 'sky', paint: art.drawSky, area, parallax: 0, spots: [[0, 0]], solid: true }, 0, dusk);
  if (theme.name !== 'day' || dusk <= 0 || dusk >= 1) return;
  // Halfway from the day's sky to the night's is grey. A glow makes an evening of it.
  const { player, fly, flower } = theme.colors;
  const glow = stage.sprite('sunset', area, (pen) =>
    art.drawWash(pen, area, fade(mix(player, fly, 0.4), 0.33), mix(flower, player, 0.35)),
  );
  stage.stamp(glow, 0, 0, { opacity: Math.sin(Math.PI * dusk) });
}

/** `distance` is how far the ground has moved, and `points` the score, with its fraction. */
export function drawGarden(scene: Scene, distance: number, points: number): void {
  const picture = scene.pictures.get('background');
  let dusk = scene.theme.name === 'night' ? Infinity : (points - RAMP.from) / DUSK_POINTS;
  if (picture) {
    tilePicture(scene.stage, picture, FIELD.width, distance * PICTURE_PARALLAX);
  } else {
    drawSky(scene, dusk);
    for (const layer of LAYERS) blendLayer(scene, layer, distance, (dusk -= STAGGER_POINTS / DUSK_POINTS));
  }
  const ground = scene.pictures.get('ground');
  if (ground) {
    const { stage } = scene;
    return stage.tile(
      groundSprite(stage, ground, OWN_GROUND_HEIGHT, stage.box.bottom + 1 - art.PATH_Y),
      distance,
      art.PATH_Y,
    );
  }
  const area = band(art.PATH_Y - 18, scene.stage.box.bottom + 1);
  blendLayer(scene, { key: 'ground', paint: art.drawGround, area, parallax: 1 }, distance, dusk);
}
