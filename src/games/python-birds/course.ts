import { causeOf } from '../../engine/error.js';
import { checksum } from '../../engine/hash.js';
import type { BirdsShell } from './game.js';
import { loadLevels } from './level-file.js';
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
  /** The level that the player or the page picked, by index, or -1. */
  picked = -1;
  /** Tells one page's course from another's. */
  scope = '';
  /** Pending while `level-src` loads. */
  loading?: Promise<void>;
  /** What `level-src` gave: levels, or why it was refused. */
  file: { url: string; levels?: Level[]; problem?: string } = { url: '' };
  readonly #shell: BirdsShell;

  constructor(shell: BirdsShell) {
    this.#shell = shell;
  }

  /** The level that Play starts: the one picked, or else the first that is not won. */
  get index(): number {
    return Math.max(0, this.picked < 0 ? this.keys.findIndex((_, index) => !this.stars(index)) : this.picked);
  }

  stars(index: number): number {
    return this.#shell.saves.data.progress[this.keys[index]] ?? 0;
  }

  /** -1 for a level that is not on offer, such as one that the page has since replaced. */
  indexOf(level: LevelChoice): number {
    return this.keys.indexOf(keyOf(level));
  }

  play(index: number): void {
    this.picked = index;
    this.#shell.session.restart();
  }

  /** Follows the attributes. The page's `level` stands in if `level-src` fails. */
  read(): void {
    const { level, levelSrc, goal } = this.#shell.attributes.values;
    if (levelSrc !== this.file.url) {
      this.file = { url: levelSrc as string };
      this.loading = levelSrc ? this.#load() : undefined;
    }
    const given = this.file.levels ?? (level as number | Level[] | null);
    // A prize is for the level that the page names, and no other.
    const alone = given && (typeof given !== 'number' || goal !== null);
    const scope = checksum(JSON.stringify([given, !alone]));
    if (scope === this.scope) return;
    this.scope = scope;
    this.levels = alone ? [given].flat() : CAMPAIGN_IDS.map((_, index) => index + 1);
    this.keys = this.levels.map(keyOf);
    this.picked = this.levels.indexOf(given as number);
  }

  async #load(): Promise<void> {
    const { file } = this;
    const shell = this.#shell;
    try {
      file.levels = await loadLevels(file.url, shell.window);
    } catch (error) {
      file.problem = causeOf(error);
    }
    if (file !== this.file) return;
    if (file.problem) shell.report('level', file.problem);
    this.loading = undefined;
    this.read();
    shell.session.refresh();
  }
}
