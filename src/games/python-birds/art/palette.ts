import type { Palette } from '../../../kit.js';

export const palette: Palette = {
  sky: ['#7fd6e8', '#171a45', '#000000', 0],
  haze: ['#fff0cf', '#453579', '#000000', 0],
  cloud: ['#ffffff', '#433f7a', '#404040', 0.14],
  hill: ['#8fcfc0', '#222b5a', '#1c1c1c', 0.1],
  grass: ['#74c95e', '#276058', '#404040', 0.2],
  ground: ['#e3ad72', '#2d2448', '#000000', 0.08],
  dusk: ['#cec8fa', '#1c1240', '#000000', 0],
  rock: ['#f6c2a0', '#38204f', '#1c1c1c', 0.1],
  python: ['#4fc46a', '#5fd37a', '#007a33', 0.3],
  player: ['#ff6159', '#ff8a80', '#e00000', 0.5],
  yellow: ['#ffd23f', '#ffd23f', '#a08000', 0.15],
  split: ['#b08cff', '#bb9cff', '#8a3ffc', 0.3],
  drill: ['#2fc4d6', '#3fd0e0', '#007d8a', 0.3],
  bounce: ['#ff9838', '#ffa24a', '#c45500', 0.3],
  pig: ['#ffa9c4', '#ffa9c4', '#d6247f', 0.2],
  crate: ['#eab264', '#e0a960', '#8a5a00', 0.12],
  stone: ['#a3abc4', '#a3abc4', '#666666', 0.5],
};
