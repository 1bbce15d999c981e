import { oval, type Pen } from '../../../shell/draw/pen.js';
import type { Colors } from '../../../shell/draw/theme.js';

// The origin is the planet's centre. Its land turns, and its face stays upright in the middle of the sea.

const COAST =
  'M-8-86C14-90 30-84 30-72S44-58 56-60 82-44 84-26 64-12 66 4 84 26 72 46 48 44 40 58 30 86 6 85-8 62-24 62-44 74-60 60-52 36-66 26-88 14-86-8-64-18-60-34-66-58-50-68-34-54-24-62-24-83-8-86z';
/** The islands are holes in it. */
export const SEA = COAST + oval(3, -70, 9, 5) + oval(15, 68, 9, 5) + oval(-72, 3, 5, 7);

export const NIGHT_SIDE = 'M76-62A98 98 0 0 1-76 62 100 100 0 0 0 76-62z';

export type Feeling = 'calm' | 'worried' | 'glad' | 'sorry';

/** `lookX` and `lookY` go from -1 to 1. */
export function drawFace(pen: Pen, { ink, sea }: Colors, feeling: Feeling, lookX: number, lookY: number): void {
  for (const side of [-1, 1]) {
    pen.fill(oval(side * 33, 8, 7, 4), pen.tint(sea));
    if (feeling === 'glad') pen.line(`M${side * 17 - 8}-7q8-13 16 0`);
    else if (feeling === 'sorry') pen.line(`M${side * 24}-16L${side * 11}-10 ${side * 24}-4`);
    else pen.eye(side * 17, -10, 10, lookX, lookY);
    if (feeling === 'worried') pen.line(`M${side * 10}-30L${side * 24}-25`);
  }
  if (feeling === 'calm') pen.line('M-10 11q10 10 20 0');
  else pen.fill(feeling === 'glad' ? 'M-12 8a12 14 0 0 0 24 0z' : oval(0, 16, 5, 7), ink);
}
