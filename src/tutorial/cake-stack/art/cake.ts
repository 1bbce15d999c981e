// Each thing is drawn with its origin at the middle of its foot, and y down.
import { oval, slab, type Colors, type Pen } from '../../../kit.js';

export const LAYER_HEIGHT = 36;

export function drawLayer(pen: Pen, { sponge }: Colors, width: number, icing: string): void {
  const body = slab(-width / 2, -LAYER_HEIGHT, width, LAYER_HEIGHT, Math.min(9, width / 2));
  pen.shape(body, sponge, () => {
    pen.fill(slab(-100, -8, 200, 8), pen.shade(sponge));
    pen.shape(`M-108-40v15${'q9 15 18 0 9 8 18 0'.repeat(6)}v-15z`, icing, undefined, 2);
  });
}

export function drawCherry(pen: Pen, { player, ink }: Colors, upset: boolean): void {
  pen.line('M0-42q1-15 14-20');
  pen.shape(oval(0, -22, 24, 22), pen.shade(player), () => {
    pen.fill(oval(-3, -26, 23, 21), player);
    pen.line('M-16-30q3-7 9-8', pen.tint(player, 0.7));
  });
  for (const x of [-8, 8]) pen.eye(x, -24, upset ? 7.5 : 6, 0, 1);
  pen.line(upset ? oval(0, -9, 3, 2) : 'M-6-12q6 6 12 0', ink, 2.5);
}

/** Its origin is on the plate. */
export function drawTable(pen: Pen, { table, cream }: Colors): void {
  pen.shape(slab(-1000, 16, 2000, 1000), table, () => pen.fill(slab(-1000, 16, 2000, 18), pen.tint(table, 0.25)));
  pen.shape('M-130 0h260q-4 16-34 16H-96q-30 0-34-16z', cream);
}

export function drawWall(pen: Pen, { sky, stripe }: Colors): void {
  pen.fill(slab(-1000, -1000, 3000, 3000), sky);
  for (let x = -1000; x < 2000; x += 80) pen.fill(slab(x + 20, -1000, 40, 3000), stripe);
}
