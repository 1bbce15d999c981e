import { listOf } from '../../../engine/lists.js';
import { fade, oval, slab, type Colors, type Pen } from '../../../kit.js';

// The origin is the planet's centre, round which every layer of the sky turns.

/** Things this many radians apart never line up. */
const GOLDEN_ANGLE = 2.39996;

export const STARS = listOf(46, (index) => {
  const distance = 140 + index * 7;
  const [x, y] = [distance * Math.sin(index * GOLDEN_ANGLE), distance * Math.cos(index * GOLDEN_ANGLE)];
  const size = 2 + (index % 4) * 1.1;
  const point = (dx: number, dy: number): string => `Q${x} ${y} ${x + dx * size} ${y + dy * size}`;
  return `M${x} ${y - size}${point(1, 0)}${point(0, 1)}${point(-1, 0)}${point(0, -1)}`;
}).join('');

/** Far worlds, which stay upright as they pass. */
export const MOONS = [
  { angle: 62, distance: 262, radius: 24, ringed: true },
  { angle: 150, distance: 215, radius: 11, ringed: false },
  { angle: 238, distance: 250, radius: 30, ringed: false },
  { angle: 318, distance: 200, radius: 10, ringed: true },
];

export const CLOUD = 'M-30 9a8.5 8.5 0 0 1 0-17 13 13 0 0 1 21-8 15 15 0 0 1 27 5 10 10 0 1 1 6 20Q0 6-30 9z';
export const CLOUDS = [
  { angle: 35, distance: 178, size: 0.8 },
  { angle: 100, distance: 205, size: 1.1 },
  { angle: 168, distance: 170, size: 0.65 },
  { angle: 232, distance: 190, size: 0.9 },
  { angle: 298, distance: 228, size: 1.15 },
];

export function drawMoon(pen: Pen, { moon }: Colors, radius: number, ringed: boolean): void {
  const dark = pen.shade(moon, 0.12);
  pen.at(0, 0, -18, radius / 20, () => {
    const ring = (sweep: number): void => pen.line(`M-33 0a33 8 0 0 ${sweep} 66 0`, pen.tint(moon, 0.18), 3.5);
    const markings = (): void => {
      pen.fill('M-20 6Q8 14 14-18L24 0 10 24H-20z', dark);
      pen.fill(ringed ? slab(-20, -11, 40, 4) : oval(-8, -6, 4.5) + oval(3, -12, 2.5) + oval(2, 2, 3), dark);
    };
    if (ringed) ring(1);
    pen.shape(oval(0, 0, 20), moon, markings, 0);
    if (ringed) ring(0);
  });
}

/** The air round the planet, in bands that thin out into the sky. */
export function drawSky(pen: Pen, { haze }: Colors): void {
  for (const radius of [330, 255, 195, 152, 122]) pen.fill(oval(0, 0, radius), fade(haze, 0.24));
}
