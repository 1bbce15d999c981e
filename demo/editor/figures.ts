// The game's own art, as images.
import { html, type TemplateResult } from 'lit';
import { FIGURE_SIZE, FIGURES, type Figure } from '../../src/games/python-birds/art/figures.js';
import { palette } from '../../src/games/python-birds/art/palette.js';
import type { Kind } from '../../src/games/python-birds/rules/kinds.js';
import { oval, Pen, slab } from '../../src/render/pen.js';
import type { Theme } from '../../src/render/theme.js';
import { SHARED_PALETTE } from '../../src/ui/palette.js';

export const NAMES: Record<Kind | 'python' | 'eraser', string> = {
  pig: 'Pig',
  crate: 'Crate',
  stone: 'Stone',
  bomb: 'Bomb',
  spring: 'Spring',
  eraser: 'Eraser',
  python: 'Python',
  red: 'Red',
  yellow: 'Yellow',
  split: 'Split',
  drill: 'Drill',
  bounce: 'Bounce',
};

export const HABITS: Record<Kind | 'python' | 'eraser', string> = {
  pig: 'must be hit',
  crate: 'breaks, and stops the bird',
  stone: 'never breaks',
  bomb: 'blows up what is near',
  spring: 'throws a bird up',
  eraser: 'removes a piece',
  python: 'throws the birds',
  red: 'the plain bird',
  yellow: 'flies far',
  split: 'splits in three',
  drill: 'takes three targets',
  bounce: 'bounces twice',
};

/** An image is this many cells wide, so that the python's coils fit. board.css scales by the same number. */
const IMAGE_CELLS = 3.2;
const IMAGE_PIXELS = 448;

const colors = Object.fromEntries(
  Object.entries({ ...SHARED_PALETTE, ...palette }).map(([name, [day]]) => [name, day]),
);
const urls = new Map<string, string>();

function drawEraser(pen: Pen): void {
  pen.at(0, 0, -35, 1, () =>
    pen.shape(slab(-29, -16, 58, 32, 8), colors.light, () => pen.shape(slab(-8, -20, 42, 40), colors.split)),
  );
  pen.fill(oval(-28, 27, 2.5) + oval(4, 29, 2) + oval(13, 26, 2.5), colors.ink);
}

function paint(figure: Figure | 'eraser'): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: IMAGE_PIXELS, height: IMAGE_PIXELS });
  const pen = new Pen(canvas.getContext('2d')!, { name: 'day', colors } as Theme);
  const draw = figure === 'eraser' ? drawEraser : FIGURES[figure];
  pen.at(IMAGE_PIXELS / 2, IMAGE_PIXELS / 2, 0, IMAGE_PIXELS / IMAGE_CELLS / FIGURE_SIZE, () => draw(pen, colors));
  return canvas.toDataURL();
}

/** A figure that fills a box of one cell, and reaches beyond it where the art does. */
export function renderFigure(figure: Figure | 'eraser'): TemplateResult {
  if (!urls.has(figure)) urls.set(figure, paint(figure));
  return html`<span class="figure"><img src=${urls.get(figure)!} alt="" draggable="false" /></span>`;
}
