import type { Outcome } from '../engine/rules.js';

export type ErrorCode =
  'attribute' | 'picture' | 'sound' | 'replay' | 'level' | 'storage' | 'save-damaged' | 'save-newer';

/** What a page may say of the run that it held. Each part that it gives replaces the element's own. */
export interface Grant {
  seed?: string | number;
  /** By their names in camelCase. Those that it leaves out are at their defaults. */
  settings?: Readonly<Record<string, unknown>>;
  revision?: number;
}

/** What each event has in its `detail`, beside `game`. */
export interface GameEventDetails {
  'game-before-start': {
    /** What the run would be played with. */
    settings: Readonly<Record<string, unknown>>;
    waitUntil(answer: PromiseLike<Grant | void>): void;
  };
  'game-start': { seed: string };
  'game-pause': object;
  'game-resume': object;
  'game-save': object;
  'game-score': { score: number };
  'game-goal': { score: number; replay: string };
  'game-over': {
    score: number;
    best: number;
    outcome: NonNullable<Outcome>;
    ticks: number;
    replay: string;
    level?: number | object;
  };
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
