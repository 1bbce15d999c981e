import { lerp, type Point } from '../../../engine/geometry.js';
import { oval } from '../../../shell/draw/pen.js';
import type { Shell } from '../../../shell/shell.js';
import { BALL_BOUNDS } from '../art/pieces.js';
import { FIELD, toStage } from '../layout.js';
import { LAST_ROW } from '../rules/state.js';

/** In cells: between two dots of the aim line, and how far it shows the way beyond the first bounce. */
const DOT_GAP = 0.42;
const BEYOND = 2.6;

/** Dots from the launchpad to the first bounce, a ring there, and dwindling dots beyond it. */
export function drawAimLine({ stage, theme }: Shell, start: Point, [first, second]: Point[]): void {
  const { ink, light } = theme.colors;
  const color = theme.name === 'night' ? light : ink;
  const dot = stage.sprite('dot', BALL_BOUNDS, (pen) => pen.fill(oval(0, 0, 4), color));
  const ring = stage.sprite('ring', BALL_BOUNDS, (pen) => pen.line(oval(0, 0, 7), color));
  const drawDots = (from: Point, to: Point, reach: number): void => {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    for (let along = DOT_GAP; along < Math.min(reach, length - DOT_GAP / 2); along += DOT_GAP) {
      const [x, y] = [lerp(from.x, to.x, along / length), lerp(from.y, to.y, along / length)];
      stage.stamp(dot, toStage(x), toStage(y), { scaleX: 1 - (0.6 * along) / reach });
    }
  };
  drawDots(start, first, Infinity);
  drawDots(first, second, BEYOND);
  stage.blit(ring, toStage(first.x), toStage(first.y));
}

/** The line that no block may cross. */
export function drawDangerLine({ stage, theme }: Shell): void {
  const sprite = stage.sprite('danger', [0, -5, FIELD.width, 10], (pen) => {
    pen.context.setLineDash([12, 18]);
    pen.line('M19 0H601', undefined, 7);
    pen.line('M19 0H601', theme.colors.ring, 4);
  });
  stage.blit(sprite, 0, toStage(LAST_ROW));
}
