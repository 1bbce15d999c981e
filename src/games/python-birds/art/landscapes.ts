// The scenery of each world. A layer repeats after PERIOD, and is painted with the ground at y = 0.
import { mix, oval, slab, type Colors, type Pen } from '../../../kit.js';

export const PERIOD = 720;
/** How high the farthest layer reaches, and how deep the ground. */
export const HEIGHT = 360;
export const DEPTH = 240;

export type Layer = (pen: Pen, colors: Colors) => void;

export interface Landscape {
  name: string;
  /** The colour at the top of the sky, by its name in the palette. */
  sky: string;
  /** From the farthest to the nearest. The first may reach HEIGHT, the second half of it, and the third a third. */
  layers: Layer[];
  ground: Layer;
}

const CLOUD = 'a14 14 0 0 1 8-26 26 26 0 0 1 48-12 20 20 0 0 1 32 14 12 12 0 0 1 6 24';
const PEAKS =
  'M0 0v-70c40 0 30-110 75-110s30 90 70 90 25-40 60-40 50 70 120 60 95-90 120-130h50c25 50 50 120 100 115s25-70 60-70 25 85 65 85V0';
const MESAS =
  'M0 0v-90l30-14 14-96 12-10h84l12 12 10 88 50 26 60-6 12-52 8-8h34l8 8 12 58 84 8 30-40 12-118 10-10h104l12 12 12 112 60 26 40 4V0';
const BUTTES = 'M0 0v-44l70-14 40-22 8-50h14l6 46 60 30 150 10 50-24 6-40h96l8 44 70 22 142-2V0';
const ARCH = 'M424-44q0-44 28-44t28 44z';

function palm(pen: Pen, color: string): void {
  pen.line('M0 0q0 60-16 130', color, 8);
  for (let turn = 160; turn < 400; turn += 44)
    pen.at(0, 0, turn, 1, () => pen.fill('M0 0q26-22 54 6-28-10-54-6', color));
}

function pebbles(pen: Pen, color: string): void {
  for (let x = 20; x < PERIOD; x += 40) pen.fill(oval(x, 34 + ((x * x) % 110), 8, 3), color);
}

/** Bands of rock, which meet at the ends of a layer. */
function strata(pen: Pen, color: string, heights: number[], thickness: number): void {
  for (const y of heights) pen.line(`M0 ${y}${'q60-7 120 0t120 0'.repeat(3)}`, color, thickness);
}

export const JUNGLE: Landscape = {
  name: 'jungle',
  sky: 'sky',
  layers: [
    (pen, { cloud, hill, haze }) => {
      pen.fill(`M60-270${CLOUD}M540-230${CLOUD}M300-306${CLOUD}`, cloud);
      pen.at(0, 0, 0, 0.6, () => pen.fill(`M350-350${CLOUD}M1040-520${CLOUD}M720-410${CLOUD}`, cloud));
      pen.fill(PEAKS, mix(hill, haze, 0.5));
    },
    (pen, { hill, haze }) => {
      const color = mix(hill, haze, 0.2);
      for (const x of [190, 260, 580]) pen.at(x, -100 - (x % 50), 0, 1, () => palm(pen, color));
      pen.fill('M0 0v-55q90-45 180-5t180 10 180-15 180 10V0', color);
    },
    (pen, { hill }) => pen.fill(`M0 0v-20${'a30 30 0 0 1 50-8 40 40 0 0 1 70 8'.repeat(6)}V0`, hill),
  ],
  ground(pen, { grass, ground }) {
    pen.fill(slab(0, 0, PERIOD, DEPTH), ground);
    pebbles(pen, pen.shade(ground));
    pen.shape(`M-60-3v14${'q10 12 20 0 20 16 40 0'.repeat(14)}v-14z`, grass);
  },
};

export const CANYON: Landscape = {
  name: 'canyon',
  sky: 'dusk',
  layers: [
    (pen, { cloud, rock, haze, dusk }) => {
      pen.fill(oval(330, -190, 74), mix(haze, cloud, 0.25));
      pen.fill(oval(330, -190, 56), mix(haze, cloud, 0.8));
      const wisps = slab(40, -300, 150, 14, 7) + slab(90, -280, 140, 14, 7) + slab(420, -330, 170, 14, 7);
      pen.fill(wisps + slab(500, -310, 190, 14, 7) + slab(220, -344, 110, 12, 6), mix(dusk, cloud, 0.55));
      pen.shape(MESAS, mix(rock, haze, 0.5), () => strata(pen, mix(rock, haze, 0.36), [-186, -150, -112], 9), 0);
    },
    (pen, { rock, haze }) => {
      pen.shape(BUTTES, mix(rock, haze, 0.2), () => pen.fill(ARCH, mix(rock, haze, 0.5)), 0);
      pen.fill(oval(125, -138, 17, 9), mix(rock, haze, 0.2));
    },
    (pen, { rock }) => {
      for (const x of [70, 300, 350, 620]) pen.line(`M${x} 0v${-54 - (x % 9)}m0 30h-13v-14m13 6h13v-16`, rock, 9);
      pen.fill(`M0 0v-12${'l30-12 44 4 16 10 60-6 20-10 40 2 30 12'.repeat(3)}V0`, rock);
    },
  ],
  ground(pen, { rock, ground, haze }) {
    const earth = pen.shade(rock, 0.12);
    pen.fill(slab(0, 0, PERIOD, DEPTH), earth);
    strata(pen, rock, [44, 92, 140, 188], 12);
    pebbles(pen, pen.shade(earth));
    pen.shape(`M-60-3v14${'l22 5 10-5 28 0'.repeat(14)}v-14z`, mix(ground, haze, 0.4));
  },
};
