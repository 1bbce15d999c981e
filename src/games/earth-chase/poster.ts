import { drawPosterSky, formatTime, type Pen, type Poster } from '../../kit.js';
import { drawChaser, drawTail } from './art/chaser.js';
import { drawGlobe, SEA, TUFTS } from './art/planet.js';
import { drawTree } from './art/props.js';
import { drawRunner } from './art/runner.js';
import { CLOUD, drawMoon, drawSky, STARS } from './art/sky.js';

/** The planet's centre lies below the poster. */
const PLANET = { y: 152, scale: 2.05, radius: 203 };

function standing(pen: Pen, degrees: number, scale: number, draw: () => void): void {
  pen.at(0, PLANET.y, degrees, 1, () => pen.at(0, -PLANET.radius, 0, scale, draw));
}

export const poster: Poster = {
  drawScene(pen, { colors }, box) {
    drawPosterSky(pen, box, colors.sky, colors.sky);
    pen.at(0, PLANET.y, 0, 1.5, () => drawSky(pen, colors));
    pen.at(0, 40, 0, 0.8, () => pen.fill(STARS, colors.star));
    pen.at(185, -130, 0, 1, () => drawMoon(pen, colors, 22, true));
    for (const [x, y] of [
      [105, -122],
      [-195, -105],
    ])
      pen.at(x, y, 0, 0.9, () => pen.fill(CLOUD, colors.cloud));
    standing(pen, 25, 1.05, () => drawTree(pen, colors, true));
    pen.at(0, PLANET.y, 0, PLANET.scale, () => {
      drawGlobe(pen, colors);
      pen.fill(SEA, colors.sea);
      pen.fill(TUFTS, pen.shade(colors.ground, 0.15));
    });
    standing(pen, -19, 1.15, () => {
      pen.at(0, -29, 0, 1, () => drawTail(pen, colors));
      drawChaser(pen, colors, 'chase', 0);
    });
  },
  drawHero: (pen, colors) => standing(pen, 5, 1.3, () => drawRunner(pen, colors, 1)),
  heroBounds: [-22, -132, 80, 82],
  formatScore: formatTime,
};
