import { drawLook, oval, type Bounds, type Colors, type HatPlace, type Look, type Pen } from '../../../kit.js';

// Fird, a small pelican who flies on nerve alone. The origin is the centre of the bird's 56 by 43 box: the body
// covers the body's hitbox, and the pouch the beak's.

export const BIRD_BOUNDS: Bounds = [-46, -48, 78, 74];
const HAT: HatPlace = [-7, -19, -14, 0.85];
/** The wing's angle in each pose of a flap. */
export const WING_DEGREES = [38, 8, -38];

export type Mood = 'keen' | 'blinking' | 'dazed';

function drawScarfTail(pen: Pen, { scarf }: Colors, pose: number): void {
  const wave = (pose - 1) * 3;
  pen.shape(`M-17 6q-11 ${wave - 6}-25 ${-wave - 3}l4 5-3 6q12 ${wave - 3} 24 1z`, scarf, undefined, 2.4);
}

function drawBody(pen: Pen, { player, light, scarf }: Colors): void {
  pen.shape('M-9-19q-8-6-7-11 6 0 9 5 0-6 4-8 4 5 2 13z', player, undefined, 2.4);
  pen.shape('M-4-21C8-21 15-14 15-2S10 21-4 21-22 13-22 0-16-21-4-21z', player, () => {
    pen.fill(oval(-11, -13, 6, 4), pen.tint(player));
    pen.fill(oval(3, 20, 15, 10), light);
    pen.shape('M-25 3q19 9 42 1v7q-22 8-42-1z', scarf, undefined, 2);
  });
}

function drawBeak(pen: Pen, { beak }: Colors): void {
  pen.shape('M7 2h20q1 18-11 18Q6 19 7 2z', beak, () => pen.fill(oval(14, 22, 16, 9), pen.shade(beak, 0.15)), 2.4);
  pen.shape('M8-4q14-2 20 3 2 4-1 6-9-1-20-1-3-4 1-8z', pen.tint(beak), undefined, 2.4);
}

function drawFace(pen: Pen, { ink, light }: Colors, mood: Mood): void {
  if (mood === 'keen') {
    pen.eye(12, -11, 5.4, 0.7, 0.1);
    pen.eye(2, -9, 7, 0.7, 0.1);
  } else {
    pen.shape(oval(12, -11, 5.4), light, undefined, 1.6);
    pen.shape(oval(2, -9, 7), light, undefined, 2);
    pen.line(mood === 'dazed' ? 'M-1-12l6 6m0-6-6 6m12-7 4 4m0-4-4 4' : 'M-2-9q4 3 8 0m5-2q2 2 4 0', ink, 1.8);
  }
}

function drawWing(pen: Pen, { player }: Colors, pose: number): void {
  pen.at(-9, 1, WING_DEGREES[pose], 1, () =>
    pen.shape('M2-3q-9-7-21-3 0 4 4 5-3 3 2 5 0 4 7 3 9-1 8-10z', pen.tint(player), undefined, 2.4),
  );
}

export function drawBird(pen: Pen, colors: Colors, pose: number, mood: Mood, look?: Look): void {
  drawScarfTail(pen, colors, pose);
  drawBody(pen, colors);
  drawLook(pen, colors, look, HAT);
  drawFace(pen, colors, mood);
  drawBeak(pen, colors);
  drawWing(pen, colors, pose);
}
