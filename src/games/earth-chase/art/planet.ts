import { listOf } from '../../../engine/lists.js';
import { oval, type Colors, type Pen } from '../../../kit.js';
import { PLANET_RADIUS } from '../rules/world.js';

// The origin is the planet's centre. Its land turns, and its face stays upright in the middle of the sea.

export const SEA =
  'M-8-86C14-90 30-84 30-72S44-58 56-60 82-44 84-26 64-12 66 4 84 26 72 46 48 44 40 58 30 86 6 85-8 62-24 62-44 74-60 60-52 36-66 26-88 14-86-8-64-18-60-34-66-58-50-68-34-54-24-62-24-83-8-86z';
export const ISLANDS = oval(3, -70, 9, 5) + oval(68, -30, 5, 8) + oval(15, 68, 8, 6) + oval(-72, 3, 5, 7);

const TUFT_COUNT = 21;
/** Round the rim, so that it is plain how fast the planet turns. */
export const TUFTS = listOf(TUFT_COUNT, (index) => {
  const angle = (index / TUFT_COUNT) * 2 * Math.PI;
  const radius = 93 - (index % 3);
  return oval(radius * Math.sin(angle), radius * Math.cos(angle), 1.5 + (index % 2));
}).join('');

export const NIGHT_SIDE = 'M80-57A98 98 0 0 1-72 67 104 104 0 0 0 80-57z';

export type Feeling = 'calm' | 'worried' | 'glad' | 'sorry';

const EYES = { spacing: 17, y: -10 };

export function drawGlobe(pen: Pen, { ground }: Colors): void {
  pen.shape(oval(0, 0, PLANET_RADIUS - 0.5), ground, undefined, 2.4);
}

export function hasOpenEyes(feeling: Feeling): boolean {
  return feeling === 'calm' || feeling === 'worried';
}

/** `side` is -1 for the left and 1 for the right. An open eye is left blank, for a pupil that moves. */
function drawEye(pen: Pen, { light }: Colors, feeling: Feeling, side: number): void {
  const [x, y] = [side * EYES.spacing, EYES.y];
  if (hasOpenEyes(feeling)) pen.shape(oval(x, y, 9.5, 11), light, undefined, 2);
  else if (feeling === 'glad') pen.line(`M${x - 8} ${y + 3}q8-13 16 0`);
  else pen.line(`M${x + side * 7} ${y - 6}l${-side * 13} 6 ${side * 13} 6`);
}

function drawCheek(pen: Pen, { sea }: Colors, side: number): void {
  pen.fill(oval(side * 33, 8, 7.5, 4.5), pen.tint(sea, 0.35));
}

function drawWorriedBrow(pen: Pen, { ink }: Colors, side: number): void {
  pen.line(`M${side * 10}-30q${side * 6} 5 ${side * 16} 6`, ink, 2.4);
}

function drawMouth(pen: Pen, { ink, scarf }: Colors, feeling: Feeling): void {
  const drawTongue = (): void => pen.fill(oval(0, 24, 8, 7), scarf);
  if (feeling === 'glad') pen.shape('M-12 8h24q-1 17-12 17T-12 8z', ink, drawTongue, 2);
  else if (feeling === 'worried') pen.fill(oval(0, 16, 5, 6.5), ink);
  else if (feeling === 'calm') pen.line('M-10 11q10 10 20 0', ink, 2.6);
  else pen.line('M-10 18q10-9 20 0', ink, 2.6);
}

export function drawFace(pen: Pen, colors: Colors, feeling: Feeling): void {
  for (const side of [-1, 1]) {
    drawCheek(pen, colors, side);
    drawEye(pen, colors, feeling, side);
    if (feeling === 'worried') drawWorriedBrow(pen, colors, side);
  }
  drawMouth(pen, colors, feeling);
}

export function drawPupils(pen: Pen, { ink, light }: Colors): void {
  for (const x of [-EYES.spacing, EYES.spacing]) {
    pen.fill(oval(x, EYES.y, 5), ink);
    pen.fill(oval(x - 1.5, EYES.y - 2, 1.6), light);
  }
}
