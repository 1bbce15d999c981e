import { oval, type Pen } from '../../../shell/draw/pen.js';
import type { Colors } from '../../../shell/draw/theme.js';

export const STAR = 'M0-4Q0 0 4 0 0 0 0 4 0 0-4 0 0 0 0-4';
export const CLOUD = 'M-30 9a8 8 0 0 1 0-17 13 13 0 0 1 21-8 15 15 0 0 1 27 5 10 10 0 1 1 6 20Q0 6-30 9z';

/** A far world, round the origin. */
export function drawMoon(pen: Pen, { moon }: Colors, ringed: boolean): void {
  const dark = pen.shade(moon, 0.12);
  pen.at(0, 0, -18, 1, () => {
    pen.fill(oval(0, 0, 20), moon);
    if (ringed) pen.line('M-19-6a32 8 0 1 0 38 0', dark);
    else pen.fill(oval(-8, -6, 5) + oval(9, -3, 3) + oval(1, 9, 4), dark);
  });
}
