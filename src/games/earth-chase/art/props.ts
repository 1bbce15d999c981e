import { oval, type Pen } from '../../../shell/draw/pen.js';
import type { Colors } from '../../../shell/draw/theme.js';
import { shadeBelow } from './shading.js';

const CROWN =
  'M-13-10a11 11 0 0 1-8-21 11 11 0 0 1 13-16 12 12 0 0 1 23 3 10 10 0 0 1 8 16 10 10 0 0 1-11 17Q0-5-13-10z';

/** Trees sleep until the runner comes close. */
export function drawTree(pen: Pen, { tree, player, ink }: Colors, awake: boolean): void {
  pen.shape('M-9 3Q-4-4-5-16H5Q4-4 9 3z', pen.shade(player, 0.3));
  pen.shape(CROWN, tree, () => shadeBelow(pen, tree, -28));
  for (const x of [-8, 8]) {
    if (awake) pen.eye(x, -30, 6, 0, -1);
    else pen.line(`M${x - 4}-29q4 4 8 0`);
  }
  pen.fill(oval(0, -19, 3, awake ? 4 : 2), ink);
}

/** Speeds the runner up. */
export function drawBolt(pen: Pen, { fast, light }: Colors): void {
  pen.shape(oval(0, -18, 20), fast, () => shadeBelow(pen, fast, -18));
  pen.shape('M5-33-11-15h9L-5-3 11-21H2z', light);
}

/** Slows the runner down. */
export function drawGoo(pen: Pen, { slow }: Colors): void {
  pen.shape('M-24 3q-6-9 3-12c0-33 42-33 42 0q9 3 3 12z', slow, () => shadeBelow(pen, slow, -14));
  pen.line('M-12-18h8m-3 0v3M4-18h8m-3 0v3M-3-7q3-3 6 0');
}

/** The sign of a tell, round the origin. */
export function drawAlarm(pen: Pen, { fast, ink }: Colors): void {
  pen.shape(oval(0, 0, 25), fast, () => shadeBelow(pen, fast, 0));
  pen.line('M0-13v14m0 12v.1', ink, 8);
}

/** The sign of a daze, and of a hit. */
export function drawStar(pen: Pen, { fast }: Colors): void {
  pen.shape('M0-36l6 11 12 2-9 9 2 12-11-6-11 6 2-12-9-9 12-2z', fast);
}
