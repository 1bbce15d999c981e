import type { Run } from '../engine/run.js';
import { freshSeed } from '../engine/seed.js';
import { idOf, type SavedRun } from '../saves/record.js';

/** Begins the id of each run that is begun on this page. */
const THIS_PAGE = `${freshSeed()}-`;
let runsBegun = 0;

/**
 * How far this tab knows what the others have stored.
 *
 * - `known`: storage has answered. Play here is the latest work, and replaces what is stored.
 * - `checking`: storage is being read. Until it answers, play here must not replace another tab's work.
 * - `saved-while-checking`: the run was written meanwhile under its old time, so an older run may have won the merge.
 */
type State = 'known' | 'checking' | 'saved-while-checking';

/**
 * Decides whose run stays in the save when several tabs share it. A merge keeps the run that was played last, so this
 * class gives one run its id and says when it counts as played.
 */
export class TabSync {
  readonly #id: string;
  #state: State = 'known';
  #playedAt: number;
  /** The tick that the run had reached at `#playedAt`. */
  #playedTicks: number;

  /** `restoredFrom` is the saved run that this one resumes, and `stored` the one that is in the save now. */
  constructor(run: Run, restoredFrom?: SavedRun, stored?: SavedRun) {
    this.#id = restoredFrom ? idOf(restoredFrom) : THIS_PAGE + runsBegun++;
    // Until it is played, a new run replaces only the one that this element knows of.
    this.#playedAt = restoredFrom?.at ?? (stored?.at ?? 0) + 1;
    this.#playedTicks = run.tick;
  }

  beginCheck(): void {
    if (this.#state === 'known') this.#state = 'checking';
  }

  /** Returns whether the run must be saved again. */
  endCheck(): boolean {
    const mustSaveAgain = this.#state === 'saved-while-checking';
    this.#state = 'known';
    return mustSaveAgain;
  }

  /** The save was erased, so what was written during a check must not be written again. */
  forgetWrites(): void {
    if (this.#state === 'saved-while-checking') this.#state = 'checking';
  }

  /** Returns the fields by which a merge will judge the run. Call it for each write. */
  stamp(run: Run, stored?: SavedRun): Pick<SavedRun, 'at' | 'id' | 'ticks'> {
    if (this.#state !== 'known') {
      this.#state = 'saved-while-checking';
    } else if (this.#hasNewPlay(run)) {
      // Two tabs' clocks may differ, or stand in the same millisecond.
      this.#playedAt = Math.max(Date.now(), (stored?.at ?? 0) + 1);
      this.#playedTicks = run.tick;
    }
    return { at: this.#playedAt, id: this.#id, ticks: run.tick };
  }

  isBehind(run: Run, stored: SavedRun): boolean {
    const id = idOf(stored);
    // Another tab has played this very run further.
    if (id === this.#id) return (stored.ticks ?? 0) > run.tick;
    // Or it has played another run since. Two elements on one page each keep a run of their own.
    return !!stored.replay && stored.at > this.#playedAt && !this.#hasNewPlay(run) && !id.startsWith(THIS_PAGE);
  }

  #hasNewPlay(run: Run): boolean {
    return this.#state === 'known' && run.tick > this.#playedTicks;
  }
}
