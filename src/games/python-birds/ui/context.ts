import type { Run } from '../../../engine/run.js';
import type { GameContext } from '../../../kit.js';
import type { PythonBirdsSettings, PythonBirdsState } from '../rules/index.js';
import type { Level } from '../rules/level.js';

/** The values of the element's own attributes. */
export interface BirdsAttributes {
  level: number | Level[] | null;
  levelSrc: string;
  renderer: 'art' | 'text';
}

export type BirdsContext = GameContext<PythonBirdsState, PythonBirdsSettings, BirdsAttributes>;
export type BirdsRun = Run<PythonBirdsState, PythonBirdsSettings>;
