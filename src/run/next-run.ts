import { asksForDaily } from '../engine/daily.js';
import { checksum } from '../engine/hash.js';
import { readReplay } from '../engine/replay.js';
import { rulesAt, type BaseSettings, type Rules } from '../engine/rules.js';
import { Run } from '../engine/run.js';
import { freshSeed, resolveSeed, seedReader } from '../engine/seed.js';
import { readSetting, toNumber, writeSettings } from '../engine/settings.js';
import type { RunSetup } from '../session/session.js';
import type { Daily } from './daily.js';
import type { GhostSource } from './ghost-source.js';
import type { PlayerChoices } from './player-choices.js';
import type { AttributeSource } from './types.js';

/** A key for `arcade-elements/testing`, and no public contract. */
export const APPROVE: unique symbol = Symbol.for('arcade-elements.approve');

/** What a page may say of the run that it held. Each part that it gives replaces the element's own. */
export interface Grant {
  seed?: string | number;
  /** By their names in camelCase. Those that it leaves out are at their defaults. */
  settings?: Readonly<Record<string, unknown>>;
  revision?: number;
  /** Sees the run before it begins, and may call it off. Whoever gives this plays the run, in place of a person. */
  [APPROVE]?(run: Run): boolean;
}

/** Whether the page has had its say in what the run is. */
export function decidesRun({ seed, settings, revision }: Grant = {}): boolean {
  return !!(readSetting('seed', seedReader, seed) || settings || revision);
}

/** What a game itself wants of the next run. */
export interface Plan<Settings> {
  /** These replace the page's. */
  settings?: Partial<Settings>;
  /** By default, the newest. */
  revision?: number;
  /** A saved run comes back only to an element with the same value here, and the same settings. */
  scope?: unknown;
  /** A number that stays with the run, in the save too, as `play.note`. */
  note?: number;
  /**
   * The run follows on from the finished one in hand, as the second half of a match does. Until it is played, Escape
   * does not call it off, and a reload comes back to the finished one's result.
   */
  followsOn?: boolean;
  /** No run can start while there is one, and the element's `loaded` waits for it. It must never reject. */
  loading?: Promise<void>;
}

export interface NextRunOptions {
  rules: Rules;
  attributes: AttributeSource;
  choices: Pick<PlayerChoices, 'speed'>;
  ghostSource: GhostSource;
  daily: Pick<Daily, 'isPicked' | 'nextDay'>;
  plan(): Plan<BaseSettings>;
}

/** What the next run will be, from the page's attributes, the player's choices, the ghost and the game's plan. */
export class NextRun {
  readonly #options: NextRunOptions;

  constructor(options: NextRunOptions) {
    this.#options = options;
  }

  get settings(): BaseSettings {
    return { ...this.#ownSettings, ...this.#options.ghostSource.given?.settings };
  }

  /**
   * A hash of the game that the page asks for: its settings, seed, ghost and whether it has a goal. A run is saved under
   * its scope, and comes back only to an element with the same one. Saves store it, so it must never change.
   */
  get scope(): string {
    return this.#scopeWith(this.#askedSeed);
  }

  /** The scopes of the two games that the menu may offer. A daily that is picked shares a `seed="daily"` page's. */
  get menuScopes(): { own: string; daily: string } {
    return { own: this.#scopeWith(this.#options.attributes.values.seed), daily: this.#scopeWith('daily') };
  }

  get followsOn(): boolean {
    return !!this.#options.plan().followsOn;
  }

  /** Pending while no run can start. */
  get loading(): Promise<void> | undefined {
    return this.#options.plan().loading;
  }

  /** Makes the run. Every new run of the player's comes from here. Throws if what the page grants is no run. */
  create(grant: Grant = {}): RunSetup {
    const { rules, ghostSource, plan } = this.#options;
    const grantedSeed = resolveSeed(readSetting('seed', seedReader, grant.seed), Date.now());
    const isOurs = !decidesRun(grant);
    const settings = isOurs ? this.settings : this.#ownSettings;
    const ghost = isOurs ? ghostSource.find(settings, this.#pageSeed) : undefined;
    const seed = grantedSeed || ghost?.run.seed || this.#pageSeed || freshSeed();
    const planned = plan();
    const revision = grant.revision ? toNumber(grant.revision) : (ghost?.run.revision ?? planned.revision);
    const run = new Run(rulesAt(rules, revision), seed, grant.settings ?? { ...settings });
    const isAsPlanned =
      writeSettings(rules.settings, run.settings) === writeSettings(rules.settings, settings) &&
      run.revision === (planned.revision ?? run.revision);
    return { run, ghost, ...(isAsPlanned && { note: planned.note, followsOn: planned.followsOn }) };
  }

  /** Whether the page asks for today's game, and a replay is of another day's. */
  isPastDaily(replay: string, askedSeed = this.#askedSeed): boolean {
    if (this.#options.ghostSource.given || !asksForDaily(askedSeed)) return false;
    try {
      const { seed } = readReplay(replay);
      return seed.startsWith('daily-') && seed !== resolveSeed(askedSeed, Date.now());
    } catch {
      // Whoever resumes it reports the damage.
      return false;
    }
  }

  /** A restored run keeps its ghost, unless the ghost is the best and that is this very run, saved on its way. */
  setUpRestored(run: Run, note?: number): RunSetup {
    const ghost = this.#options.ghostSource.find(run.settings, this.#pageSeed, run.revision);
    const races =
      ghost?.run.seed === run.seed && ghost.run.revision === run.revision && ghost.replay.inputs !== run.log.text;
    return { run, ghost: races ? ghost : undefined, note };
  }

  /** The settings without those that a ghost brings along. */
  get #ownSettings(): BaseSettings {
    const { rules, choices, daily, plan } = this.#options;
    const { nextDay } = daily;
    const ofDay = nextDay === undefined ? {} : rules.daily?.(nextDay);
    return { ...this.#pageSettings, speed: choices.speed, ...plan().settings, ...ofDay };
  }

  get #askedSeed(): string {
    const { attributes, daily } = this.#options;
    return daily.isPicked ? 'daily' : attributes.values.seed;
  }

  get #pageSeed(): string {
    return resolveSeed(this.#askedSeed, Date.now());
  }

  #scopeWith(seed: string): string {
    const { rules, attributes, ghostSource, plan } = this.#options;
    const settings = writeSettings(rules.settings, this.#pageSettings);
    const { goal } = attributes.values;
    return checksum(JSON.stringify([settings, seed, !goal, ghostSource.given?.replay.inputs, plan().scope]));
  }

  /** An attribute counts as a setting if it is declared with that setting's own reader. */
  get #pageSettings(): BaseSettings {
    const { rules, attributes } = this.#options;
    const entries = Object.entries(rules.settings).map(([name, reader]) => [
      name,
      attributes.readers[name] === reader ? attributes.values[name as keyof BaseSettings] : reader.default,
    ]);
    return Object.fromEntries(entries) as BaseSettings;
  }
}
