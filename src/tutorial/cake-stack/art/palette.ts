import type { Palette } from '../../../kit.js';

/** Each colour by day, by night and in high contrast, then its opacity in `mono`. */
export const palette: Palette = {
  sky: ['#bfeee6', '#1c1a4a', '#000000', 0],
  stripe: ['#d6f6ef', '#25225c', '#000000', 0],
  table: ['#8d6be8', '#4b3a9c', '#262626', 0.12],
  sponge: ['#f7c873', '#e8b765', '#8a5a00', 0.12],
  icing: ['#ffa9c4', '#ff9cc0', '#d6247f', 0.35],
  cream: ['#fffaf0', '#fff0d6', '#007d8a', 0],
  player: ['#ee3b4e', '#ff5a6a', '#e00000', 0.5],
};
