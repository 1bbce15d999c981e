// What feats earn for a hero to wear. Each is a hat about 30 units wide that stands on the origin.
import { oval, slab, type Pen } from './pen.js';
import type { Colors } from './theme.js';

export type Look = 'partyHat' | 'topHat' | 'crown';

/** Each look's shapes from back to front, with the name of their colour. The canvas and the buttons both draw these. */
export const LOOKS: Record<Look, readonly (readonly [path: string, color: string])[]> = {
  partyHat: [
    ['M-12 0 0-25 12 0Q0 6-12 0z', 'accent'],
    ['M-8.5-7 4.5-15.5l3 6.5L-9 1.5-12 0z', 'light'],
    [oval(0, -26, 4), 'light'],
  ],
  topHat: [
    ['M-10-2-12-24q12-4 24 0L10-2z', 'light'],
    ['M-10-2-10.7-10h21.4L10-2z', 'accent'],
    [slab(-17, -3, 34, 6, 3), 'light'],
  ],
  crown: [
    ['M-12 1-16-18l9 7 7-12 7 12 9-7-4 19Q0 5-12 1z', 'accent'],
    [oval(-16, -19, 2.8) + oval(0, -24, 2.8) + oval(16, -19, 2.8) + oval(0, -5, 3), 'light'],
  ],
};

/** Where a hero's head is: the middle of the hat's brim, its tilt clockwise, and its scale. */
export type HatPlace = readonly [x: number, y: number, degrees: number, scale: number];

export function drawLook(pen: Pen, colors: Colors, look: Look | undefined, place: HatPlace): void {
  if (!look) return;
  pen.at(...place, () => {
    for (const [path, color] of LOOKS[look]) pen.shape(path, colors[color], undefined, 2.2);
  });
}
