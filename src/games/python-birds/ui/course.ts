import { causeOf } from '../../../engine/error.js';
import { checksum } from '../../../engine/hash.js';
import type { GameEvent } from '../../../engine/rules.js';
import type { Follower, Offer, Plan, Planner } from '../../../kit.js';
import { CAMPAIGN_IDS, worldOf } from '../rules/campaign.js';
import { MAX_STARS, starsOf, type PythonBirdsSettings, type PythonBirdsState } from '../rules/index.js';
import type { LevelChoice } from '../rules/level-setting.js';
import type { Level } from '../rules/level.js';
import type { BirdsContext, BirdsRun } from './context.js';
import { loadLevels } from './level-file.js';

type Options = Pick<BirdsContext, 'scene' | 'play' | 'progress' | 'page'>;

export const OWN_LEVEL_PREFIX = 'own-';

/** The name under which a level's stars are saved. A page's own levels never share one with the campaign. */
export function keyOf(level: LevelChoice): string {
  return typeof level === 'number' ? CAMPAIGN_IDS[level - 1] : OWN_LEVEL_PREFIX + checksum(JSON.stringify(level));
}

/** The levels on offer, the campaign's or the page's, with the player's stars and the one that is next. */
export class Course implements Planner<PythonBirdsSettings>, Follower<PythonBirdsState, PythonBirdsSettings> {
  readonly #options: Options;
  #levels: LevelChoice[] = [1];
  /** The key of each level. */
  #keys: string[] = [];
  /** The level that the player or the page picked, by index, or -1. */
  #picked = -1;
  /** The level that the page picked, by index, or -1. */
  #opening = -1;
  /** Tells one page's course from another's. */
  #scope = '';
  /** Pending while `level-src` loads. */
  #loading?: Promise<void>;
  /** What `level-src` gave: levels, or why it was refused. */
  #file: { url: string; levels?: Level[]; problem?: string } = { url: '' };

  constructor(options: Options) {
    this.#options = options;
  }

  get levels(): readonly LevelChoice[] {
    return this.#levels;
  }

  /** The indices of the levels, world by world. A page's own list is one world. */
  get worlds(): number[][] {
    const worlds: number[][] = [];
    this.#levels.forEach((level, index) =>
      (worlds[this.#isCampaign ? worldOf(level as number) : 0] ??= []).push(index),
    );
    return worlds;
  }

  /** The world whose last level the run in hand has won, or -1. A level on its own ends none. */
  get endedWorld(): number {
    if (this.#options.play.run?.outcome !== 'won' || !this.#levels[1] || this.isDaily) return -1;
    return this.worlds.findIndex((indices) => indices.at(-1) === this.playedIndex);
  }

  /** The stars of all the levels on offer. */
  get total(): number {
    return this.#keys.reduce((sum, _, index) => sum + this.stars(index), 0);
  }

  /** The level of the day stands apart from the course: it earns no stars, and opens no level. */
  get isDaily(): boolean {
    return this.#options.play.isDaily;
  }

  get isLoading(): boolean {
    return !!this.#loading;
  }

  /**
   * The place of the run in hand, or -1 if the page has since replaced its level. A list may hold a level twice, so the
   * run notes its place. One that was saved without a note is at the first.
   */
  get playedIndex(): number {
    const { run, note = -1 } = this.#options.play;
    const key = keyOf(run!.settings.level);
    return this.#keys[note] === key ? note : this.#keys.indexOf(key);
  }

  /** The level that Play starts: the one picked, or else the first that is not won. */
  get index(): number {
    return Math.max(0, this.#picked < 0 ? this.#keys.findIndex((_, index) => !this.stars(index)) : this.#picked);
  }

  /** Whether the run in hand is won, and Play starts another level. */
  get movesOn(): boolean {
    return this.#options.play.run?.outcome === 'won' && !this.isDaily && this.index !== this.playedIndex;
  }

  /** Why the page's own levels are not on offer, if it gave some. */
  get problem(): string | undefined {
    return this.#options.page.problemWith('level') ?? this.#file.problem;
  }

  stars(index: number): number {
    return this.#options.progress.get(this.#keys[index]);
  }

  play(index: number): void {
    this.#picked = index;
    this.#options.play.restart();
  }

  retry(): void {
    if (this.isDaily) this.#options.play.restart();
    else this.play(this.playedIndex);
  }

  hasDaily(): boolean {
    const { level, levelSrc } = this.#options.page.attributes;
    return level === null && !levelSrc && !this.problem;
  }

  next(): Plan<PythonBirdsSettings> {
    const { index } = this;
    return { settings: { level: this.#levels[index] }, note: index, scope: this.#scope, loading: this.#loading };
  }

  offer(): Offer<PythonBirdsSettings> {
    const { scene, play } = this.#options;
    const levels = this.#levels.length;
    return {
      settings: this.#levels.map((level) => ({ level })),
      progress: this.#keys,
      label: scene.text.get(levels > 1 ? 'allLevels' : 'oneLevel', { levels }),
      onReset: () => {
        this.#picked = this.#opening;
        play.replan();
      },
    };
  }

  /** Follows the attributes. The page's `level` stands in if `level-src` fails. */
  refresh(): void {
    const { level, levelSrc, goal } = this.#options.page.attributes;
    if (levelSrc !== this.#file.url) {
      this.#file = { url: levelSrc };
      this.#loading = levelSrc ? this.#load() : undefined;
    }
    const given = this.#file.levels ?? level;
    // A prize is for the level that the page names, and no other.
    const alone = given && (typeof given !== 'number' || goal !== null);
    const scope = checksum(JSON.stringify([given, !alone]));
    if (scope === this.#scope) return;
    this.#scope = scope;
    this.#levels = alone ? [given].flat() : CAMPAIGN_IDS.map((_, index) => index + 1);
    this.#keys = this.#levels.map(keyOf);
    this.#picked = this.#opening = this.#levels.indexOf(given as number);
  }

  show(run: BirdsRun): void {
    if (run === this.#options.play.run && !run.outcome && !this.isDaily) this.#picked = this.playedIndex;
  }

  /** The player's win earns its stars, and opens the next level. After the campaign's last, stars are left to win. */
  react({ type }: GameEvent, state: PythonBirdsState): void {
    const { play, progress } = this.#options;
    if (type !== 'won' || state !== play.run?.state || this.isDaily) return;
    const next = this.playedIndex + 1;
    progress.raise(keyOf(play.run.settings.level), starsOf(state));
    if (next && this.#levels[next]) this.#picked = next;
    else if (next && this.#isCampaign) this.#picked = this.#keys.findIndex((_, index) => this.stars(index) < MAX_STARS);
  }

  get #isCampaign(): boolean {
    return typeof this.#levels[1] === 'number';
  }

  async #load(): Promise<void> {
    const { page, play } = this.#options;
    const file = this.#file;
    try {
      file.levels = await loadLevels(file.url, page.window);
    } catch (error) {
      file.problem = causeOf(error);
    }
    if (file !== this.#file) return;
    if (file.problem) page.report('level', file.problem);
    this.#loading = undefined;
    this.refresh();
    play.replan();
  }
}
