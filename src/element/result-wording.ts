import type { Run } from '../engine/run.js';
import type { Text } from '../ui/text.js';
import type { Bests } from '../run/bests.js';
import type { Game, Screens } from './game.js';
import type { GhostSource, ChallengeOutcome } from '../run/ghost-source.js';

const OUTCOME_TEXTS: Record<ChallengeOutcome, string> = {
  won: 'challengeWon',
  lost: 'challengeLost',
  drawn: 'challengeDrawn',
  slower: 'challengeSlower',
};

export interface WordingOptions {
  game: Pick<Game, 'scoring'>;
  text: Text;
  bests: Bests;
  ghostSource: Pick<GhostSource, 'outcomeOf'>;
  screens(): Screens | undefined;
}

/** The words for a result, which the panel shows and the announcer says. */
export class ResultWording {
  readonly #options: WordingOptions;

  constructor(options: WordingOptions) {
    this.#options = options;
  }

  heading({ outcome }: Run): string {
    const { screens, text } = this.#options;
    return screens()?.panel?.('over')?.heading ?? text.get(outcome === 'won' ? 'won' : 'over');
  }

  /** What the game would have read out in place of the score and the best. */
  get summary(): string | undefined {
    return this.#options.screens()?.panel?.('over')?.summary;
  }

  /** Who won, or '' if the run raced no challenge. */
  challengeOutcome(run: Run): string {
    const outcome = this.#options.ghostSource.outcomeOf(run);
    return outcome ? this.#options.text.get(OUTCOME_TEXTS[outcome]) : '';
  }

  /** A best belongs to its speed, which is named unless it is the normal one. */
  bestLabel(speed: number): string {
    return this.#options.text.get(speed === 1 ? 'best' : 'bestAt', { speed });
  }

  best(best: number): string {
    const { game, text, bests } = this.#options;
    return bests.isOverCeiling(best) ? text.get(game.scoring!.ceiling!.text) : text.score(best);
  }
}
