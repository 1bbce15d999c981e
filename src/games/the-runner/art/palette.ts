import type { Palette } from '../../../kit.js';

export const palette: Palette = {
  sky: ['#7fd6f5', '#171544', '#000000', 0],
  haze: ['#fff1d0', '#5a3c8c', '#000000', 0],
  cloud: ['#ffffff', '#8c7fd1', '#1f1f1f', 0.06],
  hill: ['#94d9a6', '#222a5c', '#1a1a1a', 0.07],
  flower: ['#ffd966', '#7d6bc4', '#333333', 0.12],
  path: ['#f8dfa8', '#494178', '#333333', 0.16],
  ground: ['#b0764f', '#251d47', '#000000', 0.06],
  player: ['#ff5c7c', '#ff6b8b', '#e010b0', 0.2],
  leaf: ['#2fb865', '#3fd68a', '#009944', 0.4],
  snail: ['#ffa62b', '#ffb347', '#d96400', 0.25],
  fly: ['#9c8cff', '#a99bff', '#1a7cff', 0.3],
};
