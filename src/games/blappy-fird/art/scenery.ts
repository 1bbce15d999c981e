import type { Box } from '../../../engine/geometry.js';
import { fade, mix, oval, slab, type Colors, type Pen } from '../../../kit.js';
import { PILLAR_WIDTH } from '../rules/index.js';

// Ruins in a shallow sea. Each layer that scrolls repeats after TILE_WIDTH.

export const TILE_WIDTH = 720;
export const HORIZON_Y = 440;
/** The crests of the waves that the bird must stay above. */
export const WAVE_Y = 480;

function drawStars(pen: Pen, { light }: Colors, { left, top, right }: Box): void {
  for (let i = 1; i < 60; i++) {
    const [x, y] = [left + ((i * i * 37.7) % (right - left)), top + ((i * 97.3) % (330 - top))];
    pen.fill(oval(x, y, i % 5 ? 1.1 : 2), fade(light, i % 3 ? 0.45 : 0.9));
  }
}

export function drawSky(pen: Pen, colors: Colors, box: Box, night: boolean): void {
  const { sky, haze, cloud, light, ground } = colors;
  const gradient = pen.context.createLinearGradient(0, 60, 0, HORIZON_Y);
  gradient.addColorStop(0, sky);
  gradient.addColorStop(1, mix(sky, haze, 0.85));
  pen.context.fillStyle = gradient;
  pen.context.fillRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
  if (night) drawStars(pen, colors, box);
  const sun = night ? light : cloud;
  for (const radius of [82, 60]) pen.fill(oval(470, 215, radius), fade(sun, night ? 0.06 : 0.22));
  pen.fill(oval(470, 215, 40), night ? sun : mix(sun, haze, 0.6));
  if (night) pen.fill(oval(457, 204, 8) + oval(483, 226, 11) + oval(461, 233, 4), fade(cloud, 0.3));
  pen.fill(slab(box.left, HORIZON_Y, box.right - box.left, box.bottom), mix(mix(sky, haze, 0.4), ground, 0.3));
}

export function drawCloud(pen: Pen, { cloud }: Colors): void {
  const outline = 'M-58 20a18 18 0 0 1 6-35 27 27 0 0 1 49-12 21 21 0 0 1 37 12 18 18 0 1 1 12 35z';
  pen.shape(outline, fade(cloud, 0.7), () => pen.fill(slab(-50, 9, 130, 20, 8), fade(cloud, 0.6)), 0);
}

export function drawMountains(pen: Pen, { hill, sky, haze }: Colors): void {
  const far = mix(hill, mix(sky, haze, 0.7), 0.6);
  pen.fill(
    'M0 0v-30q30-10 62-52 18-20 36 0l42 46 60-76q22-24 44 0Q300-30 370-26q40 0 70-38 16-18 34 0 30 34 56 30l52-56q18-18 36 0 50 58 102 60V0z',
    far,
  );
  pen.fill(
    'M222-124q12 0 22 12Q300-30 370-26V0H262q-40-50-40-124zM600-99q9 0 18 9 50 58 102 60V0h-90q-30-40-30-99zM80-92q9 0 18 10l42 46-20 36Q84-40 80-92z',
    mix(far, hill, 0.3),
  );
}

function drawTemple(pen: Pen, color: string): void {
  pen.fill('M-34 0v-6h68v6zM-33-34v-5L0-53l33 14v5z', color);
  pen.line('M-25-4v-32m17 0v32m16 0v-32m17 0v32', color, 6);
}

function drawPalm(pen: Pen, color: string): void {
  pen.line('M0 0q-1-22 7-40', color, 4);
  pen.fill('M7-40q-16-12-28 6 14-7 28-6 4-20 22-14-14 3-22 14 20-6 26 12-12-9-26-12-4-20-20-16 13 4 20 16z', color);
}

export function drawIslands(pen: Pen, { hill, haze, cloud }: Colors): void {
  const color = mix(hill, haze, 0.12);
  pen.at(150, -25, 0, 1, () => drawTemple(pen, color));
  pen.at(226, -10, 0, 0.8, () => drawPalm(pen, color));
  pen.at(490, -14, 0, 1, () => drawPalm(pen, color));
  pen.at(520, -14, 14, 0.7, () => drawPalm(pen, color));
  pen.fill('M30 6q40-34 120-34T280 6zM430 6q30-26 72-26t84 26z', color);
  pen.line('M50 13h70m24 0h16m40 3h60m90-8h30m70 6h60m20 0h40m70-6h36', fade(cloud, 0.55), 2.5);
}

export function drawWaves(pen: Pen, { ground }: Colors, depth: number): void {
  const crests = `M-60 0${'q15 11 30 11t30-11'.repeat(TILE_WIDTH / 60 + 2)}`;
  pen.fill(`${crests}V${depth}H-60z`, ground);
  pen.at(0, 3, 0, 1, () => pen.line(crests, pen.tint(ground, 0.75), 5));
  pen.line(crests, undefined, 2.5);
}

function drawVine(pen: Pen, { leaf }: Colors): void {
  for (const [x, y, degrees] of [
    [20, 48, 30],
    [13, 66, -30],
    [25, 80, 35],
    [82, 44, -25],
    [78, 150, 30],
    [86, 166, -30],
  ]) {
    pen.at(x, y, degrees, 1, () => pen.shape('M0-10q11 8 0 21-11-13 0-21z', leaf, undefined, 2));
  }
}

/** A column with its capital at y = 0, reaching down by `length`. It fills its hitbox. */
export function drawPillar(pen: Pen, colors: Colors, length: number): void {
  const { pillar } = colors;
  const [shade, tint] = [pen.shade(pillar), pen.tint(pillar)];
  pen.shape(slab(4, 30, PILLAR_WIDTH - 8, length), pillar, () => {
    pen.fill(slab(74, 0, 30, length + 30), shade);
    pen.line(`M16 54v${length}`, tint, 7);
    pen.line(`M36 56v${length}M56 56v${length}`, pen.shade(pillar, 0.13), 7);
    pen.fill(slab(0, 30, PILLAR_WIDTH, 13), shade);
    for (let y = 124; y < length; y += 92) pen.line(`M0 ${y}h62l5 9 6-9h30`, pen.shade(pillar, 0.45), 2);
  });
  pen.shape(slab(3, 16, PILLAR_WIDTH - 6, 19, 7), pillar, () =>
    pen.line('M14 29v-6h9v6h9v-6h9v6h9v-6h9v6h9v-6h9v6h9v-6', pen.shade(pillar, 0.45), 2),
  );
  pen.shape(slab(1, 1, PILLAR_WIDTH - 2, 16, 5), tint, () => pen.fill(slab(76, 0, 30, 20), pillar));
  drawVine(pen, colors);
}
