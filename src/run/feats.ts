import type { Run } from '../engine/run.js';
import type { Save, SavedRun } from '../saves/record.js';
import type { Saves } from '../saves/saves.js';
import type { SessionView } from '../session/session.js';
import type { Bests } from './bests.js';
import { countTick, peaksOfReplay, raiseTo, readTally, type Feat, type Tally } from './feat-tally.js';
import type { RunAttributes, RunGame } from './types.js';

/** Begins the key under which the save's progress holds the highest value of each measure. */
export const FEAT_PREFIX = 'feat-';

export interface FeatsOptions {
  game: Pick<RunGame, 'rules' | 'feats'>;
  attributes: Readonly<Pick<RunAttributes, 'feats'>>;
  session: Pick<SessionView, 'run'>;
  saves: Pick<Saves, 'data' | 'change'>;
  bests: Pick<Bests, 'counts' | 'isOverCeiling'>;
}

export interface FeatProgress extends Feat {
  /** The nearest that the player has come, at most the target. */
  value: number;
  isEarned: boolean;
}

/** What is counted of the run in hand. */
interface Counting {
  run: Run;
  /** It also has a 1 under the id of each feat that the run has earned, so that those are saved along with it. */
  tally: Tally;
  /** The player's highest values: those from before the run, raised as it goes. */
  peaks: Tally;
  /** The values that storage had when it last answered. */
  stored: Tally;
}

/** The name by which a page knows a feat. */
export const idOfFeat = ({ measure, target }: Feat): string => `${measure}-${target}`;

/** Counts the player's own runs towards the game's feats, and knows how far each has come. */
export class Feats {
  readonly #options: FeatsOptions;
  readonly #peaksByReplay = new Map<string, Tally>();
  #counting?: Counting;

  constructor(options: FeatsOptions) {
    this.#options = options;
  }

  get areOn(): boolean {
    return !!this.#options.game.feats && this.#options.attributes.feats !== 'off';
  }

  get all(): FeatProgress[] {
    if (!this.areOn) return [];
    const peaks = this.#peaks;
    return this.#list.map((feat) => {
      const value = Math.min(feat.target, peaks[feat.measure] ?? 0);
      return { ...feat, value, isEarned: value === feat.target };
    });
  }

  /** Those that the run in hand has earned. */
  get justEarned(): FeatProgress[] {
    return this.all.filter((feat) => this.#present?.tally[idOfFeat(feat)]);
  }

  /** The feat that is nearest to being earned. Of several that are as near, the easiest. */
  get next(): FeatProgress | undefined {
    const open = this.all.filter(({ isEarned }) => !isEarned);
    return open.sort((a, b) => b.value / b.target - a.value / a.target)[0];
  }

  /** The tally of the run in hand as text, to be saved with it. */
  get savedTally(): string | undefined {
    return this.#present && JSON.stringify(this.#present.tally);
  }

  beginRun(run: Run, restoredFrom?: SavedRun): void {
    const { game, bests } = this.#options;
    this.#counting = undefined;
    if (!this.areOn || !bests.counts(run)) return;
    const tally = { ...game.feats!.start, ...readTally(restoredFrom?.tally) };
    this.#counting = { run, tally, peaks: this.#peaks, stored: {} };
    this.review();
  }

  /** Counts the events of a run's last tick. This and the next two return the feats that were earned thereby. */
  countEvents(run: Run): Feat[] {
    return this.#count(run, (tally) => countTick(this.#options.game.feats!, tally, run));
  }

  countScore(run: Run): Feat[] {
    return this.#count(run, (tally) => (tally.score = run.score));
  }

  /** Call this when a run has ended, and the game has saved its own progress. */
  countProgress(run: Run): Feat[] {
    const { game, saves } = this.#options;
    return this.#count(run, (tally) => Object.assign(tally, game.feats!.fromProgress?.(saves.data.progress)));
  }

  /** Returns the entries for the save's progress that the run in hand has raised. */
  raised(): Save['progress'] {
    const peaks = this.#present?.peaks ?? {};
    const risen = this.#list.filter(({ measure }) => peaks[measure] > this.#stored(measure));
    return Object.fromEntries(risen.map(({ measure }) => [FEAT_PREFIX + measure, peaks[measure]]));
  }

  /** The save is being erased. */
  forget(): void {
    if (this.#counting) this.#counting.peaks = {};
  }

  /** Call this when storage has answered. What another tab has erased must not be written back. */
  review(): void {
    const counting = this.#present;
    if (!counting) return;
    const stored = Object.fromEntries(this.#list.map(({ measure }) => [measure, this.#stored(measure)]));
    if (Object.entries(counting.stored).some(([measure, before]) => stored[measure] < before)) this.forget();
    counting.stored = stored;
  }

  get #list(): readonly Feat[] {
    return this.#options.game.feats?.list ?? [];
  }

  get #present(): Counting | undefined {
    return this.areOn && this.#counting?.run === this.#options.session.run ? this.#counting : undefined;
  }

  #stored(measure: string): number {
    return this.#options.saves.data.progress[FEAT_PREFIX + measure] ?? 0;
  }

  /** A save may be from before the feats, so its best scores, their replays and its other progress count too. */
  get #peaks(): Tally {
    const { game, saves, bests } = this.#options;
    const present = this.#present;
    const peaks = { ...present?.peaks };
    for (const { measure } of this.#list) raiseTo(peaks, { [measure]: this.#stored(measure) });
    raiseTo(peaks, game.feats!.fromProgress?.(saves.data.progress) ?? {});
    for (const { score, replay } of Object.values(saves.data.bests)) {
      if (!bests.isOverCeiling(score)) raiseTo(peaks, { score });
      // The run in hand writes a longer replay each time that it is saved, and is counted already.
      if (replay && !present) raiseTo(peaks, this.#peaksOf(replay));
    }
    return peaks;
  }

  #peaksOf(replay: string): Tally {
    const { feats, rules } = this.#options.game;
    if (!this.#peaksByReplay.has(replay)) this.#peaksByReplay.set(replay, peaksOfReplay(feats!, rules, replay));
    return this.#peaksByReplay.get(replay)!;
  }

  #count(run: Run, change: (tally: Tally) => void): Feat[] {
    const counting = this.#present;
    if (counting?.run !== run) return [];
    const { tally, peaks } = counting;
    change(tally);
    const earned = this.#list.filter(
      ({ measure, target }) =>
        tally[measure] >= target && Math.max(peaks[measure] ?? 0, this.#stored(measure)) < target,
    );
    raiseTo(peaks, tally);
    for (const feat of earned) tally[idOfFeat(feat)] = 1;
    if (earned.length) void this.#options.saves.change({ progress: this.raised() });
    return earned;
  }
}
