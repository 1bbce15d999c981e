import { isLight, mix, oval, type Cel, type Colors, type Pen } from '../../../kit.js';
import { CELL } from './layout.js';
import { BALL_RADIUS, type PowerUpKind, type Shape } from '../rules/state.js';
import { OUTLINES } from '../rules/sweep.js';

// Each piece is drawn about its own centre.
export const CELL_BOUNDS = [-CELL / 2, -CELL / 2, CELL, CELL] as const;
export const BALL_BOUNDS = [-9, -9, 18, 18] as const;

const HUES = 6;
const TONES_PER_HUE = 3;
const BLOCK_SIDE = 55;
/** How far along each edge a block's corner is rounded. */
const ROUNDING = 9;

/** Each icon is strokes in a 24 by 24 box, for the field and the status bar. `picture` names the page's own. */
export const POWER_UPS: Record<PowerUpKind, { icon: string; color: string; picture: string }> = {
  extra: { icon: 'M3 12h8M7 8v8m8-6 3-3v10', color: 'block1', picture: 'extraBall' },
  coin: { icon: 'm12 4 2 6h6l-5 4 2 6-5-4-5 4 2-6-5-4h6z', color: 'block2', picture: 'coin' },
  damage: { icon: 'M14 4 6 14h5l-1 6 8-10h-5z', color: 'block3', picture: 'damage' },
  balls: { icon: oval(7, 16, 3) + oval(17, 8, 3), color: 'block6', picture: 'doubleBalls' },
  finki: { icon: `M5 7v10${oval(15, 12, 4, 5)}`, color: 'block5', picture: 'finki' },
};

/** Hit points walk round the block colours, ever more slowly. Each colour is one whole step. */
export function stepOfBlock(hp: number): number {
  return Math.floor((Math.sqrt(hp) - 1) * TONES_PER_HUE * 1.3) / TONES_PER_HUE;
}

export function colorOfBlock(colors: Colors, hp: number): string {
  const place = stepOfBlock(hp);
  const hue = (step: number): string => colors[`block${((Math.floor(place) + step) % HUES) + 1}`];
  return mix(hue(0), hue(1), place % 1);
}

/** Dark or light, whichever reads on a fill. The see-through fills of `mono` take ink. */
function markOn(pen: Pen, fill: string): string {
  return isLight(fill) || /^.{7}[^f]/.test(fill) ? pen.shade(fill, 1) : '#ffffff';
}

function outlineOf(shape: Shape, side: number): string {
  const corners = OUTLINES[shape].map(({ x, y, nx, ny, length }) => {
    const at = (along: number): string => `${(x - 0.5) * side - ny * along} ${(y - 0.5) * side + nx * along}`;
    return `${at(0)} ${at(ROUNDING)}L${at(length * side - ROUNDING)}`;
  });
  return `M${corners.at(-1)!.split('L')[1]}Q${corners.join('Q')}z`;
}

export function paintBlock(pen: Pen, shape: Shape, color: string): void {
  const outline = outlineOf(shape, BLOCK_SIDE);
  pen.shape(outline, pen.shade(color, 0.2), () => {
    pen.at(0, -6, 0, 1, () => pen.fill(outline, color));
    pen.at(3, 3, 0, 1, () => pen.line(outline, pen.tint(color, 0.6)));
  });
  pen.line(outline);
}

/** The page's picture, cut to a block's shape, and paler while it flashes. */
export function paintOwnBlock(pen: Pen, shape: Shape, own: Cel, lit: boolean): void {
  const outline = outlineOf(shape, BLOCK_SIDE);
  pen.shape(outline, '#00000000', () => {
    own.paint(pen);
    if (lit) pen.fill(outline, '#ffffffa0');
  });
}

/** A triangle's number sits toward its right angle. With no `color` beneath it, it is outlined, to read on any. */
export function paintHitPoints(pen: Pen, shape: Shape, color: string | undefined, text: string): void {
  const square = shape === 'square';
  const x = square ? 0 : shape.endsWith('left') ? -9 : 9;
  const y = square ? 0 : shape.startsWith('top') ? -12 : 12;
  pen.text(
    text,
    x,
    y,
    square ? Math.min(28, 68 / text.length) : Math.min(21, 41 / text.length),
    color && markOn(pen, color),
  );
}

/** Round dots along a path, `gap` apart. With a `length` they are dashes. */
export function paintDots(pen: Pen, path: string, color: string, size: number, gap: number, length = 0.01): void {
  pen.context.setLineDash([length, gap]);
  pen.line(path, color, size);
  pen.context.setLineDash([]);
}

export function paintPowerUp(pen: Pen, colors: Colors, kind: PowerUpKind): void {
  const color = colors[POWER_UPS[kind].color];
  paintDots(pen, oval(0, 0, 26), color, 4, 8.16);
  pen.shape(oval(0, 0, 20), pen.shade(color), () => pen.fill(oval(-1, -4, 20), pen.tint(color, 0.2)));
  pen.at(-14, -15, 0, 1.2, () => pen.line(POWER_UPS[kind].icon, markOn(pen, color), 2.6));
}

export function paintBall(pen: Pen, color: string): void {
  pen.shape(oval(0, 0, BALL_RADIUS * CELL), color, () => pen.fill(oval(-2, -2, 3), pen.tint(color, 0.8)), 2);
}
