import { causeOf } from '../engine/error.js';
import type { Rules } from '../engine/rules.js';
import type { Run } from '../engine/run.js';
import { freshSeed } from '../engine/seed.js';
import { resumeSnapshot, takeSnapshot, type Snapshot } from '../engine/snapshot.js';
import { ended, idOf, type Best, type SavedRun } from '../saves/record.js';
import type { Saves } from '../saves/saves.js';
import type { SessionListener, SessionEvent } from '../session/events.js';
import type { RunSetup, SessionView } from '../session/session.js';
import type { Bests } from './bests.js';
import type { NextRun } from './next-run.js';

/** A killed page loses at most this much play, and the time that one write takes. */
const SAVE_EVERY_MS = 1500;
/** A daily game may be resumed after its day has turned, for this long since it was last played. */
const DAILY_GRACE_MS = 60 * 60 * 1000;
/** Begins the id of each run that is begun on this page. */
const THIS_PAGE = `${freshSeed()}-`;
let runsBegun = 0;

export interface AutosaveOptions {
  rules: Rules;
  session: SessionView;
  saves: Saves;
  bests: Bests;
  next: NextRun;
  /** Whether a best keeps its replay, to be raced. */
  keepsGhosts: boolean;
  /** A run that counts was written. */
  onSaved(run: Run, scope: string): void;
  onDamage(message: string): void;
}

/** What the save says, or will say, of the run in hand. */
interface Held {
  /** The scope that it began under. */
  scope: string;
  id: string;
  at: number;
  ticks: number;
  bestBefore: number;
  /** While storage is being asked about other tabs, play does not make this the later work. */
  inDoubt?: boolean;
  /** Whether it was written in doubt, and so may have lost to older work. */
  wroteInDoubt?: boolean;
  /** The tick at which the save was erased. */
  erasedAt?: number;
}

/** Puts the run in hand and its score into the save, and takes a saved run out again. */
export class Autosave implements SessionListener {
  readonly #options: AutosaveOptions;
  #held: Held = { scope: '', id: '', at: 0, ticks: 0, bestBefore: 0 };
  /** The entries of the runs that `restore` has given out. */
  readonly #origins = new WeakMap<Run, SavedRun>();
  /** Whether storage has answered since the run in hand began. */
  #reviewed = false;
  #sinceSaveMs = 0;
  /** The saved run that was last put on show, or that failed to be. */
  #offered?: string;

  constructor(options: AutosaveOptions) {
    this.#options = options;
  }

