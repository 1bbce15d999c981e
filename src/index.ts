// The entry `arcade-elements`: it defines every game's tag.
export { BbTan } from './games/bb-tan/index.js';
export { BlappyFird } from './games/blappy-fird/index.js';
export { EarthChase } from './games/earth-chase/index.js';
export { PythonBirds } from './games/python-birds/index.js';
export { TheRunner } from './games/the-runner/index.js';

export type { ErrorCode, GameEventMap } from './shell/events.js';
export type { Screen } from './shell/game.js';
