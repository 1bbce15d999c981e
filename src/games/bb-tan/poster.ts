import { drawPosterSky, oval, repeatAcross, slab, type Poster } from '../../kit.js';
import { paintBlock } from './art/pieces.js';
import { paintIceberg, paintWave, WAVE_BOUNDS } from './art/scenery.js';
import { paintSeal } from './art/seal.js';

const SEA_Y = -36;
/** Each block's place and hit points. */
const BLOCKS = [
  [-103, -118, 3],
  [-103, -78, 1],
  [104, -118, 5],
  [64, -118, 2],
  [-143, -118, 4],
  [144, -118, 6],
  [144, -78, 1],
];

export const poster: Poster = {
  drawScene(pen, theme, box) {
    const { colors } = theme;
    drawPosterSky(pen, box, colors.sky, colors.glow);
    const bergs = { from: -70, y: SEA_Y, width: 180, scale: 0.85 };
    repeatAcross(pen, box, bergs, () => paintIceberg(pen, theme, 0.35));
    pen.fill(slab(box.left, SEA_Y, box.right - box.left, -SEA_Y), colors.sea);
    repeatAcross(pen, box, { from: 0, y: SEA_Y, width: WAVE_BOUNDS[2], scale: 0.8 }, () => paintWave(pen, theme));
    for (const [x, y, points] of BLOCKS) {
      const color = colors[`block${points}`];
      pen.at(x, y, 0, 0.66, () => {
        paintBlock(pen, 'square', color);
        pen.text(`${points}`, 0, 0, 30, pen.shade(color, 1));
      });
    }
    for (const [x, y] of [
      [52, -72],
      [70, -80],
      [88, -88],
    ])
      pen.shape(oval(x, y, 5.5), colors.ball, undefined, 2);
  },
  drawHero: (pen, colors) => pen.at(-14, SEA_Y + 2, 0, 0.95, () => paintSeal(pen, colors, 'keen', 0.7)),
  heroBounds: [-64, -126, 100, 104],
};
