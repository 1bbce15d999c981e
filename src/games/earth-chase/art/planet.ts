import { oval, type Pen } from '../../../shell/draw/pen.js';
import type { Colors } from '../../../shell/draw/theme.js';
import { PLANET_RADIUS } from '../rules/world.js';

// The origin is the planet's centre. Its land turns, and its face stays upright in the middle of the sea.

export const SEA =
  'M-8-86C14-90 30-84 30-72S44-58 56-60 82-44 84-26 64-12 66 4 84 26 72 46 48 44 40 58 30 86 6 85-8 62-24 62-44 74-60 60-52 36-66 26-88 14-86-8-64-18-60-34-66-58-50-68-34-54-24-62-24-83-8-86z';
export const ISLANDS = oval(3, -70, 9, 5) + oval(68, -30, 5, 8) + oval(15, 68, 8, 6) + oval(-72, 3, 5, 7);

/** Round the rim, so that it is plain how fast the planet turns. */
export const TUFTS = Array.from({ length: 21 }, (_, index) => {
  const angle = index * 0.2992;
  const radius = 93 - (index % 3);
  return oval(radius * Math.sin(angle), radius * Math.cos(angle), 1.5 + (index % 2));
}).join('');

export const NIGHT_SIDE = 'M80-57A98 98 0 0 1-72 67 104 104 0 0 0 80-57z';

export type Feeling = 'calm' | 'worried' | 'glad' | 'sorry';

export const EYES = { spacing: 17, y: -10 };

export function drawGlobe(pen: Pen, { ground }: Colors): void {
  pen.shape(oval(0, 0, PLANET_RADIUS - 0.5), ground, undefined, 2.4);
}

/** Open eyes are left blank, for pupils that follow the chaser. */
export function drawFace(pen: Pen, { ink, light, scarf, sea }: Colors, feeling: Feeling): void {
  const { spacing, y } = EYES;
  const open = feeling === 'calm' || feeling === 'worried';
  for (const side of [-1, 1]) {
    const x = side * spacing;
    pen.fill(oval(side * 33, 8, 7.5, 4.5), pen.tint(sea, 0.35));
    if (open) pen.shape(oval(x, y, 9.5, 11), light, undefined, 2);
    else
      pen.line(
        feeling === 'glad'
          ? `M${x - 8} ${y + 3}q8-13 16 0`
          : `M${x + side * 7} ${y - 6}l${-side * 13} 6 ${side * 13} 6`,
      );
    if (feeling === 'worried') pen.line(`M${side * 10}-30q${side * 6} 5 ${side * 16} 6`, ink, 2.4);
  }
  if (feeling === 'glad') pen.shape('M-12 8h24q-1 17-12 17T-12 8z', ink, () => pen.fill(oval(0, 24, 8, 7), scarf), 2);
  else if (feeling === 'worried') pen.fill(oval(0, 16, 5, 6.5), ink);
  else pen.line(feeling === 'calm' ? 'M-10 11q10 10 20 0' : 'M-10 18q10-9 20 0', ink, 2.6);
}

export function drawPupils(pen: Pen, { ink, light }: Colors): void {
  for (const x of [-EYES.spacing, EYES.spacing]) {
    pen.fill(oval(x, EYES.y, 5), ink);
    pen.fill(oval(x - 1.5, EYES.y - 2, 1.6), light);
  }
}
