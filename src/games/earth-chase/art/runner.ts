import { oval, type Pen } from '../../../shell/draw/pen.js';
import type { Colors } from '../../../shell/draw/theme.js';
import { shadeBelow } from './shading.js';

// Pip, the hare in a scarf. Like every figure here it stands on the origin, faces right and is about 50 units wide.

export const RUN_FRAMES = 6;
/** Where the ears point, in degrees. */
export const EARS = { stand: -10, run: -50, rise: -80, fall: 4, hurt: -100 };

export function drawRunner(pen: Pen, { ink, light, player, scarf }: Colors, frame: number, ears: number): void {
  const phase = (frame / RUN_FRAMES) * 2 * Math.PI;
  const [stride, lift] = [Math.sin(phase), Math.cos(phase)];
  for (const side of [-1, 1]) {
    const [x, y] = [side * stride * 13, -4 - Math.max(0, side * lift) * 3];
    pen.line(`M0-16L${x} ${y}`, ink, 5);
    pen.shape(oval(x + 2, y, 7, 4), light);
  }
  pen.at(0, -29 - Math.abs(stride) * 2, 6, 1, () => {
    for (const x of [6, -7]) {
      pen.at(x, -14, ears + x * 1.5 + 8 * lift, 1, () => {
        pen.shape('M-5 0C-11-14-8-29 0-29S11-14 5 0z', player);
        pen.line('M0-9v-11', light, 4);
      });
    }
    pen.at(-15, 12, 12 * lift - 10, 1, () => pen.shape('M2-3Q-8-8-20-5l4 5-5 6Q-8 3 2 5z', scarf));
    pen.shape(oval(0, 0, 21, 20), player, () => {
      shadeBelow(pen, player, 0);
      pen.fill(oval(10, 6, 11, 8), light);
    });
    pen.shape('M-19 9Q-2 19 16 14l-2 6Q-6 25-20 15z', scarf);
    if (ears === EARS.hurt) {
      pen.line('M-3-9l8 8m0-8-8 8M10-9l8 8m0-8-8 8M6 9h7');
    } else {
      for (const x of [14, 2]) pen.eye(x, -5, 7, 0.8, ears === EARS.fall ? 1 : 0);
      pen.line('M4 7q5 5 11 0', ink, 2.4);
    }
  });
}
