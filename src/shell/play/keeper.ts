import { causeOf } from '../../engine/error.js';
import { checksum } from '../../engine/hash.js';
import type { BaseSettings } from '../../engine/rules.js';
import type { Run } from '../../engine/run.js';
import { writeSettings } from '../../engine/settings.js';
import { resumeSnapshot, takeSnapshot, type Snapshot } from '../../engine/snapshot.js';
import { Controller } from '../controller.js';
import type { Best, SavedRun } from '../saves/record.js';
import { nextSettings, scopeOf } from './plan.js';

/** A killed page loses at most this much play, and the time that one write takes. */
const SAVE_EVERY_MS = 1500;
/** Settings longer than this, such as a page's own level, go by their checksums. */
const MAX_KEY_LENGTH = 120;

/** Puts the run in hand and its score into the save, and takes a saved run out again. */
export class Keeper extends Controller {
  /** The best as it stood when the run in hand began. */
  bestBefore = 0;
  /** The scope that the run in hand began under. */
  #scope = '';
  #sinceSaveMs = 0;
  /** The saved run that was last put on show, or that failed to be. */
  #offered?: string;

  /** The best for the run in hand, or where the page has moved on from it, for the next. */
  get best(): number {
    const { shell } = this;
    const { run } = shell.session;
    const current = run && (!run.outcome || this.#scope === scopeOf(shell));
    return this.bestFor(current ? run.settings : nextSettings(shell))?.score ?? 0;
  }

  get isNewBest(): boolean {
    const { run } = this.shell.session;
    return !!run && this.counts(run) && run.score > this.bestBefore && run.score === this.best;
  }

  /** Whether Play would take up a saved run. */
  get hasSavedRun(): boolean {
    return !!this.#savedRun();
  }

  keyFor(settings: BaseSettings): string {
    const key = writeSettings(this.shell.game.rules.settings, settings);
    return key.length > MAX_KEY_LENGTH ? checksum(key) + checksum(`${key} `) : key;
  }

  bestFor(settings: BaseSettings): Best | undefined {
    return this.shell.saves.data.bests[this.keyFor(settings)];
  }

  counts(run: Run): boolean {
    return this.shell.ui.counts?.(run) ?? true;
  }

  begin(run: Run): void {
    this.#scope = scopeOf(this.shell);
    this.bestBefore = this.bestFor(run.settings)?.score ?? 0;
    this.#sinceSaveMs = 0;
  }

  advance(ms: number): void {
    this.#sinceSaveMs += ms;
    if (this.#sinceSaveMs >= SAVE_EVERY_MS) this.keep();
  }

  /** Saves the run as it stands. Of a finished one, only the score stays. */
  keep(): void {
    const { run } = this.shell.session;
    if (run) this.#write(run, run.outcome ? undefined : takeSnapshot(run));
  }

  /** Saves the run for Play to take up, without offering it again by itself. */
  park(): void {
    if (!this.shell.session.run?.outcome) this.keep();
    this.#offered = this.#savedRun()?.replay;
  }

  /** Takes the run out of the save. What it scored still counts. */
  drop(): void {
    const { run } = this.shell.session;
    if (run && !run.outcome) this.#write(run);
    else if (this.hasSavedRun) void this.shell.saves.change({ runs: this.#runEntry(scopeOf(this.shell)) });
  }

  /** Brings a saved run back, paused, if the element is still at its menu. */
  offerSavedRun(): void {
    const { session, dialog } = this.shell;
    if (session.screen === 'menu' && !dialog.render && this.#savedRun()?.replay !== this.#offered) this.restore();
  }

  restore(): void {
    const { shell } = this;
    const saved = this.#savedRun();
    if (shell.ui.canStart?.() === false) return;
    this.#offered = saved?.replay;
    if (!saved) return;
    try {
      const run = resumeSnapshot(shell.game.rules, saved);
      shell.ui.restoreNote?.(saved.note);
      if (!run.outcome) shell.session.adopt(run);
    } catch (error) {
      shell.report('save-damaged', `The saved run cannot be resumed. ${causeOf(error)}`);
    }
  }

  #savedRun(): (Snapshot & SavedRun) | undefined {
    const saved = this.shell.saves.data.runs[scopeOf(this.shell)];
    return saved?.replay ? (saved as Snapshot & SavedRun) : undefined;
  }

  #runEntry(scope: string, snapshot?: Snapshot): Record<string, SavedRun> {
    const at = Math.max(Date.now(), (this.shell.saves.data.runs[scope]?.at ?? 0) + 1);
    return { [scope]: { at, ...snapshot, note: this.shell.ui.note?.() } };
  }

  #write(run: Run, snapshot?: Snapshot): void {
    const { saves, form, game } = this.shell;
    const bests: Record<string, Best> = {};
    if (run.tick && this.counts(run)) {
      // A ghost that was saved on its way gives way to the whole run, even at the same score.
      if (run.score > this.bestBefore && !(game.bestLimit && this.best > game.bestLimit)) {
        bests[this.keyFor(run.settings)] = { score: run.score, ...(game.ghosts && { replay: run.replay() }) };
      }
      form.offer(run, this.#scope);
    }
    this.#sinceSaveMs = 0;
    void saves.change({ bests, runs: this.#runEntry(this.#scope, snapshot) });
  }
}
