import type { Run } from '../engine/run.js';
import type { Change } from '../saves/changes.js';
import type { SessionEvent } from '../session/events.js';
import type { Feat } from './feat-tally.js';
import type { RunResult } from './result.js';

/** What a run's life reports to the element: the session's events, and a few of its own. */
export type RunEvent =
  | Exclude<SessionEvent, { type: 'over' }>
  /** The run has ended, and its score is in the save. */
  | { type: 'over'; run: Run; result: RunResult }
  /** A run that counts was put into the save, finished or not. `scope` is the one that it began under. */
  | { type: 'saved'; run: Run; scope: string }
  | { type: 'feat'; feat: Feat }
  /** A kiosk's visitor has left. The menu is on show, with an empty save. */
  | { type: 'visit-end' }
  /** Storage has answered, and took these changes. */
  | { type: 'stored'; written: readonly Change[] }
  /** The next run may have other settings than before. */
  | { type: 'replan' }
  /** The page has begun to hold a new run, has let it go, or has refused it. */
  | { type: 'gate' };
