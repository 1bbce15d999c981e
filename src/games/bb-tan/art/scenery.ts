import type { Box } from '../../../engine/geometry.js';
import { fade, mix } from '../../../shell/draw/color.js';
import { oval, slab, type Pen } from '../../../shell/draw/pen.js';
import type { Theme } from '../../../shell/draw/theme.js';
import { FIELD, SEA_Y, WALL } from '../layout.js';

export const CLOUD_BOUNDS = [0, -50, 150, 50] as const;
export const BERG_BOUNDS = [-80, -100, 160, 100] as const;
export const WAVE_BOUNDS = [0, -12, 124, 16] as const;

const STARS = 46;
const AURORA_BANDS = 30;
/** The far range of icebergs: place, size. */
const RANGE = [
  [400, 2.5],
  [20, 2.1],
  [590, 1.7],
  [200, 1.4],
];

function paintGradient({ context }: Pen, box: Box, top: number, bottom: number, from: string, to: string): void {
  const gradient = context.createLinearGradient(0, top, 0, bottom);
  gradient.addColorStop(0.2, from);
  gradient.addColorStop(1, to);
  context.fillStyle = gradient;
  context.fillRect(box.left, top, box.right - box.left, bottom - top);
}

function paintNightSky(pen: Pen, { colors }: Theme, seaY: number): void {
  for (let star = 1; star <= STARS; star++) {
    pen.fill(oval((star * 233) % FIELD.width, (star * star * 71) % seaY, 1 + (star % 3) / 2), fade(colors.light, 0.4));
  }
  for (let band = 0; band < AURORA_BANDS; band++) {
    const height = band / AURORA_BANDS;
    const color = fade(mix(colors.block1, colors.block5, height), 0.04 * (1 - height));
    pen.line(`M-400 ${seaY - 220 - band * 6}q140-110 280-30t280-50 280-50 280-50 280-50`, color, 30);
  }
}

function paintSun(pen: Pen, { colors }: Theme, seaY: number): void {
  for (const radius of [130, 92, 58, 58, 58]) pen.fill(oval(240, seaY - 215, radius), fade(colors.ice, 0.3));
}

/** `haze` is how far it has faded into the sky. */
export function paintIceberg(pen: Pen, { colors }: Theme, haze: number): void {
  const color = mix(colors.ice, colors.sky, haze);
  pen.fill('M-78 0-52-48l16-6 26-42q6-8 13 0l24 40 15 5L76 0z', color);
  pen.fill('M-2-100q3 1 5 4l24 40 15 5L76 0H14l10-30-22-24 5-20z', mix(color, colors.sea, 0.24));
}

/** The sky, the far icebergs and the sea. */
export function paintBackdrop(pen: Pen, theme: Theme, box: Box, seaY: number): void {
  const { sky, glow, sea } = theme.colors;
  paintGradient(pen, box, box.top, seaY + 1, sky, glow);
  if (theme.name === 'night') paintNightSky(pen, theme, seaY);
  if (theme.name === 'day') paintSun(pen, theme, seaY);
  for (const [x, size] of RANGE) pen.at(x, seaY + 1, 0, size, () => paintIceberg(pen, theme, 0.2 + size / 6));
  paintGradient(pen, box, seaY, box.bottom, sea, pen.shade(sea, theme.name === 'mono' ? 0 : 0.35));
}

/** The walls and the ceiling that balls bounce off, and the plain world outside them. */
export function paintWalls(pen: Pen, { colors, name }: Theme, box: Box): void {
  const inner = `M${WALL} ${SEA_Y}V${WALL}H${FIELD.width - WALL}V${SEA_Y}`;
  pen.fill(`${inner}H${box.right}V${box.top}H${box.left}V${SEA_Y}z`, mix(colors.sky, colors.sea, 0.7));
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
