import { causeOf } from '../engine/error.js';
import { Playback } from '../engine/playback.js';
import { readReplay, type Replay } from '../engine/replay.js';
import type { BaseSettings, Rules } from '../engine/rules.js';
import type { Run } from '../engine/run.js';
import { resolveSeed } from '../engine/seed.js';
import type { Bests } from './bests.js';
import type { RunAttributes } from './types.js';

export interface GhostSourceOptions {
  rules: Rules;
  attributes: Readonly<Pick<RunAttributes, 'ghost' | 'difficulty' | 'goal' | 'seed'>>;
  bests: Bests;
  page: { report(code: 'attribute', message: string): void };
  /** The replay in the page's address that the player is challenged to race, or ''. */
  linkedChallenge(): string;
  /** Whether the page has written a difficulty, even the default one. */
  namesDifficulty(): boolean;
}

/** Somebody else's run, which the page or its address gives the player to race. */
export interface Challenge {
  replay: Replay;
  /** That run, played to its end. */
  run: Run;
  /** The settings that the player's next run takes over from it. */
  settings: Partial<BaseSettings>;
}

export type ChallengeOutcome = 'won' | 'lost' | 'drawn' | 'slower';

/** Turns the `ghost` attribute, or a challenge in the page's address, into a run to race. */
export class GhostSource {
  readonly #options: GhostSourceOptions;
  #given?: Challenge;
  /** The last replay that was played through, since that takes a moment and any attribute's change asks again. */
  #played?: { text: string; challenge: Challenge };
  #problem?: string;

  constructor(options: GhostSourceOptions) {
    this.#options = options;
  }

  /** The run that the page or its address gave, if it can be raced. */
  get given(): Challenge | undefined {
    return this.#given;
  }

  /**
   * The run to race with these settings, at its first tick. The page's own seed comes before a best set on another.
   * A best is raced only under `revision`, or it would keep its player on old rules for ever.
   */
  find(settings: BaseSettings, pageSeed: string, revision = this.#options.rules.revision): Playback | undefined {
    const { rules, bests } = this.#options;
    try {
      const replay = this.#given?.replay ?? readReplay(this.#racesBest && bests.for(settings)?.replay);
      const suits = replay.revision === revision && replay.seed === (pageSeed || replay.seed);
      return this.#given || suits ? new Playback(rules, replay) : undefined;
    } catch {
      // There is nothing to race yet.
      return undefined;
    }
  }

  /** How a run did against the given one, if it raced that. A higher score at a lower speed is no win. */
  outcomeOf({ seed, score, settings }: Run): ChallengeOutcome | undefined {
    const challenger = this.#given?.run;
    if (challenger?.seed !== seed) return undefined;
    if (score < challenger.score) return 'lost';
    if (settings.speed < challenger.settings.speed) return 'slower';
    return score > challenger.score ? 'won' : 'drawn';
  }

  refresh(): void {
    const problem = this.#read();
    if (problem && problem !== this.#problem) this.#options.page.report('attribute', problem);
    this.#problem = problem;
  }

  /** Reads the attribute or the address, and gives what is wrong with it. */
  #read(): string | undefined {
    const { attributes, linkedChallenge } = this.#options;
    const own = this.#racesBest ? '' : attributes.ghost;
    const text = own || ('ghost' in attributes && linkedChallenge());
    this.#given = undefined;
    if (!text) return undefined;
    try {
      const challenge = this.#play(text);
      this.#check(challenge, !own);
      this.#given = challenge;
      return undefined;
    } catch (error) {
      if (own) return `ghost takes best or a replay. ${causeOf(error)}`;
      // The link may be meant for another game on the page.
      return (error as { code?: string }).code === 'game'
        ? undefined
        : `The challenge in the address is left out. ${causeOf(error)}`;
    }
  }

  #play(text: string): Challenge {
    if (this.#played?.text !== text) {
      const replay = readReplay(text);
      const run = new Playback(this.#options.rules, replay).finish();
      this.#played = { text, challenge: { replay, run, settings: { difficulty: run.settings.difficulty } } };
    }
    return this.#played.challenge;
  }

  /** Throws if the page has asked for another game than the challenge is of. */
  #check({ run }: Challenge, isLinked: boolean): void {
    const { rules, attributes, namesDifficulty } = this.#options;
    const { difficulty, goal, seed } = attributes;
    const raced = run.settings.difficulty;
    // A ghost brings its difficulty along, unless the page has asked for one or has a prize at stake.
    const fixed = difficulty !== 'normal' || goal || namesDifficulty();
    if (fixed && raced !== difficulty) throw new Error(`It was played on ${raced}, not ${difficulty}.`);
    // Anyone can write a link, so none chooses the seed or the rules of a page that has a prize.
    const differs = run.revision !== rules.revision || (seed && run.seed !== resolveSeed(seed, Date.now()));
    if (isLinked && goal && differs) throw new Error("It is not of this page's game.");
  }

  get #racesBest(): boolean {
    return this.#options.attributes.ghost?.toLowerCase() === 'best';
  }
}
