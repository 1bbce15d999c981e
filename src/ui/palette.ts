import { oneOf } from '../engine/settings.js';
import type { Palette } from '../render/theme.js';

export const themeReader = oneOf('auto', 'day', 'night', 'mono', 'contrast');

/** The themes that have a colour of their own in a swatch, in its order. */
export const SWATCH_THEMES = ['day', 'night', 'contrast'];

/** The colours that every element has. */
export const SHARED_PALETTE: Palette = {
  accent: ['#ffc93c', '#ffc93c', '#ffff00', 0],
  accentText: ['#2b2350', '#1a1538', '#000000', 1],
  panel: ['#fffaf0', '#443d85', '#000000', 0],
  text: ['#2b2350', '#fff6e5', '#ffffff', 1],
  ink: ['#2b2350', '#120e2b', '#ffffff', 1],
  light: ['#ffffff', '#fffaf0', '#000000', 0],
};
