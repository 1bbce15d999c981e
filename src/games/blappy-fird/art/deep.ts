import { fade, mix, oval, slab, type Colors, type Pen } from '../../../kit.js';
import { TILE_WIDTH } from './scenery.js';

// Under the waves, where a tall box has room. Nothing here can be hit, so it is all in the water's own tones.

const FISH_ROW = 46;
/** The sea bed and what grows on it take this much of the depth. */
const BED = 62;

function drawFish(pen: Pen, color: string, water: string): void {
  pen.fill('M-16 0q12-14 26-2l9-7q-3 9 0 18l-9-7Q-4 14-16 0z', color);
  pen.fill(oval(-8, -1.5, 1.8), water);
}

function drawSchools(pen: Pen, { ground, beak, cloud, scarf }: Colors, depth: number): void {
  for (let y = 42, row = 0; y < Math.max(50, depth - BED); y += FISH_ROW, row++) {
    for (let i = 0; i < 3; i++) {
      const x = 50 + i * 220 + ((row * 97) % 130);
      const color = mix(ground, [beak, cloud, scarf][(i + row) % 3], 0.5);
      pen.at(x, y + (i % 2) * 12, 0, 1, () => drawFish(pen, color, ground));
      pen.at(x + 38, y + 18 - (i % 2) * 22, 0, 0.65, () => drawFish(pen, color, ground));
      pen.line(oval(x - 26, y - 6, 3) + oval(x - 32, y - 16, 2), fade(cloud, 0.35), 1.5);
    }
  }
}

function drawWeed(pen: Pen, color: string): void {
  pen.line('M0 0q-9-14 0-28t0-28M13 0q8-11 1-21t2-19M-12 0q-7-9-2-17t-2-14', color, 6);
}

function drawFallenColumn(pen: Pen, stone: string): void {
  pen.fill(slab(-44, -24, 80, 24) + slab(34, -30, 12, 36, 3), stone);
  pen.line('M-38-17h64m-64 10h64', pen.shade(stone, 0.15), 3);
}

/** It stands on the origin. */
function drawBed(pen: Pen, { ground, leaf, pillar, haze }: Colors): void {
  for (const [x, size] of [
    [40, 1],
    [215, 0.75],
    [300, 1.1],
    [480, 0.85],
    [660, 1],
  ]) {
    pen.at(x, -10, 0, size, () => drawWeed(pen, mix(ground, leaf, 0.5)));
  }
  for (const [x, degrees] of [
    [130, -12],
    [570, 8],
  ]) {
    pen.at(x, -14, degrees, 1, () => drawFallenColumn(pen, mix(ground, pillar, 0.4)));
  }
  pen.fill(oval(385, -18, 26, 16) + oval(414, -14, 16, 11), pen.shade(ground, 0.25));
  pen.fill(`M0 0v-18${'q45-12 90 0t90 0'.repeat(TILE_WIDTH / 180)}V0z`, mix(ground, haze, 0.3));
}

export function drawDeep(pen: Pen, colors: Colors, depth: number): void {
  drawSchools(pen, colors, depth);
  pen.at(0, depth, 0, 1, () => depth > 1.5 * BED && drawBed(pen, colors));
}
