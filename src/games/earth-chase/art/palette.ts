import type { Palette } from '../../../kit.js';

export const palette: Palette = {
  sky: ['#6fc3f0', '#13123a', '#000000', 0],
  haze: ['#e4f8ff', '#3d3480', '#000000', 0],
  star: ['#ffffff', '#b9b4ee', '#555555', 0.3],
  moon: ['#ffd3d8', '#544a94', '#262626', 0.12],
  cloud: ['#ffffff', '#463f86', '#1c1c1c', 0.07],
  ground: ['#8fdc6a', '#3d9a72', '#123d1a', 0.06],
  sea: ['#4fb4f2', '#4a78d6', '#000000', 0.1],
  player: ['#ff9f43', '#ffab57', '#d95700', 0.1],
  scarf: ['#ff5277', '#ff6b8b', '#0070e0', 0.5],
  chaser: ['#9b6bff', '#c4a2ff', '#c020e0', 0.38],
  tree: ['#2fb562', '#66dd92', '#00912f', 0.3],
  fast: ['#ffd23f', '#ffd23f', '#9c7a00', 0.15],
  slow: ['#62e0d8', '#72e8e0', '#008a99', 0.25],
};
