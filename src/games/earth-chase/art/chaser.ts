import { oval, type Pen } from '../../../shell/draw/pen.js';
import type { Colors } from '../../../shell/draw/theme.js';
import type { Mood } from '../rules/world.js';
import { shadeBelow } from './shading.js';

// Gnash, the one-eyed comet.

export const CHASE_FRAMES = 4;

const BODY = 'M24 0C24-16 13-24 0-24q-8 0-14 4l-12-1 4 9-10 6 9 5-7 9 10 2-2 8 10-1q6 3 12 3C14 23 24 16 24 0z';
const HORNS = 'M-12-18q-8-9-2-19 4 10 13 14zM6-22q8-5 10-15 7 11 0 21z';

function drawFace(pen: Pen, { ink, light }: Colors, mood: Mood, frame: number): void {
  if (mood === 'dazed') {
    pen.shape(oval(8, -9, 10), light);
    pen.line('M8-9q3-1 3 2-2 5-7 1-3-7 4-9 7 0 8 7M-1 12q3-5 6 0t6 0 6 0', ink, 2.4);
  } else if (mood === 'tell') {
    // It grins, and looks back over its shoulder with a raised brow.
    pen.shape('M-6 5Q8 10 20 5Q17 16 8 16T-6 5zM3 8v7m9-7v7', light, undefined, 2.4);
    pen.eye(8, -9, 10, -1.2);
    pen.line('M-4-15Q6-27 19-21', ink, 5);
  } else {
    const gape = frame % 2 ? 11 : 17;
    pen.fill(`M-7 3Q10 6 25 1q-2 ${gape}-15 ${gape + 2}T-7 3z`, ink);
    pen.fill('M-3 5l4 7 4-6 4 7 4-8 4 6 4-7z', light);
    pen.eye(8, -9, 10, 1.2);
    pen.line('M-4-22l25 8', ink, 5);
  }
}

export function drawChaser(pen: Pen, colors: Colors, mood: Mood, frame: number): void {
  const { chaser, fast } = colors;
  const phase = (frame / CHASE_FRAMES) * 2 * Math.PI;
  for (const side of [-1, 1]) {
    const [x, y] = [side * Math.sin(phase) * 13, -4 - Math.max(0, side * Math.cos(phase)) * 3];
    pen.shape(oval(x + 2, y, 9, 5), chaser);
  }
  pen.at(0, -29, mood === 'tell' ? -16 : 6, 1, () => {
    pen.shape(HORNS, fast);
    pen.shape(BODY, chaser, () => shadeBelow(pen, chaser, 0));
    drawFace(pen, colors, mood, frame);
  });
}

/** The comet's tail, which grows as the chaser grows keener. */
export function drawTail(pen: Pen, { scarf, fast }: Colors): void {
  const flame = 'M0-23Q-26-27-48-14l14 3Q-54-4-68 12q20-7 32-3l-10 12Q-20 18 0 22z';
  pen.at(0, -29, 0, 1, () => pen.fill(flame, scarf));
  pen.at(0, -29, 0, 0.7, () => pen.fill(flame, fast));
}
