import type { RunResult } from '../run/result.js';
import type { StartRequest } from '../run/start-gate.js';

export type ErrorCode =
  'attribute' | 'picture' | 'sound' | 'replay' | 'level' | 'script' | 'storage' | 'save-damaged' | 'save-newer';

/** What each event has in its `detail`, beside `game`. */
export interface GameEventDetails {
  'game-before-start': StartRequest;
  'game-start': { seed: string };
  'game-first-move': { seed: string };
  'game-pause': object;
  'game-resume': object;
  'game-save': object;
  'game-score': { score: number };
  'game-goal': { score: number; replay: string };
  'game-over': RunResult;
  'game-feat': { feat: string; text: string };
  'game-visit-end': object;
  'game-exit': object;
  'game-error': { code: ErrorCode; message: string };
}

export type GameEventMap = {
  [Type in keyof GameEventDetails]: CustomEvent<{ game: string } & GameEventDetails[Type]>;
};

declare global {
  // The events bubble, so any element, the document and the window may hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}
