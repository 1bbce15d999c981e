import { drawLook, oval, type Bounds, type Colors, type HatPlace, type Look, type Pen } from '../../../kit.js';
import type { Foot, Mood, Pose } from './poses.js';

// A radish in running shoes who has no wish to be lunch. The origin is on the ground, in the middle of its 64 px box.
// The bulb covers the head's hitbox; the leaves reach beyond the box and cannot be hit.

export const RADISH_BOUNDS: Bounds = [-50, -98, 92, 104];
const BULB = { x: 3, y: -44 };
const HIP = { x: -1, y: -27 };
const ANKLE_Y = -7;
const BONE = 11.5;
const HAT: HatPlace = [6, -17, 16, 0.85];

const FACES: Record<Mood, { brows: string; mouth: string; lookY: number }> = {
  keen: { brows: 'M-2-12l9 2.5m5 0 6-2', mouth: 'M5 7q6 2 11-1-1 7-6 6t-5-5z', lookY: 0.1 },
  gleeful: { brows: 'M-2-12q4-3 8-1m6 0q3-1 5 1', mouth: 'M4 6q6 1 12-1 0 9-6 8.5T4 6z', lookY: 0.5 },
  wary: { brows: 'M-2-11l8-2m6 0 6 2', mouth: 'M7 9q4-2 8-1z', lookY: -1 },
  dazed: { brows: 'M.5-6l6 6m0-6-6 6m12.5-5 4 4m0-4-4 4', mouth: oval(9, 10, 3, 3.5), lookY: 0 },
};

function drawLimb(pen: Pen, { ink, light }: Colors, path: string): void {
  pen.line(path, ink, 6);
  pen.line(path, light, 2.6);
}

function drawLeg(pen: Pen, colors: Colors, hipY: number, [ahead, up, tilt]: Foot): void {
  const down = ANKLE_Y - up - hipY;
  const reach = Math.hypot(ahead, down);
  // The knee stands out from the middle of the line from hip to ankle, by as much as the bones leave over.
  const bend = Math.sqrt(Math.max(0, BONE ** 2 - reach ** 2 / 4)) / reach;
  const [kneeX, kneeY] = [HIP.x + ahead / 2 + down * bend, Math.min(ANKLE_Y, hipY + down / 2 - ahead * bend)];
  drawLimb(pen, colors, `M${HIP.x} ${hipY}L${kneeX} ${kneeY} ${HIP.x + ahead} ${hipY + down}`);
  pen.at(HIP.x + ahead, hipY + down, tilt, 1, () =>
    pen.shape('M-4-2h6q2 2 6 2.5T12 6H-5z', colors.accent, () => pen.line('M-5 5h17', colors.light), 2),
  );
}

function drawArm(pen: Pen, colors: Colors, x: number, swing: number): void {
  pen.at(x, 6, swing, 1, () => {
    drawLimb(pen, colors, 'M0 0v9l7 3');
    pen.shape(oval(8, 12, 3.6), colors.light, undefined, 2);
  });
}

/** The further back the leaves lie, the closer they fold and the further back they grow. */
function drawLeaves(pen: Pen, { leaf }: Colors, angle: number): void {
  for (const side of [-1, 1, 0]) {
    pen.at(angle / 8, -19 - angle / 10, angle + side * (44 + angle / 4), side ? 0.82 : 1.05, () => {
      pen.shape('M0 2C-2-8-9-11-8-19S-3-29-1-31C3-28 9-24 8-17S2-8 0 2z', leaf, undefined, 2.4);
      pen.line('M0-6q1-8-.5-16', pen.shade(leaf, 0.3), 2);
    });
  }
}

function drawBulb(pen: Pen, { player, light }: Colors): void {
  const outline = 'M0-19C13-19 21-11 21-1S12 17 2 19q-8 2-15 6 3-6-1-11-5-5-7-10-1-2 0-5C-21-11-13-19 0-19z';
  const markings = (): void => {
    pen.fill('M-12-20Q-24 14 20 16v14h-50z', pen.shade(player, 0.15));
    pen.fill('M-22 6q5 1 7 5 5-1 8 4 6-1 9 3l10 2-30 12z', light);
    pen.line('M-13-8q2-4 6-6', pen.tint(player, 0.6));
  };
  pen.shape(outline, player, markings, 2.6);
}

function drawFace(pen: Pen, { ink, light }: Colors, mood: Mood): void {
  const { brows, mouth, lookY } = FACES[mood];
  const eye = (x: number, radius: number): void =>
    mood === 'dazed' ? pen.shape(oval(x, -3, radius), light, undefined, 1.8) : pen.eye(x, -3, radius, 0.9, lookY);
  eye(15, 5.5);
  eye(3.5, 6.6);
  pen.line(brows, ink, 2.2);
  pen.shape(mouth, ink, () => pen.fill(oval(9, 13.5, 4, 3), light), 1.8);
}

export function drawRadish(
  pen: Pen,
  colors: Colors,
  { sink, lean, feet, swing, leaves, mood }: Pose,
  look?: Look,
): void {
  const onBody = (draw: () => void): void => pen.at(BULB.x, BULB.y + sink, lean, 1, draw);
  onBody(() => {
    drawLeaves(pen, colors, leaves);
    drawArm(pen, colors, 11, 20 - swing);
  });
  for (const foot of feet) drawLeg(pen, colors, HIP.y + sink * 0.8, foot);
  onBody(() => {
    drawBulb(pen, colors);
    drawFace(pen, colors, mood);
    drawLook(pen, colors, look, HAT);
    drawArm(pen, colors, -11, swing);
  });
}
