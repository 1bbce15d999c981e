import { listOf } from '../../../engine/lists.js';
import { mix, oval, type Bounds, type Colors, type Pen } from '../../../kit.js';

// Both pests face left and have poses 0 and 1. The origin is the top left of the box that the rules give them.

export const PEST_BOUNDS: Bounds = [-7, -13, 73, 48];

function drawGlare(pen: Pen, { ink }: Colors, x: number, y: number, radius: number): void {
  pen.eye(x, y, radius, -0.9, 0.5);
  pen.line(`M${x - radius} ${y - radius / 2}l${1.7 * radius} ${-0.65 * radius}`, ink, 2.2);
}

export function drawSnail(pen: Pen, colors: Colors, pose: number): void {
  const { ink, snail, light } = colors;
  pen.at(-2 * pose, 0, 0, 1, () => {
    pen.line('M8 12 5 3m8 9 2-9');
    const body = `M5 27q-4-1-2-5-3-13 7-13 8 0 9 8h26q3 6 ${9 + 4 * pose} 8 1 2-3 2z`;
    pen.shape(body, mix(snail, light, 0.75), () => pen.line('M0 26h60', mix(snail, light, 0.35), 5), 2.4);
    pen.line('M6 19q3-3 7 0', ink, 1.8);
    drawGlare(pen, colors, 4.5, 3 + pose, 4.6);
    drawGlare(pen, colors, 14.5, 2 - pose, 5);
  });
  pen.at(33, 11 + pose, 6 * pose, 1, () => {
    const shade = (): void => pen.fill('M-16 5Q10 12 12-9l9 25h-37z', pen.shade(snail, 0.15));
    pen.shape('M-13 11q-4-3-1-7C-17-8-8-13 1-13S15-7 15 1 9 12 1 12z', snail, shade, 2.6);
    pen.line('M-14 4C-6 9 8 9 8 0S-6-8-6-1q1 5 7 2', ink, 2);
  });
}

export function drawFly(pen: Pen, colors: Colors, pose: number): void {
  const { ink, fly, light } = colors;
  const wing = (x: number, degrees: number): void =>
    pen.at(x, 11, degrees, 1, () => pen.shape('M0 0C-8-9-7-20 0-20S8-9 0 0z', light, undefined, 2));
  wing(27, pose ? 48 : -8);
  pen.line('M27 26l-2 5m9-3v3m8-3 2 3m13-19 3-3m0 8 2-1', ink, 2);
  pen.shape(oval(40, 19, 20, 10.5), fly, () => pen.fill('M20 21q20 7 42-4v14H20z', pen.shade(fly)), 2.6);
  pen.line('M47 10q5 9 0 18', ink, 2);
  wing(31, pose ? 82 : 30);
  pen.shape(oval(15, 18, 12, 11), fly, undefined, 2.6);
  pen.line('M9 24q5 2 10-1', ink, 1.8);
  drawGlare(pen, colors, 5.5, 13.5, 5.2);
  drawGlare(pen, colors, 16, 13.5, 6.4);
}

/** A comic-strip bang round the origin. */
export function drawBang(pen: Pen, color: string, radius: number, points: number): void {
  const corners = listOf(2 * points, (index) => {
    const reach = radius * (index % 2 ? 0.58 : index % 4 ? 0.85 : 1);
    const angle = (index * Math.PI) / points;
    return [reach * Math.sin(angle), -reach * Math.cos(angle)];
  });
  pen.shape(`M${corners.join(' ')}z`, color, undefined, 2.4);
}
