import { fade, mix, oval, slab, type Bounds, type Colors, type Pen } from '../../../kit.js';

// A kitchen garden, from the height of a radish. Each layer that scrolls repeats after TILE_WIDTH.
// Pests only ever appear before the plain hedge, and nothing behind them has an outline.

export const TILE_WIDTH = 800;
/** Below this the hedge hides all that is behind it. */
export const HEDGE_Y = 322;
export const PATH_Y = 402;

export const LEAF = 'M0 0c10-22 38-26 58-14C44 6 18 12 0 0z';

function drawStars(pen: Pen, { cloud }: Colors, [left, top, width]: Bounds): void {
  for (let i = 1; i < 60; i++) {
    const star = oval(left + ((i * i * 41.3) % width), top + ((i * 67.9) % (240 - top)), i % 6 ? 1.2 : 2.2);
    pen.fill(star, pen.tint(cloud, (i % 3) * 0.4));
  }
}

/** Fills the sky with one colour overhead and another at the horizon. */
export function drawWash({ context }: Pen, area: Bounds, overhead: string, horizon: string): void {
  const gradient = context.createLinearGradient(0, 20, 0, 290);
  gradient.addColorStop(0, overhead);
  gradient.addColorStop(1, horizon);
  context.fillStyle = gradient;
  context.fillRect(...area);
}

/** By night it is the moon. */
function drawSun(pen: Pen, { cloud, flower }: Colors, night: boolean): void {
  for (const radius of [70, 52]) pen.fill(oval(0, 0, radius), fade(cloud, night ? 0.1 : 0.25));
  pen.fill(oval(0, 0, 35), night ? pen.tint(cloud, 0.9) : mix(cloud, flower, 0.4));
  if (night) pen.fill(oval(-11, -10, 7) + oval(12, 9, 9) + oval(-8, 16, 4), fade(cloud, 0.3));
}

export function drawSky(pen: Pen, colors: Colors, night: boolean, area: Bounds): void {
  const { sky, haze } = colors;
  drawWash(pen, area, sky, mix(sky, haze, 0.9));
  if (night) drawStars(pen, colors, area);
  const [left, top, width] = area;
  pen.at(Math.min(660, left + 0.8 * width), 150 + Math.min(0, top / 2), 0, 1, () => drawSun(pen, colors, night));
}

export function drawCloud(pen: Pen, { cloud }: Colors): void {
  pen.fill('M18 50a16 16 0 0 1 4-31 26 26 0 0 1 48-3 19 19 0 0 1 29 12 11 11 0 0 1 1 22z', fade(cloud, 0.7));
}

export function drawHills(pen: Pen, { hill, haze, sky, flower, accent }: Colors, night: boolean): void {
  const far = mix(hill, mix(sky, haze, 0.6), 0.5);
  const trees = oval(150, 226, 13, 17) + oval(174, 216, 16, 22) + oval(656, 242, 12, 16);
  pen.fill(trees, mix(far, hill, 0.5));
  pen.fill('M0 285c70 0 100-53 200-53s130 48 220 48 100-30 190-30 120 35 190 35v40H0z', far);
  const greenhouse = 'M510 270v-28l40-26 40 26v28z';
  pen.fill(greenhouse, night ? mix(accent, haze, 0.35) : pen.tint(flower, 0.6));
  pen.line(`${greenhouse}m0-28h80m-60 28v-40m20-14v54m20 0v-40`, mix(far, hill, 0.7), 2.5);
}

/** It stands on the origin, and sleeps at night. */
export function drawSunflower(pen: Pen, { hill, flower, ground }: Colors, night: boolean): void {
  const stem = pen.shade(hill, 0.06);
  const seeds = mix(flower, ground, 0.4);
  pen.line('M0 0C-8-60 14-110 4-170', stem, 8);
  pen.at(0, -56, -15, 1, () => pen.fill(LEAF, stem));
  pen.at(4, -88, -135, 0.9, () => pen.fill(LEAF, stem));
  pen.at(4, -170, -8, 1, () => {
    for (let petal = 0; petal < 12; petal++) {
      pen.at(0, 0, petal * 30, 1, () =>
        pen.fill('M0-12q-20-20 0-37 20 17 0 37z', petal % 2 ? pen.tint(flower, 0.2) : flower),
      );
    }
    pen.fill(oval(0, 0, 23), seeds);
    const face = night ? 'M-14-3q4 5 8 0m10 0q4 5 8 0M-2 10h3' : 'M-10-6v4m17-4v4M-8 7q7 7 14 0';
    pen.line(face, pen.shade(seeds, 0.35));
  });
}

