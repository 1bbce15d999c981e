import type { Run } from '../engine/run.js';

export const SCREENS = ['menu', 'ready', 'playing', 'paused', 'over', 'watching'] as const;
export type Screen = (typeof SCREENS)[number];

/** What a session reports. A listener may call the session again at once, as a page's does. */
export type SessionEvent =
  /** The player has another run in hand, new or restored. */
  | { type: 'take-run'; run: Run }
  | { type: 'screen'; screen: Screen; from: Screen }
  /** Another run is on show: the player's, a replay or the menu's. */
  | { type: 'show'; run: Run }
  /** The player's run entered `playing` for the first time. */
  | { type: 'start'; run: Run }
  /** The player's run has begun to be played. In a game of turns that is its first shot. */
  | { type: 'first-move'; run: Run }
  | { type: 'pause' }
  | { type: 'resume' }
  /** The countdown reached another number, the last of which is 0. */
  | { type: 'count'; count: number }
  /** The last tick, played or watched, left something in `run.events`. */
  | { type: 'events'; run: Run }
  /** The player's run went on through a frame of this length. */
  | { type: 'time'; ms: number }
  /** In the player's run, a shot left or all came to rest. */
  | { type: 'turn' }
  | { type: 'score'; run: Run; before: number }
  | { type: 'goal'; run: Run }
  | { type: 'over'; run: Run }
  /** The short delay after the end has passed, so the result is due. */
  | { type: 'result'; run: Run }
  /** A replay's score, speed or pause changed. */
  | { type: 'replay' }
  | { type: 'bad-replay'; message: string };
