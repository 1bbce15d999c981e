import { drawLook, oval, type Colors, type HatPlace, type Look, type Pen } from '../../../kit.js';

// Tan, a seal pup in a swim ring, who heads the balls up. The origin is the middle of the ring, at the waterline.
export const SEAL_BOUNDS = [-72, -126, 144, 154] as const;
/** From the origin to the top of the head, where a ball rests. */
export const SEAL_HEIGHT = 96;

/** To one side, clear of the ball. */
const HAT: HatPlace = [-27, -82, -36, 1.3];

export type Mood = 'keen' | 'happy' | 'worried' | 'sad';

const BODY = 'M-38 0C-50-52-42-95 0-95S50-52 38 0z';
const RING = 'M-38-20Q0-4 38-20C66-20 66 19 0 19S-66-20-38-20z';
const FLIPPER = 'M0-9C14-13 32-7 32 2 32 11 10 11 0 7';
const CLAWS = 'M25-1h6m-7 5h5';

/** Draws the right half of something, then its mirror image. */
function bothSides(pen: Pen, draw: () => void): void {
  for (let side = 0; side < 2; side++) {
    draw();
    pen.context.scale(-1, 1);
  }
}

function paintFlipper(pen: Pen, colors: Colors, x: number, y: number, degrees: number): void {
  pen.at(x, y, degrees, 1, () => {
    pen.shape(FLIPPER, pen.shade(colors.player, 0.12));
    pen.line(CLAWS, undefined, 2);
  });
}

function paintEyes(pen: Pen, mood: Mood, gaze: number): void {
  if (mood === 'happy') return bothSides(pen, () => pen.line('M11-53q8-12 16 0'));
  if (mood === 'sad') return bothSides(pen, () => pen.line('M27-61l-14 6 14 5'));
  for (const x of [-19, 19]) pen.eye(x, -55, 10, gaze, -0.7);
}

function paintMuzzle(pen: Pen, colors: Colors, mood: Mood): void {
  const open = mood === 'keen' ? 4 : mood === 'happy' ? 9 : 6;
  pen.shape(oval(0, -33, open), colors.ring, undefined, 2);
  bothSides(pen, () => {
    pen.fill(oval(29, -41, 6, 4), pen.tint(colors.ring, 0.5));
    pen.shape('M0-44C8-48 16-45 16-39S2-31 0-38z', colors.light, undefined, 2);
    pen.line('M13-41l11-1m-11 5 10 3', undefined, 1.5);
  });
  pen.shape('M-5-47q5-3 10 0L0-41z', colors.ink, undefined, 2);
}

function paintSpots(pen: Pen, colors: Colors): void {
  pen.fill(oval(-12, -88, 4, 2) + oval(13, -87, 3, 2), pen.shade(colors.player, 0.25));
}

function paintHeadband(pen: Pen, colors: Colors): void {
  pen.shape('M-50-74Q0-90 50-74v12Q0-78-50-62z', colors.block2, undefined, 2);
  pen.line('M-5-76h10', colors.ring);
}

function paintBody(pen: Pen, colors: Colors): void {
  pen.shape(BODY, pen.shade(colors.player, 0.14), () => {
    pen.fill(oval(-6, -52, 42, 48), colors.player);
    paintSpots(pen, colors);
    paintHeadband(pen, colors);
  });
}

function paintRing(pen: Pen, colors: Colors): void {
  pen.shape(RING, colors.ring, () => {
    pen.line('M-60 4Q0 32 60 4', pen.shade(colors.ring), 10);
    pen.fill('M-11-20h22l4 44h-30zM-70-2l36-20 2 4-22 40zM70-2 34-22l-2 4 22 40z', colors.light);
  });
}

/** `gaze` is from -1, left, to 1, right. */
export function paintSeal(pen: Pen, colors: Colors, mood: Mood, gaze: number, look?: Look): void {
  const cheering = mood === 'happy';
  pen.line('M-68 14q8 7 22 8m92 0q14-1 22-8', pen.tint(colors.sea, 0.6));
  if (cheering) bothSides(pen, () => paintFlipper(pen, colors, 37, -30, -42));
  paintBody(pen, colors);
  drawLook(pen, colors, look, HAT);
  pen.at(gaze * 5, 0, 0, 1, () => {
    paintEyes(pen, mood, gaze);
    paintMuzzle(pen, colors, mood);
  });
  if (mood === 'worried' || mood === 'sad') pen.shape('M44-80c-9 13-5 17 0 17s9-4 0-17', colors.block6, undefined, 2);
  paintRing(pen, colors);
  if (!cheering) bothSides(pen, () => paintFlipper(pen, colors, 31, -23, 52));
}
