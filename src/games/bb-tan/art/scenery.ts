import type { Box } from '../../../engine/geometry.js';
import { fade, mix } from '../../../shell/draw/color.js';
import { oval, slab, type Pen } from '../../../shell/draw/pen.js';
import type { Theme } from '../../../shell/draw/theme.js';
import { FIELD, SEA_Y, WALL } from '../layout.js';

export const CLOUD_BOUNDS = [0, -50, 150, 50] as const;
export const FLOE_BOUNDS = [0, -62, 190, 64] as const;
export const WAVE_BOUNDS = [0, -10, 124, 26] as const;

const STARS = 46;
/** The icebergs of the far range and the near one: place, height. */
// prettier-ignore
const RANGES = [[[20, 210], [215, 150], [400, 250], [590, 170]], [[110, 120], [520, 105]]];

function paintGradient({ context }: Pen, box: Box, top: number, bottom: number, colors: string[]): void {
  const gradient = context.createLinearGradient(0, top, 0, bottom);
  colors.forEach((color, index) => gradient.addColorStop(index / (colors.length - 1), color));
  context.fillStyle = gradient;
  context.fillRect(box.left - 1, top, box.right - box.left + 2, bottom - top + 1);
}

function paintAurora(pen: Pen, { colors }: Theme, seaY: number): void {
  for (let star = 1; star <= STARS; star++) {
    pen.fill(oval((star * 233) % FIELD.width, (star * star * 71) % seaY, 1 + (star % 3) / 2), fade(colors.light, 0.4));
  }
  // Rays that rise from a wavy hem.
  for (let x = -WALL; x < FIELD.width + WALL; x += 12) {
    const hem = seaY * 0.56 + Math.sin(x / 95) * 48 - x / 7;
    const top = hem - 170 - Math.sin(x / 23) * 34;
    const rays = [fade(colors.block5, 0), fade(colors.block6, 0.07), fade(colors.block1, 0.17)];
    paintGradient(pen, { left: x + 1, right: x + 11, top, bottom: hem }, top, hem, rays);
  }
}

function paintSun(pen: Pen, { colors }: Theme, seaY: number): void {
  for (const radius of [150, 108, 72]) pen.fill(oval(270, seaY - 190, radius), fade(colors.ice, 0.26));
}

function paintIceberg(pen: Pen, x: number, seaY: number, height: number, color: string, shadow: string): void {
  pen.at(x, seaY, 0, height / 100, () => {
    pen.fill('M-78 1-52-48l16-6 26-42q6-8 13 0l24 40 15 5L76 1z', color);
    pen.fill('M-2-100q3 1 5 4l24 40 15 5L76 1H14l10-30-22-24 5-20z', shadow);
  });
}

/** The sky, two ranges of icebergs and the sea. */
export function paintBackdrop(pen: Pen, theme: Theme, box: Box, seaY: number): void {
  const { sky, glow, ice, sea } = theme.colors;
  paintGradient(pen, box, box.top, seaY, [sky, mix(sky, glow, 0.3), glow]);
  if (theme.name === 'night') paintAurora(pen, theme, seaY);
  if (theme.name === 'day') paintSun(pen, theme, seaY);
  RANGES.forEach((range, nearness) => {
    const color = mix(mix(sky, glow, 0.3), ice, 0.45 + nearness * 0.4);
    for (const [x, height] of range) paintIceberg(pen, x, seaY, height, color, mix(color, sky, 0.55));
  });
  paintGradient(pen, box, seaY, box.bottom, [sea, pen.shade(sea, theme.name === 'mono' ? 0 : 0.35)]);
}

/** The walls and the ceiling that balls bounce off, and the dimmer world outside them. */
export function paintWalls(pen: Pen, { colors, name }: Theme, box: Box): void {
  const inner = `M${WALL} ${SEA_Y}V${WALL}H${FIELD.width - WALL}V${SEA_Y}`;
  const outer = `H${box.right + 1}V${box.top - 1}H${box.left - 1}V${SEA_Y}z`;
  pen.fill(inner + outer, mix(colors.sky, colors.sea, 0.55));
  pen.line(`M6 ${SEA_Y}V6H${FIELD.width - 6}V${SEA_Y}`, pen.tint(colors.ice, 0.2), 7);
  pen.line(inner, name === 'night' ? colors.block6 : colors.ink, 2);
}

export function paintCloud(pen: Pen, { colors }: Theme): void {
  pen.fill(slab(0, -24, 150, 24, 12) + oval(52, -26, 24) + oval(92, -22, 19), fade(colors.ice, 0.5));
}

export function paintFloe(pen: Pen, { colors }: Theme): void {
  const shadow = mix(colors.ice, colors.sea, 0.3);
  pen.fill('M2 2 16-22l38-4 18-28q5-6 12-2l30 8 14 24 44 4 16 22z', colors.ice);
  pen.fill('M114-48l14 24 44 4 16 22H100l10-20z', shadow);
}

/** One stretch of a row of waves, to be tiled. */
export function paintWave(pen: Pen, { colors }: Theme): void {
  const crest = 'M-31 0q15.5 12 31 0t31 0 31 0 31 0 31 0 31 0';
  pen.fill(`${crest}V16H-31z`, colors.sea);
  pen.line(crest, pen.tint(colors.sea, 0.65), 4);
}
