import type { Palette } from '../render/theme.js';

/** The colours that every game has, beside those of all our elements. The sky is that of a tile with no poster. */
export const PALETTE: Palette = {
  sky: ['#7fd6f5', '#171544', '#000000', 0],
  player: ['#7b52f4', '#ff8fb1', '#ff5cf0', 0.3],
};
