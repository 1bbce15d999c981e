import { drawLook, oval, type Colors, type HatPlace, type Look, type Pen } from '../../../kit.js';

// Pip, the hare in a scarf. Like every figure here it stands on the origin, faces right and is about 50 units wide.

export const RUN_FRAMES = 6;
const HAT: HatPlace = [5, -17, 12, 1];

/** A number is a frame of the run. */
export type RunnerPose = number | 'stand' | 'rise' | 'fall' | 'hurt';

interface Stance {
  /** How far the legs are apart, and how far the front one is lifted, each from -1 to 1. */
  stride: number;
  lift: number;
  /** Degrees. */
  ears: number;
  lean: number;
  lookY: number;
}

const STANCES: Record<string, Stance> = {
  stand: { stride: 0.5, lift: 0, ears: -10, lean: 0, lookY: 0 },
  rise: { stride: -1, lift: 0.6, ears: -78, lean: -8, lookY: -0.8 },
  fall: { stride: 0.8, lift: 0.6, ears: 4, lean: 8, lookY: 0.9 },
  hurt: { stride: 1, lift: 1, ears: -100, lean: -16, lookY: 0 },
};

function stanceOf(pose: RunnerPose): Stance {
  if (typeof pose === 'string') return STANCES[pose];
  const phase = (pose / RUN_FRAMES) * 2 * Math.PI;
  return { stride: Math.sin(phase), lift: Math.cos(phase), ears: -50 + 10 * Math.cos(2 * phase), lean: 9, lookY: 0 };
}

function drawLeg(pen: Pen, { ink, light }: Colors, { stride, lift }: Stance, side: number): void {
  const [x, y] = [side * stride * 14, -4 - Math.max(0, side * lift) * 4];
  pen.line(`M0-16L${x} ${y}`, ink, 5);
  pen.shape(oval(x + 2, y, 7.5, 4.2), light);
}

function drawEar(pen: Pen, { player, light }: Colors): void {
  pen.shape('M-5 0C-11-14-8-29 0-29S11-14 5 0z', player, undefined, 3.6);
  pen.line('M0-9v-11', light, 4);
}

function drawFace(pen: Pen, { ink }: Colors, pose: RunnerPose, lookY: number): void {
  if (pose === 'hurt') pen.line('M-3-9l8 8m0-8-8 8M10-9l7 8m0-8-7 8');
  else for (const x of [14, 2]) pen.eye(x, -5, 7, 0.8, lookY);
  if (pose === 'hurt' || pose === 'fall') pen.fill(oval(9, 8, 3), ink);
  else pen.line('M4 6.5q5 5 11 0', ink, 2.4);
}

function drawBody(pen: Pen, { player, light }: Colors): void {
  const markings = (): void => {
    pen.fill('M-22-6Q-14 14 16 13V24H-22z', pen.shade(player, 0.14));
    pen.fill(oval(10, 6, 11, 8), light);
  };
  pen.shape(oval(0, 0, 21, 20), player, markings, 3.6);
}

function drawScarf(pen: Pen, { scarf }: Colors): void {
  pen.shape('M-19 9Q-2 19 16 14l-2 6Q-6 25-20 15z', scarf);
}

function drawScarfEnd(pen: Pen, { scarf }: Colors): void {
  pen.shape('M2-3Q-8-8-20-5l4 5-5 6Q-8 3 2 5z', scarf);
}

export function drawRunner(pen: Pen, colors: Colors, pose: RunnerPose, look?: Look): void {
  const stance = stanceOf(pose);
  const { stride, lift, ears, lean, lookY } = stance;
  for (const side of [-1, 1]) drawLeg(pen, colors, stance, side);
  pen.at(0, -29 - Math.abs(stride) * 2, lean, 1, () => {
    pen.at(6, -14, ears + 16, 1, () => drawEar(pen, colors));
    pen.at(-7, -14, ears - 4, 1, () => drawEar(pen, colors));
    pen.at(-15, 12, pose === 'stand' ? -40 : 12 * lift, 1, () => drawScarfEnd(pen, colors));
    drawBody(pen, colors);
    drawScarf(pen, colors);
    drawFace(pen, colors, pose, lookY);
    drawLook(pen, colors, look, HAT);
  });
}
