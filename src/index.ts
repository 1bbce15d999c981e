// The entry `arcade-elements`: it defines every game's tag. `npm run manifest` writes the games' lines.
export * from './games/bb-tan/index.js';
export * from './games/blappy-fird/index.js';
export * from './games/earth-chase/index.js';
export * from './games/python-birds/index.js';
export * from './games/the-runner/index.js';

export type { GameElement } from './element/element.js';
export type { ErrorCode, GameEventMap } from './element/events.js';
export type { Grant } from './run/next-run.js';
export type { Screen } from './session/events.js';
