import type { Palette } from '../../../kit.js';

/** By day the ink outline sets a piece off from the sky, and by night its fill does. */
export const palette: Palette = {
  sky: ['#a9e4f7', '#191646', '#000000', 0],
  glow: ['#fff1d6', '#2c3f7c', '#000000', 0],
  ice: ['#ffffff', '#425196', '#24242c', 0.07],
  sea: ['#2f9fdc', '#1f3f8f', '#001c4d', 0.1],
  player: ['#f4f1ff', '#f4f1ff', '#000000', 0],
  ring: ['#ff5d6c', '#ff5d6c', '#ff5d6c', 0.4],
  ball: ['#ff5d6c', '#fff1d6', '#ffffff', 1],
  block1: ['#62dfa4', '#62dfa4', '#62dfa4', 0.06],
  block2: ['#ffd84d', '#ffd84d', '#ffd84d', 0.1],
  block3: ['#ffa052', '#ffa052', '#ffa052', 0.14],
  block4: ['#ff8bb3', '#ff8bb3', '#ff8bb3', 0.18],
  block5: ['#bb9cff', '#bb9cff', '#bb9cff', 0.14],
  block6: ['#62c3ff', '#62c3ff', '#62c3ff', 0.1],
};
