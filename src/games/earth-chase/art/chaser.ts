import { oval, type Colors, type Pen } from '../../../kit.js';
import type { Mood } from '../rules/world.js';

// Gnash, the one-eyed comet.

export const CHASE_FRAMES = 4;

const BODY = 'M24 0C24-16 13-24 0-24q-8 0-14 4l-12-1 4 9-10 6 9 5-7 9 10 2-2 8 10-1q6 3 12 3C14 23 24 16 24 0z';
const HORNS = 'M-12-18Q-20-27-14-37Q-10-27-1-23zM6-22Q14-27 16-37Q23-26 16-16z';

/** It gloats when it has caught the runner. */
export type ChaserLook = Mood | 'gloat';

function drawMouth(pen: Pen, { ink, light, scarf }: Colors, look: ChaserLook, frame: number): void {
  if (look === 'dazed') return pen.line('M-1 12q3-5 6 0t6 0 6 0');
  if (look === 'tell' || look === 'lurk')
    return pen.shape('M-6 5Q8 10 20 5Q17 16 8 16T-6 5zM3 8v7m9-7v7', light, undefined, 2.4);
  const gape = look === 'chase' && frame % 2 ? 11 : 18;
  const inside = (): void => {
    pen.fill(oval(9, gape + 4, 8, 6), scarf);
    pen.fill('M-4 3l5 9 4-6 4 7 4-8 4 6 4-10z', light);
  };
  pen.shape(`M-6 4Q10 7 24 2q-2 ${gape}-14 ${gape}T-6 4z`, ink, inside, 2.4);
}

function drawEye(pen: Pen, { ink, light }: Colors, look: ChaserLook): void {
  if (look === 'gloat') return pen.line('M0-7q8-12 16 0', ink, 4);
  if (look === 'dazed') {
    pen.shape(oval(8, -9, 10), light);
    return pen.line('M8-9q3-1 3 2-2 5-7 1-3-7 4-9 7 0 8 7', ink, 2);
  }
  // The tell: it looks back over its shoulder, with a raised brow.
  pen.eye(8, -9, 10, look === 'tell' ? -1.3 : 1.1, 0.2);
  pen.line(look === 'tell' ? 'M-4-15Q6-27 19-21' : 'M-4-22L21-14', ink, 5);
}

function drawFoot(pen: Pen, { chaser }: Colors, phase: number, side: number): void {
  const x = side * (Math.sin(phase) * 12 + 5) - 8;
  const y = -1 - Math.max(0, side * Math.cos(phase)) * 4;
  pen.shape(`M${x} ${y}q0-10 8-10t10 10z`, pen.shade(chaser), undefined, 3.4);
}

function drawBody(pen: Pen, { chaser, fast }: Colors): void {
  pen.shape(HORNS, fast);
  pen.shape(BODY, chaser, () => pen.fill('M-34-10Q-16 20 24 12V26H-34z', pen.shade(chaser, 0.18)), 3.6);
}

/** In degrees: it rears back before a trick, and reels when dazed. */
function leanOf(look: ChaserLook, phase: number): number {
  if (look === 'tell') return -16;
  return look === 'dazed' ? Math.sin(phase) * 10 : 6;
}

export function drawChaser(pen: Pen, colors: Colors, look: ChaserLook, frame: number): void {
  const phase = (frame / CHASE_FRAMES) * 2 * Math.PI;
  for (const side of [-1, 1]) drawFoot(pen, colors, phase, side);
  pen.at(0, -29, leanOf(look, phase), 1, () => {
    drawBody(pen, colors);
    drawMouth(pen, colors, look, frame);
    drawEye(pen, colors, look);
  });
}

/** The comet's tail, which grows as the chaser grows keener. Its origin is the middle of the body. */
export function drawTail(pen: Pen, { scarf, fast }: Colors): void {
  const flame = 'M0-23Q-26-27-48-14l14 3Q-54-4-68 12q20-7 32-3l-10 12Q-20 18 0 22z';
  pen.fill(flame, scarf);
  pen.at(0, 0, 0, 0.68, () => pen.fill(flame, fast));
}

/** The sign of a tell. Its origin is its middle. */
export function drawAlarm(pen: Pen, { fast, ink }: Colors): void {
  pen.shape('M0-25 7-16 18-18 17-7 25 0 17 7 18 18 7 16 0 25-7 16-18 18-17 7-25 0-17-7-18-18-7-16z', fast);
  pen.line('M0-11V2m0 9v.1', ink, 6.5);
}

/** The sign of a daze, and of a hit. Its origin is its middle. */
export function drawStar(pen: Pen, { fast }: Colors): void {
  pen.shape('M0-13 4-5 13-4 6 3 8 12 0 7-8 12-6 3-13-4-4-5z', fast);
}