  /** The best for the run in hand, or where the page has moved on from it, for the next. */
  get best(): number {
    const { session, bests, next } = this.#options;
    const { run } = session;
    const current = run && (!run.outcome || this.#held.scope === next.scope);
    return bests.scoreFor(current ? run.settings : next.settings);
  }

  /** The best but for the run in hand. */
  get bestBefore(): number {
    return this.#held.bestBefore;
  }

  get isNewBest(): boolean {
    const { run } = this.#options.session;
    return !!run && this.#options.bests.counts(run) && run.score > this.#held.bestBefore && run.score === this.best;
  }

  /** Whether Play would take up a saved run. */
  get hasSavedRun(): boolean {
    return !!this.#savedRun && !this.#options.next.isPastDaily(this.#savedRun.replay);
  }

  /** Whether the save holds a run that the player has not been shown yet. */
  get hasUnseenRun(): boolean {
    const saved = this.#savedRun;
    if (!saved || saved.replay === this.#offered) return false;
    return this.hasSavedRun || Date.now() - saved.at < DAILY_GRACE_MS;
  }

  /** Whether the run in hand has been played further, or has been followed by another, in some other tab. */
  get isBehind(): boolean {
    const { session, saves, next } = this.#options;
    const { run } = session;
    const held = this.#held;
    const saved = saves.data.runs[held.scope];
    if (!run || run.outcome || !saved || held.scope !== next.scope) return false;
    if (idOf(saved) === held.id) return (saved.ticks ?? 0) > run.tick;
    // Two elements on one page each keep a run of their own.
    return !!saved.replay && saved.at > held.at && !this.#hasNewWork(run) && !idOf(saved).startsWith(THIS_PAGE);
  }

  onEvent(event: SessionEvent): void {
    switch (event.type) {
      case 'take-run':
        return this.#begin(event.run);
      case 'time':
        if ((this.#sinceSaveMs += event.ms) >= SAVE_EVERY_MS) this.save();
        return;
      // A shot is saved as it leaves, so that closing the page cannot take it back.
      case 'turn':
      case 'pause':
      case 'goal':
      case 'over':
        return this.save();
    }
  }

  /** Saves the run as it stands. Of a finished one, only the score stays. */
  save(): void {
    const { run } = this.#options.session;
    if (run) this.#write(run, run.outcome ? undefined : takeSnapshot(run));
  }

  /** Saves the run for Play to take up, without offering it again by itself. */
  saveForLater(): void {
    if (!this.#options.session.run?.outcome) this.save();
    this.#offered = this.#savedRun?.replay;
  }

  /** The save is being left. Its run is offered again when it returns, and what was erased stays so. */
  beforeSaveKeyChange(): void {
    const { run } = this.#options.session;
    if (run && !run.outcome && run.tick !== this.#held.erasedAt) this.save();
    this.#offered = undefined;
  }

  /** Reads the save again, and lets `decide` act on what other tabs have done before the run in hand can replace it. */
  async checkOtherTabs(decide: () => void): Promise<void> {
    const { session, saves } = this.#options;
    const held = this.#held;
    held.inDoubt = true;
    await saves.refresh();
    decide();
    held.inDoubt = false;
    if (held === this.#held && held.wroteInDoubt && !session.run?.outcome) this.save();
  }

  /** Takes the run out of the save. What it scored still counts. */
  discard(): void {
    const { session, saves, next } = this.#options;
    const { run } = session;
    const saved = this.#savedRun;
    if (run && !run.outcome) this.#write(run);
    else if (saved) void saves.change({ runs: { [next.scope]: ended(saved) } });
  }

  /** The saved run, ready to be taken in hand. */
  restore(): RunSetup | undefined {
    const { rules, next, onDamage } = this.#options;
    const saved = this.#savedRun;
    const wasTried = saved?.replay === this.#offered;
    this.#offered = saved?.replay;
    if (!saved) return undefined;
    try {
      const run = resumeSnapshot(rules, saved);
      this.#origins.set(run, saved);
      return run.outcome ? undefined : next.setUpRestored(run, saved.note);
    } catch (error) {
      if (!wasTried) onDamage(`The saved run cannot be resumed. ${causeOf(error)}`);
      return undefined;
    }
  }

  /** Storage has answered. The best may have been beaten in another tab, or erased there. */
  reviewBest(): void {
    const { session, bests } = this.#options;
    const { run } = session;
    const isFirstAnswer = !this.#reviewed;
    this.#reviewed = true;
    if (!run || (run.outcome && !isFirstAnswer)) return;
    const best = bests.scoreFor(run.settings);
    const wasErased = best < this.bestBefore;
    if (best > run.score) this.#held.bestBefore = best;
    else if (wasErased) this.#held.bestBefore = 0;
    if (wasErased && run.outcome) this.save();
  }

  /** Erases the save. The player's choices may stay. */
  erase({ keepChoices = false } = {}): Promise<void> {
    const { saves, session } = this.#options;
    this.#held.bestBefore = 0;
    this.#held.erasedAt = session.run?.tick;
    this.#held.wroteInDoubt = false;
    return saves.clear(keepChoices ? { choices: saves.data.choices } : undefined);
  }

  #begin(run: Run): void {
    const { saves, bests, next } = this.#options;
    const { scope } = next;
    const origin = this.#origins.get(run);
    const best = bests.scoreFor(run.settings);
    this.#held = {
      scope,
      id: origin ? idOf(origin) : THIS_PAGE + runsBegun++,
      // Until it is played, a new run replaces only the one that this element knows of.
      at: origin?.at ?? (saves.data.runs[scope]?.at ?? 0) + 1,
      ticks: run.tick,
      bestBefore: best > run.score ? best : Math.min(best, origin?.bestBefore ?? best),
    };
    this.#sinceSaveMs = 0;
    this.#reviewed = false;
  }

  get #savedRun(): (Snapshot & SavedRun) | undefined {
    const saved = this.#options.saves.data.runs[this.#options.next.scope];
    return saved?.replay ? (saved as Snapshot & SavedRun) : undefined;
  }

  #hasNewWork(run: Run): boolean {
    return run.tick > this.#held.ticks && !this.#held.inDoubt;
  }

  #write(run: Run, snapshot?: Snapshot): void {
    const { session, saves, bests, keepsGhosts, onSaved } = this.#options;
    const held = this.#held;
    if (this.#hasNewWork(run)) held.at = Math.max(Date.now(), (saves.data.runs[held.scope]?.at ?? 0) + 1);
    if (!held.inDoubt) held.ticks = run.tick;
    held.wroteInDoubt = held.inDoubt;
    const raised: Record<string, Best> = {};
    if (run.tick && bests.counts(run)) {
      if (run.score > held.bestBefore && !bests.isOverCeiling(this.best)) {
        raised[bests.keyFor(run.settings)] = { score: run.score, ...(keepsGhosts && { replay: run.replay() }) };
      }
      onSaved(run, held.scope);
    }
    const { scope, at, id, bestBefore } = held;
    const entry = { at, id, ticks: run.tick, ...(snapshot && { ...snapshot, bestBefore, note: session.note }) };
    this.#sinceSaveMs = 0;
    void saves.change({ bests: raised, runs: { [scope]: entry } });
  }
}
