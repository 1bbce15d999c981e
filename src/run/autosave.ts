import { causeOf } from '../engine/error.js';
import type { Rules } from '../engine/rules.js';
import type { Run } from '../engine/run.js';
import { resumeSnapshot, takeSnapshot, type Snapshot } from '../engine/snapshot.js';
import { ended, type SavedRun } from '../saves/record.js';
import type { Saves } from '../saves/saves.js';
import type { RunSetup, SessionView } from '../session/session.js';
import type { Bests } from './bests.js';
import type { CurrentBest } from './current-best.js';
import type { Daily } from './daily.js';
import type { Feats } from './feats.js';
import type { NextRun } from './next-run.js';
import { TabSync } from './tab-sync.js';

/** A killed page loses at most this much play, and the time that one write takes. */
const SAVE_EVERY_MS = 1500;
/** A daily game may be resumed after its day has turned, for this long since it was last played. */
const DAILY_GRACE_MS = 60 * 60 * 1000;

export interface AutosaveOptions {
  rules: Rules;
  session: Pick<SessionView, 'run' | 'note'>;
  saves: Saves;
  bests: Pick<Bests, 'counts'>;
  currentBest: Pick<CurrentBest, 'before' | 'raisedBy'>;
  daily: Pick<Daily, 'raisedBy'>;
  feats: Pick<Feats, 'raised' | 'savedTally'>;
  next: NextRun;
  /** A run that counts is being written. */
  onSaved(run: Run, scope: string): void;
  onDamage(message: string): void;
}

/** What is known of the run in hand, beside the run itself. */
interface Tracked {
  /** The scope that it began under, which is its key in the save. */
  scope: string;
  tabs: TabSync;
  sinceSaveMs: number;
  /** The tick at which the save was erased. */
  erasedAt?: number;
}

/** Puts the run in hand and its score into the save, and takes a saved run out again. */
export class Autosave {
  readonly #options: AutosaveOptions;
  /** There is one whenever the session has a run. */
  #tracked?: Tracked;
  readonly #restoredFrom = new WeakMap<Run, SavedRun>();
  /** The replays that the menu must not bring back by itself: the one last put on show or tried, and any beside it. */
  #offered: (string | undefined)[] = [];

  constructor(options: AutosaveOptions) {
    this.#options = options;
  }

  /** The scope that the run in hand began under. */
  get scope(): string {
    return this.#tracked!.scope;
  }

  /** Whether Play would resume a saved run. */
  get hasSavedRun(): boolean {
    return !!this.#savedRun && !this.#options.next.isPastDaily(this.#savedRun.replay);
  }

  /** Whether the Daily button would resume one. */
  get hasSavedDaily(): boolean {
    const { saves, next } = this.#options;
    const replay = saves.data.runs[next.menuScopes.daily]?.replay;
    return !!replay && !next.isPastDaily(replay, 'daily');
  }

