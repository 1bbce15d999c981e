import type { Saves } from '../saves/saves.js';

/** Saved numbers that only ever rise, such as stars by level. */
export interface Progress {
  get(key: string): number;
  raise(key: string, value: number): void;
}

export function progressIn(saves: Saves): Progress {
  return {
    get: (key) => saves.data.progress[key] ?? 0,
    raise: (key, value) => void saves.change({ progress: { [key]: value } }),
  };
}
