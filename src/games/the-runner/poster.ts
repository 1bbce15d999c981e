import { drawPosterSky, mix, repeatAcross, type Poster } from '../../kit.js';
import { drawGround, drawHedge, drawSunflower, PATH_Y, TILE_WIDTH } from './art/garden.js';
import { drawFly, drawSnail } from './art/pests.js';
import { poseOf } from './art/poses.js';
import { drawRadish } from './art/radish.js';

const SCALE = 0.55;
const GROUND_Y = -36;

export const poster: Poster = {
  drawScene(pen, theme, box) {
    const { colors } = theme;
    const strip = { from: -200, y: GROUND_Y - PATH_Y * SCALE, width: TILE_WIDTH, scale: SCALE };
    drawPosterSky(pen, box, colors.sky, mix(colors.sky, colors.haze, 0.9));
    for (const x of [-112, 108, -240, 215])
      pen.at(x, -62 - (x % 7), 0, 0.4, () => drawSunflower(pen, colors, theme.name === 'night'));
    repeatAcross(pen, box, strip, () => drawHedge(pen, colors));
    repeatAcross(pen, box, strip, () => drawGround(pen, colors, false, [0, PATH_Y, TILE_WIDTH, 70]));
    pen.at(42, -66, 0, 1.2, () => drawSnail(pen, colors, 1));
    pen.at(160, -125, 0, 1, () => drawFly(pen, colors, 0));
  },
  drawHero: (pen, colors) => pen.at(-32, -34, 0, 1.3, () => drawRadish(pen, colors, poseOf('running', 8))),
  heroBounds: [-82, -138, 100, 104],
};
