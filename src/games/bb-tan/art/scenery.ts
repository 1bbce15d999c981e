import type { Box } from '../../../engine/geometry.js';
import { fade, mix, oval, slab, type Pen, type Theme } from '../../../kit.js';
import { FIELD, SEA_Y, WALL } from './layout.js';

export const CLOUD_BOUNDS = [0, -50, 150, 50] as const;
export const BERG_BOUNDS = [-80, -100, 160, 100] as const;
export const WAVE_BOUNDS = [0, -12, 124, 16] as const;

const STARS = 46;
const AURORA_BANDS = 30;
/** The walls are of ice bricks, and reach this far out from the field. */
const BRICK = { width: 76, height: 38 };
/** The far range of icebergs, which repeats after RANGE_WIDTH: place, size. */
const RANGE = [
  [400, 2.5],
  [20, 2.1],
  [590, 1.7],
  [200, 1.4],
];

const RANGE_WIDTH = 760;

function paintGradient({ context }: Pen, box: Box, top: number, bottom: number, from: string, to: string): void {
  const gradient = context.createLinearGradient(0, top, 0, bottom);
  gradient.addColorStop(0.2, from);
  gradient.addColorStop(1, to);
  context.fillStyle = gradient;
  context.fillRect(box.left, top, box.right - box.left, bottom - top);
}

function paintNightSky(pen: Pen, { colors }: Theme, { left, right }: Box, seaY: number): void {
  for (let star = 1; star <= (STARS * (right - left)) / FIELD.width; star++) {
    pen.fill(
      oval(left + ((star * 233) % (right - left)), (star * star * 71) % seaY, 1 + (star % 3) / 2),
      fade(colors.light, 0.4),
    );
  }
  for (let band = 0; band < AURORA_BANDS; band++) {
    const height = band / AURORA_BANDS;
    const color = fade(mix(colors.block1, colors.block5, height), 0.04 * (1 - height));
    pen.line(`M-1520 ${seaY - 20 - band * 6}q140-110 280-30${'t280-50'.repeat(12)}`, color, 30);
  }
}

function paintSun(pen: Pen, { colors }: Theme, seaY: number): void {
  for (const radius of [130, 92, 58, 58, 58]) pen.fill(oval(240, seaY - 215, radius), fade(colors.ice, 0.3));
}

/** `haze` is how far it has faded into the sky. */
export function paintIceberg(pen: Pen, { colors }: Theme, haze: number): void {
  const color = mix(colors.ice, colors.sky, haze);
  pen.fill('M-78 0-52-48l16-6 26-42q6-8 13 0l24 40 15 5L76 0z', color);
  pen.fill('M-2-100q3 1 5 4l24 40 15 5L76 0H14l10-30-22-24 5-20zM-52-48-40 0h-14l-8-30z', mix(color, colors.sea, 0.24));
}

function paintRipples(pen: Pen, { colors }: Theme, seaY: number): void {
  pen.line(`M70 ${seaY + 44}h50m14 0h12m300 20h64m-340 36h46m320 8h36m-260-70h40`, pen.tint(colors.sea, 0.2), 5);
}

/** The sky and the far icebergs. */
export function paintSky(pen: Pen, theme: Theme, box: Box, seaY: number): void {
  const { sky, glow } = theme.colors;
  paintGradient(pen, box, box.top, seaY + 1, sky, glow);
  if (theme.name === 'night') paintNightSky(pen, theme, box, seaY);
  if (theme.name === 'day') paintSun(pen, theme, seaY);
  const first = Math.floor(box.left / RANGE_WIDTH) * RANGE_WIDTH;
  for (let from = first; from < box.right; from += RANGE_WIDTH) {
    for (const [x, size] of RANGE) pen.at(from + x, seaY + 1, 0, size, () => paintIceberg(pen, theme, 0.2 + size / 6));
  }
}

export function paintSea(pen: Pen, theme: Theme, box: Box, seaY: number): void {
  const { sea } = theme.colors;
  const first = Math.floor(box.left / RANGE_WIDTH) * RANGE_WIDTH;
  paintGradient(pen, box, seaY, box.bottom, sea, pen.shade(sea, theme.name === 'mono' ? 0 : 0.35));
  for (let from = first; from < box.right; from += RANGE_WIDTH) {
    for (let y = seaY; y < box.bottom; y += 110)
      pen.at(from + ((y - seaY) % 70), 0, 0, 1, () => paintRipples(pen, theme, y));
  }
}

function paintBricks(pen: Pen, mortar: string, top: number): void {
  const { width, height } = BRICK;
  for (let row = 1; SEA_Y - (row - 1) * height > top; row++) {
    for (let x = -width * (row % 2 ? 1 : 1.5), column = 0; x < FIELD.width + width; x += width, column++) {
      const brick = slab(x + 2, SEA_Y - row * height + 2, width - 4, height - 4, 6);
      pen.fill(brick, pen.tint(mortar, 0.06 + 0.04 * ((row + column * column) % 3)));
    }
  }
}

/** The walls and the ceiling that balls bounce off. A wide box shows the open sea beyond them. */
export function paintWalls(pen: Pen, { colors, name }: Theme, box: Box, plain: boolean): void {
  const inner = `M${WALL} ${SEA_Y}V${WALL}H${FIELD.width - WALL}V${SEA_Y}`;
  const walls = `${inner}H${FIELD.width + BRICK.width}V${box.top}H${-BRICK.width}V${SEA_Y}z`;
  const mortar = mix(colors.sky, colors.sea, 0.7);
  pen.shape(walls, mortar, plain ? undefined : () => paintBricks(pen, mortar, box.top), 0);
  pen.line(inner, name === 'night' ? colors.block6 : colors.ink, 2);
}

export function paintCloud(pen: Pen, { colors }: Theme): void {
  pen.fill(slab(0, -24, 150, 24, 12) + oval(52, -26, 24) + oval(92, -22, 19), fade(colors.ice, 0.6));
}

/** One stretch of a row of waves, to be tiled. */
export function paintWave(pen: Pen, { colors }: Theme): void {
  const crest = 'M-31-4q15 9 31 0t31 0 31 0 31 0 31 0 31 0';
  pen.fill(`${crest}V1H-31z`, colors.sea);
  pen.line(crest, pen.tint(colors.sea, 0.65), 4);
}