  /** Whether the save holds a run that the player has not been shown yet. */
  get hasUnseenRun(): boolean {
    const saved = this.#savedRun;
    if (!saved || this.#offered.includes(saved.replay)) return false;
    return this.hasSavedRun || Date.now() - saved.at < DAILY_GRACE_MS;
  }

  /** Whether an unfinished daily was played later than the element's own game. */
  get isDailyLatest(): boolean {
    const { saves, next } = this.#options;
    const { own, daily } = next.menuScopes;
    const { runs } = saves.data;
    return !!runs[daily]?.replay && runs[daily].at > (runs[own]?.at ?? 0);
  }

  /** Whether another tab has played the run in hand further, or has followed it with another. */
  get isBehind(): boolean {
    const { saves, next } = this.#options;
    const run = this.#unfinishedRun;
    if (!run) return false;
    const { scope, tabs } = this.#tracked!;
    const stored = saves.data.runs[scope];
    return !!stored && scope === next.scope && tabs.isBehind(run, stored);
  }

  /** The saved run that `restore` made this run from, if it did. */
  restoredFrom(run: Run): SavedRun | undefined {
    return this.#restoredFrom.get(run);
  }

  beginRun(run: Run): void {
    const { saves, next } = this.#options;
    const { scope } = next;
    this.#tracked = { scope, tabs: new TabSync(run, this.restoredFrom(run), saves.data.runs[scope]), sinceSaveMs: 0 };
  }

  /** Saves the run each time that enough of it has been played. */
  addPlayTime(ms: number): void {
    if ((this.#tracked!.sinceSaveMs += ms) >= SAVE_EVERY_MS) this.save();
  }

  /** Saves the run as it stands. Of a finished one, only the score stays, unless the next run follows on from it. */
  save(): void {
    const { session, next } = this.#options;
    const { run } = session;
    if (run) this.#write(run, run.outcome && !next.followsOn ? undefined : takeSnapshot(run));
  }

  /** Saves the run for Play to resume. The menu will not bring it back by itself. */
  saveForLater(): void {
    if (this.#unfinishedRun) this.save();
    this.#markOffered();
  }

  /** Saves the run under the old key, unless it was just erased there. It is offered again when that key returns. */
  beforeSaveKeyChange(): void {
    const run = this.#unfinishedRun;
    if (run && run.tick !== this.#tracked!.erasedAt) this.save();
    this.#offered = [];
  }

  /** Reads the save again, and lets `decide` act on what other tabs have done before the run in hand can replace it. */
  async checkOtherTabs(decide: () => void): Promise<void> {
    const { tabs } = this.#tracked!;
    tabs.beginCheck();
    await this.#options.saves.refresh();
    decide();
    if (tabs.endCheck() && tabs === this.#tracked!.tabs && this.#unfinishedRun) this.save();
  }

  /** Takes the run out of the save. What it scored still counts. */
  discard(): void {
    const { saves, next } = this.#options;
    const [run, saved] = [this.#unfinishedRun, this.#savedRun];
    if (run) this.#write(run);
    else if (saved) void saves.change({ runs: { [next.scope]: ended(saved) } });
  }

  /** Returns the saved run, ready for the session. */
  restore(): RunSetup | undefined {
    const { rules, next, onDamage } = this.#options;
    const saved = this.#savedRun;
    const wasTried = this.#offered.includes(saved?.replay);
    this.#markOffered();
    if (!saved) return undefined;
    try {
      const run = resumeSnapshot(rules, saved);
      this.#restoredFrom.set(run, saved);
      return next.setUpRestored(run, saved.note);
    } catch (error) {
      if (!wasTried) onDamage(`The saved run cannot be resumed. ${causeOf(error)}`);
      return undefined;
    }
  }

  /** The save is being erased. The run in hand is written again only if it is played on. */
  beforeErase(): void {
    if (!this.#tracked) return;
    this.#tracked.erasedAt = this.#options.session.run?.tick;
    this.#tracked.tabs.forgetWrites();
  }

  get #unfinishedRun(): Run | undefined {
    const { run } = this.#options.session;
    return run?.outcome ? undefined : run;
  }

  get #savedRun(): (Snapshot & SavedRun) | undefined {
    const saved = this.#options.saves.data.runs[this.#options.next.scope];
    return saved?.replay ? (saved as Snapshot & SavedRun) : undefined;
  }

  /** A player who leaves the daily for the menu must not land in the other saved game, nor the other way round. */
  #markOffered(): void {
    const { saves, next } = this.#options;
    this.#offered = Object.values(next.menuScopes).map((scope) => saves.data.runs[scope]?.replay);
  }

  /** Without a snapshot, the entry marks the run as over. */
  #write(run: Run, snapshot?: Snapshot): void {
    const { session, saves, bests, currentBest, daily, feats, onSaved } = this.#options;
    const tracked = this.#tracked!;
    const { scope, tabs } = tracked;
    const counts = run.tick > 0 && bests.counts(run);
    const entry = {
      ...tabs.stamp(run, saves.data.runs[scope]),
      ...(snapshot && { ...snapshot, bestBefore: currentBest.before, note: session.note, tally: feats.savedTally }),
    };
    tracked.sinceSaveMs = 0;
    const earned = counts && {
      bests: currentBest.raisedBy(run),
      progress: { ...daily.raisedBy(run), ...feats.raised() },
    };
    void saves.change({ ...earned, runs: { [scope]: entry } });
    if (counts) onSaved(run, scope);
  }
}
