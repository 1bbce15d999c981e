import type { Palette } from '../../../kit.js';

export const palette: Palette = {
  sky: ['#7fd6f5', '#171544', '#000000', 0],
  haze: ['#fff1d0', '#5a3c8c', '#000000', 0],
  cloud: ['#ffffff', '#8c7fd1', '#1f1f1f', 0.06],
  hill: ['#58b7c4', '#23235e', '#262626', 0.1],
  ground: ['#1670c4', '#3f74e0', '#00c8ff', 0.12],
  pillar: ['#ffb070', '#c79bd8', '#00e676', 0.22],
  leaf: ['#3fbf7f', '#3fd6b0', '#000000', 0.5],
  player: ['#7b52f4', '#ff8fb1', '#ff5cf0', 0.3],
  beak: ['#ffc93c', '#ffc93c', '#ffff00', 0.08],
  scarf: ['#ff5470', '#5ce1e6', '#ffffff', 0.7],
  bronze: ['#e0925a', '#e0925a', '#e0925a', 0],
  silver: ['#c9d1e0', '#c9d1e0', '#c9d1e0', 0],
  gold: ['#ffc93c', '#ffc93c', '#ffc93c', 0],
  platinum: ['#9ff0ea', '#9ff0ea', '#9ff0ea', 0],
};
