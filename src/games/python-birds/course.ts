import { causeOf } from '../../engine/error.js';
import { checksum } from '../../engine/hash.js';
import type { BirdsRun, BirdsShell } from './game.js';
import { loadLevels } from './level-file.js';
import { starsOf } from './rules.js';
import { CAMPAIGN_IDS } from './rules/campaign.js';
import type { LevelChoice } from './rules/level-setting.js';
import type { Level } from './rules/level.js';

/** The name under which a level's stars are saved. A page's own levels never share one with the campaign. */
export function keyOf(level: LevelChoice): string {
  return typeof level === 'number' ? CAMPAIGN_IDS[level - 1] : `own-${checksum(JSON.stringify(level))}`;
}

/** The levels on offer, the campaign's or the page's, with the player's stars and the one that is next. */
export class Course {
  levels: LevelChoice[] = [1];
  /** The key of each level. */
  keys: string[] = [];
  /** The level that the player or the page picked, by index. */
  picked?: number;
  /** Pending while `level-src` loads. */
  loading?: Promise<void>;
  readonly #shell: BirdsShell;
  #file: { url: string; levels?: Level[]; problem?: string } = { url: '' };
  /** The campaign number that the page gave, or 0. */
  #start = 0;

  constructor(shell: BirdsShell) {
    this.#shell = shell;
  }

  /** The level that Play starts: the one picked, or else the first that is not won. */
  get index(): number {
    return (
      this.picked ??
      Math.max(
        0,
        this.keys.findIndex((_, index) => !this.stars(index)),
      )
    );
  }

  /** Tells one page's course from another's. */
  get scope(): string {
    return `${this.#start} ${typeof this.levels[0] === 'number' ? '' : this.keys.join()}`;
  }

  /** Why the page's levels were refused, if they were. */
  get problem(): string | undefined {
    return this.#shell.attributes.problems.get('level')?.message ?? this.#file.problem;
  }

  stars(index: number): number {
    return this.#shell.saves.data.progress[this.keys[index]] ?? 0;
  }

  isOpen(index: number): boolean {
    return (
      !index ||
      index === this.index ||
      this.levels[index] === this.#start ||
      !!(this.stars(index) || this.stars(index - 1))
    );
  }

  /** -1 for a run of a level that is not on offer, such as a replay's. */
  indexOf(run: BirdsRun): number {
    return this.keys.indexOf(keyOf(run.settings.level));
  }

  play(index: number): void {
    if (index >= 0) this.picked = index;
    this.#shell.session.restart();
  }

  /** Saves the stars of a finished run, and moves on if it was won. */
  finish(run: BirdsRun): void {
    const stars = starsOf(run.state);
    const index = this.indexOf(run);
    if (!stars) return;
    void this.#shell.saves.change({ progress: { [keyOf(run.settings.level)]: stars } });
    if (index >= 0 && this.levels[index + 1]) this.picked = index + 1;
  }

  /** Follows the attributes. The page's `level` stands in until `level-src` has loaded, and if that fails. */
  read(): void {
    const { level, levelSrc, goal } = this.#shell.attributes.values;
    if (levelSrc !== this.#file.url) this.#load(levelSrc as string);
    const given = this.#file.levels ?? (level as LevelChoice | Level[] | null);
    const { scope, levels } = this;
    this.#start = typeof given === 'number' ? given : 0;
    // A prize is for the level that the page names, and no other.
    const alone = given && (!this.#start || goal !== null);
    this.levels = alone ? [given].flat() : CAMPAIGN_IDS.map((_, index) => index + 1);
    this.keys = this.levels.map(keyOf);
    if (scope === this.scope && levels.length === this.levels.length) return;
    this.picked = this.#start ? this.levels.indexOf(this.#start) : undefined;
  }

  #load(url: string): void {
    const shell = this.#shell;
    const file = (this.#file = { url });
    const settle = (result: { levels?: Level[]; problem?: string }): void => {
      if (file !== this.#file) return;
      Object.assign(file, result);
      this.loading = undefined;
      if (result.problem) shell.report('level', result.problem);
      this.read();
      shell.session.refresh();
    };
    this.loading = url
      ? loadLevels(url, shell.window).then(
          (levels) => settle({ levels }),
          (error) => settle({ problem: causeOf(error) }),
        )
      : undefined;
  }
}
