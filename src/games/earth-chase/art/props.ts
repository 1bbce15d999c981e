import { oval, type Colors, type Pen } from '../../../kit.js';

const CROWN =
  'M-13-10C-27-9-30-25-21-31-24-43-13-49-7-47-2-56 14-54 15-44 27-43 28-32 23-28 30-18 22-8 12-11Q0-5-13-10z';

/** Trees sleep until the runner comes close. */
export function drawTree(pen: Pen, { tree, player, ink }: Colors, awake: boolean): void {
  pen.shape('M-9 3Q-4-4-5-16H5Q4-4 9 3z', pen.shade(player, 0.3), undefined, 3.6);
  pen.shape(CROWN, tree, () => pen.fill('M-30-24Q0-8 30-32V0h-60z', pen.shade(tree, 0.18)), 3.6);
  pen.line('M-16-36q2-5 6-5M-1-46q5-3 9 1', pen.tint(tree, 0.5));
  if (!awake) return pen.line('M-13-29q4 4 8 0M5-29q4 4 8 0M-2-20h4', ink, 2.6);
  for (const x of [-8, 8]) pen.eye(x, -30, 6, 0, -0.8);
  pen.fill(oval(0, -18, 3, 3.5), ink);
}

/** Speeds the runner up. */
export function drawBolt(pen: Pen, { fast, light }: Colors): void {
  pen.shape(oval(0, -18, 20), fast, () => pen.fill('M-22-16Q4 0 22-28V6h-44z', pen.shade(fast, 0.14)), 3.6);
  pen.shape('M5-33-11-15h9L-5-3 11-21H2z', light, undefined, 2.6);
}

/** Slows the runner down. */
export function drawGoo(pen: Pen, { slow, ink }: Colors): void {
  const blob = 'M-24 3Q-30-6-21-9C-21-42 21-42 21-9Q30-6 24 3z';
  pen.shape(blob, slow, () => pen.fill('M-30-8Q0 2 30-10V6h-60z', pen.shade(slow, 0.16)), 3.6);
  pen.line('M-13-23q2-4 6-5', pen.tint(slow, 0.7));
  pen.line('M-12-17h8M4-17h8M-3-7q3-3 6 0', ink, 2.6);
  pen.fill(oval(-7, -15, 2.6) + oval(9, -15, 2.6), ink);
}
