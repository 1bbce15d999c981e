import type { Strings } from '../../shell/strings.js';

export const strings = {
  title: 'Earth Chase',
  help: 'Run round the planet, jump the trees and keep away from the chaser.',
  left: 'Left',
  right: 'Right',
  jump: 'Jump',
  chaserLeft: 'Chaser left',
  chaserRight: 'Chaser right',
  run: 'Run',
  chase: 'Chase',
  onePlayer: 'One player',
  twoPlayers: 'Two players',
  player: 'Player {number}',
  score: 'Time',
  menu: 'End game',
  caught: 'Caught!',
  swap: 'Swap roles',
  wins: 'Player {number} wins!',
  draw: 'A draw!',
} satisfies Strings;
