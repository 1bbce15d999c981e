import { mix, oval, type Colors, type Pen } from '../../../kit.js';
import { LEAF, TILE_WIDTH } from './garden.js';

// What fills the height of a phone held upright.

/** Three canes tied at the top, with beans climbing them. They stand on the origin. */
export function drawBeanPoles(pen: Pen, { hill, haze, sky, path, player }: Colors): void {
  const distant = (color: string): string => mix(color, mix(sky, haze, 0.5), 0.3);
  const green = distant(pen.shade(hill, 0.06));
  pen.line('M-50 0 8-394M50 0-8-394M0 0v-390', distant(pen.shade(path, 0.15)), 5);
  for (let step = 0; step < 9; step++) {
    const [y, side] = [-50 - step * 34, step % 2 ? 1 : -1];
    const reach = 44 - step * 4.8;
    pen.line(`M${-side * reach} ${y + 20}q${side * reach} 4 ${2 * side * reach} -20`, green, 4);
    pen.at(side * reach, y, side > 0 ? -15 : -140, 0.6, () => pen.fill(LEAF, green));
    pen.at(0, y + 8, side > 0 ? 130 : 60, 0.45, () => pen.fill(LEAF, green));
    if (step % 3 === 1) pen.line(`M${side * reach} ${y}q-5 16 1 32`, pen.shade(green, 0.12), 6);
    else pen.fill(oval(-side * reach * 0.6, y + 4, 4.5), distant(player));
  }
}

/** The lowest leaves of an apple tree, hanging from y = 0. */
export function drawBough(pen: Pen, { hill, player, ground }: Colors): void {
  const dark = pen.shade(hill, 0.14);
  const clumps = 'a50 50 0 0 0 80 26 46 46 0 0 0 84-6 44 44 0 0 0 70-30 52 52 0 0 0 88 6 50 50 0 0 0 78 4';
  const canopy = `M0-40V56${clumps.repeat(TILE_WIDTH / 400)}V-40z`;
  for (const [x, y] of [
    [70, 122],
    [290, 96],
    [505, 130],
    [700, 104],
  ]) {
    pen.line(`M${x} 50V${y}`, mix(ground, hill, 0.4), 3);
    pen.at(x, y - 16, -10, 0.45, () => pen.fill(LEAF, dark));
    pen.fill(oval(x - 4, y, 11, 13) + oval(x + 4, y, 11, 13), mix(player, hill, 0.15));
    pen.line(`M${x - 9} ${y - 2}q1-4 4-6`, pen.tint(player, 0.5), 2.5);
  }
  pen.fill(canopy, dark);
  pen.at(0, -16, 0, 1, () => pen.fill(canopy, hill));
  for (let x = 24; x < TILE_WIDTH - 30; x += 57) {
    pen.at(x, 14 + ((x * 7) % 26), 30 + ((x * 13) % 90), 0.4, () => pen.fill(LEAF, pen.tint(hill, 0.16)));
  }
}
