import { asksForDaily, dayAt, dayOfSeed, offsetAt } from '../engine/daily.js';
import type { BaseSettings } from '../engine/rules.js';
import type { Run } from '../engine/run.js';
import type { Save } from '../saves/record.js';
import type { Bests } from './bests.js';
import type { Contest } from './contest.js';
import type { GhostSource } from './ghost-source.js';
import { dailiesIn, dailyKey, streakAt } from './streak.js';
import type { RunAttributes } from './types.js';

export interface DailyOptions {
  attributes: Readonly<Pick<RunAttributes, 'seed' | 'goal' | 'name' | 'kiosk'>>;
  saves: { readonly data: Save };
  bests: Pick<Bests, 'keyFor' | 'counts'>;
  contest: Pick<Contest, 'isOn'>;
  ghostSource: Pick<GhostSource, 'given'>;
  /** False where the page has chosen what the day would, such as the level. */
  isPossible(): boolean;
}

/** A run of a day's game. */
export interface DailyRun {
  day: number;
  /** That day's best score when the run began. */
  bestBefore: number;
}

/** The game that everyone shares for a day: whether it is on offer or being played, the day's best and the streak. */
export class Daily {
  readonly #options: DailyOptions;
  readonly #runs = new WeakMap<Run, DailyRun>();
  #picked = false;

  constructor(options: DailyOptions) {
    this.#options = options;
  }

  /** Whether the page itself asks for it, with `seed="daily"`. */
  get isPages(): boolean {
    return asksForDaily(this.#options.attributes.seed) && this.#isPossible;
  }

  /** Whether the player may pick it on the menu. A form's owner expects the page's own game, as a goal's does. */
  get isOffered(): boolean {
    const { seed, goal, name, kiosk } = this.#options.attributes;
    return !seed && goal === null && !name && !kiosk && !this.#options.ghostSource.given && this.#isPossible;
  }

  get isPicked(): boolean {
    return this.#picked && this.isOffered;
  }

  /** The day whose game the next run is, if it is a daily. */
  get nextDay(): number | undefined {
    return this.isPages || this.isPicked ? dayAt(Date.now()) : undefined;
  }

  get streak(): number {
    return streakAt(Date.now(), dailiesIn(this.#options.saves.data.progress));
  }

  /** The pick holds until the player is back on the menu. */
  pick(picked: boolean): void {
    this.#picked = picked && this.isOffered;
  }

  of(run?: Run): DailyRun | undefined {
    return run && this.#runs.get(run);
  }

  wasPlayed(day: number): boolean {
    return dailiesIn(this.#options.saves.data.progress, day).length > 0;
  }

  /** The best score of a day with these settings. */
  bestOf(day: number, settings: BaseSettings): number {
    const { saves, bests } = this.#options;
    const key = bests.keyFor(settings);
    const played = dailiesIn(saves.data.progress, day).filter((daily) => daily.settings === key);
    return Math.max(0, ...played.map(({ score }) => score));
  }

  /** A run that was saved before midnight still counts for its own day. A challenge from another day counts for none. */
  beginRun(run: Run, isRestored: boolean): void {
    const { bests, ghostSource } = this.#options;
    const { nextDay } = this;
    const day = dayOfSeed(run.seed);
    if (nextDay === undefined || day === undefined || !bests.counts(run)) return;
    if (day !== nextDay && (!isRestored || ghostSource.given)) return;
    const best = this.bestOf(day, run.settings);
    // A restored run may have set that best itself.
    this.#runs.set(run, { day, bestBefore: best === run.score ? 0 : best });
  }

  /** Returns the entry for the save's progress that a run has earned, or an empty table. */
  raisedBy(run: Run): Save['progress'] {
    const daily = this.of(run);
    if (!daily || !(run.log.text || run.outcome)) return {};
    const settings = this.#options.bests.keyFor(run.settings);
    return { [dailyKey({ day: daily.day, offset: offsetAt(Date.now()), settings })]: run.score };
  }

  get #isPossible(): boolean {
    return !this.#options.contest.isOn && this.#options.isPossible();
  }
}