/** It stands on the origin, and has gone to seed. */
export function drawDandelion(pen: Pen, { hill, cloud }: Colors): void {
  const stem = pen.shade(hill, 0.06);
  pen.fill(oval(-6, -130, 28), fade(cloud, 0.35));
  pen.line('M0 0q6-60-6-130', stem, 5);
  pen.at(2, -36, -35, 0.8, () => pen.fill(LEAF, stem));
  for (let degrees = 15; degrees < 360; degrees += 30) {
    pen.at(-6, -130, degrees, 1, () => pen.line('M0-4v-18l-4-5m4 5 4-5', cloud, 2));
  }
}

export function drawHedge(pen: Pen, { hill, cloud, haze }: Colors): void {
  const fence = mix(mix(cloud, haze, 0.5), hill, 0.2);
  for (let x = 6; x < TILE_WIDTH; x += 40) pen.fill(`M${x} 330v-42q14-24 28 0v42z`, fence);
  pen.line(`M0 298h${TILE_WIDTH}`, fence, 8);
  const bushes =
    'a34 34 0 0 1 56-8 42 42 0 0 1 74 2 30 30 0 0 1 44 6 42 42 0 0 1 60 0 36 36 0 0 1 56-8 40 40 0 0 1 64 4 34 34 0 0 1 46 4';
  const outline = `M0 320${bushes}${bushes}v90H0z`;
  pen.fill(outline, pen.tint(hill, 0.14));
  pen.at(0, 9, 0, 1, () => pen.fill(outline, hill));
  pen.fill(`M0 384${'q30-16 56-2 24-18 54-4 24-6 50 6'.repeat(5)}v30H0z`, pen.shade(hill, 0.07));
}

function drawCarrot(pen: Pen, { snail, ground }: Colors): void {
  const skin = mix(ground, snail, 0.45);
  pen.fill('M-11 0q11-8 22 0Q8 24 0 42-8 24-11 0z', skin);
  pen.line('M-9 10h7m3 9h6m-12 8h4', ground, 2);
}

function drawWorm(pen: Pen, { ground, player, ink }: Colors): void {
  pen.line('M-30 4q10-16 20-4t20 0 18-6', mix(ground, pen.tint(player, 0.5), 0.5), 9);
  pen.fill(oval(27, -8, 1.5), fade(ink, 0.6));
}

export function drawGround(pen: Pen, colors: Colors, _night: boolean, [, top, , height]: Bounds): void {
  const { path, ground, hill } = colors;
  pen.fill(slab(0, PATH_Y, TILE_WIDTH, height), ground);
  for (let y = 456, row = 0; y < top + height; y += 46, row++) {
    for (let i = 0; i < 8; i++) {
      const size = 3 + ((i * 5 + row) % 4) * 1.6;
      const pebble = oval(30 + i * 96 + ((row * 41) % 70), y + ((i * 11) % 17), size * 1.6, size);
      pen.fill(pebble, i % 3 ? pen.shade(ground, 0.14) : mix(ground, path, 0.3));
    }
  }
  for (let y = 500; y < top + height; y += 92) {
    for (const x of [70, 420]) pen.at(x + ((y * 7) % 260), y, 0, 1, () => drawWorm(pen, colors));
  }
  for (const x of [178, 272, 560]) pen.at(x, 434, (x % 5) * 5 - 8, 1, () => drawCarrot(pen, colors));
  pen.fill(`M0 ${PATH_Y}h${TILE_WIDTH}v26${'q-20 10-40 0'.repeat(TILE_WIDTH / 40)}z`, path);
  pen.line('M40 420h22m90-5h10m130 7h26m10 0h5m120-6h14m130 5h24m100-5h12', pen.shade(path, 0.12), 2.5);
  const tufts = 'h50l-3-9 8 6 3-11 4 11 7-6-2 9h133'.repeat(TILE_WIDTH / 200);
  pen.fill(`M0 ${PATH_Y - 2}${tufts}v5H0z`, pen.shade(hill, 0.16));
}
