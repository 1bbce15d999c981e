import { lerp, type Point } from '../../../engine/geometry.js';
import { oval, type Scene } from '../../../kit.js';
import { paintDots } from '../art/pieces.js';
import { FIELD, toStage } from '../art/layout.js';
import { LAST_ROW } from '../rules/state.js';

/** How far the aim line shows the way beyond the first bounce, in cells. */
const BEYOND = 2.6;

/** Dots from the launchpad to the first bounce, a ring there, and smaller dots beyond it. */
export function drawAimLine({ stage: { pen }, theme }: Scene, start: Point, [first, second]: Point[]): void {
  const color = theme.name === 'night' ? theme.colors.light : theme.colors.ink;
  const fromBounce = (to: Point, share: number): string =>
    `M${toStage(first.x)} ${toStage(first.y)} ${toStage(lerp(first.x, to.x, share))} ${toStage(lerp(first.y, to.y, share))}`;
  const beyond = Math.min(1, BEYOND / Math.hypot(second.x - first.x, second.y - first.y));
  paintDots(pen, fromBounce(start, 1), color, 8, 24);
  paintDots(pen, fromBounce(second, beyond), color, 5, 24);
  pen.line(oval(toStage(first.x), toStage(first.y), 8), color);
}

/** The line that no block may cross. */
export function drawDangerLine({ stage, theme }: Scene): void {
  const sprite = stage.sprite('danger', [0, -5, FIELD.width, 10], (pen) => {
    paintDots(pen, 'M19 0H601', theme.colors.ink, 7, 18, 12);
    paintDots(pen, 'M19 0H601', theme.colors.ring, 4, 18, 12);
  });
  stage.blit(sprite, 0, toStage(LAST_ROW));
}
