import { drawPosterSky, mix, repeatAcross, slab, type Poster } from '../../kit.js';
import { drawBird } from './art/bird.js';
import { drawCloud, drawIslands, drawMountains, drawPillar, drawWaves, TILE_WIDTH } from './art/scenery.js';

export const poster: Poster = {
  drawScene(pen, { colors }, box) {
    const { sky, haze, ground } = colors;
    const across = (y: number, scale: number, draw: () => void): void =>
      repeatAcross(pen, box, { from: -170, y, width: TILE_WIDTH, scale }, draw);
    drawPosterSky(pen, box, sky, mix(sky, haze, 0.85));
    for (const [x, y] of [
      [-125, -135],
      [175, -150],
      [-260, -110],
    ])
      pen.at(x, y, 0, 0.55, () => drawCloud(pen, colors));
    across(-42, 0.6, () => drawMountains(pen, colors));
    pen.fill(slab(box.left, -42, box.right - box.left, 42), mix(mix(sky, haze, 0.4), ground, 0.3));
    across(-42, 0.6, () => drawIslands(pen, colors));
    for (const [x, y] of [
      [62, -98],
      [-235, -70],
      [230, -125],
    ])
      pen.at(x, y, 0, 0.62, () => drawPillar(pen, colors, 200));
    across(-26, 0.7, () => drawWaves(pen, colors, 50));
  },
  drawHero: (pen, colors) => pen.at(-18, -92, -12, 1.75, () => drawBird(pen, colors, 0, 'keen')),
  heroBounds: [-75, -138, 110, 92],
};
