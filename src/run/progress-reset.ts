import type { BaseSettings } from '../engine/rules.js';
import { baseSettings } from '../engine/settings.js';
import type { Erasure } from '../saves/changes.js';
import type { Saves } from '../saves/saves.js';
import type { SessionView } from '../session/session.js';
import { SPEEDS, type Bests } from './bests.js';
import type { Daily } from './daily.js';
import { FEAT_PREFIX, type Feats } from './feats.js';
import type { NextRun } from './next-run.js';
import type { PlayerChoices } from './player-choices.js';
import { LESSON_PREFIX, prizeKey } from './progress.js';
import { DAILY_PREFIX } from './streak.js';
import type { Offer, RunAttributes } from './types.js';

export interface ProgressResetOptions {
  attributes: Readonly<Pick<RunAttributes, 'speed'>>;
  session: Pick<SessionView, 'run'>;
  saves: Pick<Saves, 'data'>;
  bests: Bests;
  choices: Pick<PlayerChoices, 'speedIsFixed'>;
  next: Pick<NextRun, 'settings' | 'scope' | 'menuScopes' | 'loading'>;
  daily: Pick<Daily, 'isPages' | 'isOffered' | 'streak'>;
  feats: Pick<Feats, 'areOn' | 'all'>;
  offer(): Offer | undefined;
  /** Ends the run in hand, and erases this part of the save. */
  erase(erasure: Erasure): void;
}

/** What the player would lose by a reset. */
export interface Losses {
  /** The game's own words for its progress and best scores, if it has any. */
  label?: string;
  bests: { score: number; speed: number }[];
  run: boolean;
  prize: boolean;
  streak: number;
  feats: boolean;
}

/** Reset progress. A game's elements share one save across a site, and each erases only the part that it shows. */
export class ProgressReset {
  readonly #options: ProgressResetOptions;

  constructor(options: ProgressResetOptions) {
    this.#options = options;
  }

  /** Until the game's own data has loaded, it is not known which part of the save is this element's. */
  get isPossible(): boolean {
    return !this.#options.next.loading;
  }

  get losses(): Losses {
    const { session, saves, bests, next, daily, feats, offer } = this.#options;
    const { runs, progress } = saves.data;
    return {
      label: offer()?.label,
      bests: [...this.#settingsByKey.values()]
        .map((settings) => ({ score: bests.scoreFor(settings), speed: settings.speed }))
        .filter(({ score }) => score),
      run: this.#scopes.some((scope) => runs[scope]?.replay) || (!!session.run && !session.run.outcome),
      prize: prizeKey(next.scope) in progress,
      streak: this.#showsDaily ? daily.streak : 0,
      feats: this.#ownsFeats && feats.all.some(({ isEarned }) => isEarned),
    };
  }

  /** The keys are named whether or not this tab has seen them, so that what another has just saved there goes too. */
  carryOut(): void {
    if (!this.isPossible) return;
    const { next, erase } = this.#options;
    const scopes = this.#scopes;
    const prefixes = [
      LESSON_PREFIX,
      ...(this.#ownsFeats ? [FEAT_PREFIX] : []),
      ...(this.#showsDaily ? [DAILY_PREFIX] : []),
    ];
    const offer = this.#options.offer();
    const bests = this.#settingsByKey;
    const progress = new Set([prizeKey(next.scope), ...(offer?.progress ?? [])]);
    erase({
      bests: (key) => bests.has(key),
      progress: (key) => progress.has(key) || prefixes.some((prefix) => key.startsWith(prefix)),
      runs: (key) => scopes.includes(key),
    });
    offer?.onReset?.();
  }

  /** Every element of a save counts towards the same feats, so they stay for as long as another's best score does. */
  get #ownsFeats(): boolean {
    const { saves, feats } = this.#options;
    const own = this.#settingsByKey;
    return feats.areOn && Object.keys(saves.data.bests).every((key) => own.has(key));
  }

  get #showsDaily(): boolean {
    return this.#options.daily.isPages || this.#options.daily.isOffered;
  }

  get #scopes(): string[] {
    const { next, daily } = this.#options;
    return daily.isOffered ? Object.values(next.menuScopes) : [next.scope];
  }

  /** The settings of the element's own best scores. Those of the run in hand may have come from a leaderboard. */
  get #settingsByKey(): Map<string, BaseSettings> {
    const { session, bests, next, offer } = this.#options;
    const { settings } = next;
    const all = (offer()?.settings ?? [{}]).flatMap((offered) =>
      this.#speeds.map((speed) => ({ ...settings, ...offered, speed })),
    );
    if (session.run) all.push(session.run.settings);
    return new Map(all.map((each) => [bests.keyFor(each), each]));
  }

  /** Where the page sets the speed, the best scores at other speeds are the plain game's. */
  get #speeds(): number[] {
    const { attributes, choices, next } = this.#options;
    const isPlayersChoice = !choices.speedIsFixed && attributes.speed === baseSettings.speed.default;
    return [next.settings.speed, ...(isPlayersChoice ? SPEEDS : [attributes.speed])];
  }
}
