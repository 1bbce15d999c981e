import type { StorageProblem } from '../saves/slot.js';
import type { RunEvent } from './events.js';
import type { StartRequest } from './start-gate.js';

/** The page that holds the game. Its code may call the game back from within `ask` and `tell`. */
export interface HostPage {
  /** The replay in the page's address that the player is challenged to race, or ''. */
  linkedChallenge(): string;
  /** Whether the page has written a difficulty, even the default one. */
  namesDifficulty(): boolean;
  /** Returns whether a new run may go ahead. */
  ask(request: StartRequest): boolean;
  tell(event: RunEvent): void;
  report(code: StorageProblem | 'attribute', message: string): void;
}
