import type { Pen } from '../../../shell/draw/pen.js';

/** The darker tone on the underside of a round body whose middle is at `y`. Call it inside the body's shape. */
export function shadeBelow(pen: Pen, color: string, y: number): void {
  pen.fill(`M-34 ${y - 6}q24 28 64 12v30h-64z`, pen.shade(color, 0.16));
}
