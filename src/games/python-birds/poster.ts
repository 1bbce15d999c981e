import { drawPosterSky, repeatAcross, type Poster } from '../../kit.js';
import { FIGURES, type Figure } from './art/figures.js';
import { JUNGLE, PERIOD } from './art/landscapes.js';

const GROUND_Y = -30;
const PIECES: [Figure, x: number, y: number, scale: number][] = [
  ['python', -92, GROUND_Y - 72, 0.8],
  ['dot', -72, -98, 0.55],
  ['dot', -56, -106, 0.7],
  ['crate', 92, GROUND_Y - 22, 0.72],
  ['pig', 92, GROUND_Y - 64, 0.72],
  ['stone', 175, GROUND_Y - 22, 0.72],
  ['bomb', 220, GROUND_Y - 22, 0.72],
  ['yellow', -185, GROUND_Y - 18, 0.8],
];

export const poster: Poster = {
  drawScene(pen, { colors }, box) {
    const strip = { from: -190, y: GROUND_Y, width: PERIOD, scale: 0.5 };
    drawPosterSky(pen, box, colors.sky, colors.haze);
    for (const layer of [...JUNGLE.layers, JUNGLE.ground]) repeatAcross(pen, box, strip, () => layer(pen, colors));
    for (const [figure, x, y, scale] of PIECES)
      pen.at(x, y, 0, scale, () => FIGURES[figure](pen, colors, figure === 'pig'));
  },
  drawHero: (pen, colors) => pen.at(6, -102, 8, 1.5, () => FIGURES.red(pen, colors)),
  heroBounds: [-38, -142, 88, 80],
};
