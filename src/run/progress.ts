import type { Saves } from '../saves/saves.js';

/** Saved numbers that only ever rise, such as stars by level. */
export interface Progress {
  get(key: string): number;
  raise(key: string, value: number): void;
}

/** Begins the key of each control that the player has been taught. */
export const LESSON_PREFIX = 'taught-';

/** The key of the score with which the goal was reached under a scope. */
export function prizeKey(scope: string): string {
  return `goal-${scope}`;
}

export function progressIn(saves: Saves): Progress {
  return {
    get: (key) => saves.data.progress[key] ?? 0,
    raise: (key, value) => void saves.change({ progress: { [key]: value } }),
  };
}
