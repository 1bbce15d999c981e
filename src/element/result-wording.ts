import type { Run } from '../engine/run.js';
import type { Feat } from '../run/feat-tally.js';
import type { ChallengeOutcome } from '../run/ghost-source.js';
import type { RunLifecycle } from '../run/lifecycle.js';
import type { Text } from '../ui/text.js';
import type { Game, GameParts, Panel } from './game.js';

const OUTCOME_TEXTS: Record<ChallengeOutcome, string> = {
  won: 'challengeWon',
  lost: 'challengeLost',
  drawn: 'challengeDrawn',
  slower: 'challengeSlower',
};

export interface WordingOptions {
  game: Pick<Game, 'scoring' | 'feats'>;
  text: Text;
  lifecycle: Pick<RunLifecycle, 'bests' | 'ghostSource'>;
  gameParts(): Pick<GameParts, 'screens'>;
}

/** The words for a result, which the game-over panel shows and a screen reader is told. */
export class ResultWording {
  readonly #options: WordingOptions;

  constructor(options: WordingOptions) {
    this.#options = options;
  }

  heading({ outcome }: Run): string {
    return this.#ownPanel?.heading ?? this.#options.text.get(outcome === 'won' ? 'won' : 'over');
  }

  /** What the game would have read out in place of the score and the best. */
  get summary(): string | undefined {
    return this.#ownPanel?.summary;
  }

  /** Who won, or '' if the run raced no challenge. */
  challengeOutcome(run: Run): string {
    const outcome = this.#options.lifecycle.ghostSource.outcomeOf(run);
    return outcome ? this.#options.text.get(OUTCOME_TEXTS[outcome]) : '';
  }

  /** A best belongs to its speed, which is named unless it is the normal one. */
  bestLabel(speed: number): string {
    return this.#options.text.get(speed === 1 ? 'best' : 'bestAt', { speed });
  }

  best(best: number): string {
    const { game, text, lifecycle } = this.#options;
    return lifecycle.bests.isOverCeiling(best) ? text.get(game.scoring!.ceiling!.text) : text.score(best);
  }

  feat(feat: Feat): string {
    return this.#options.text.get(`${feat.measure}Feat`, { count: this.measure(feat, feat.target) });
  }

  /** A value of a feat's measure. */
  measure({ measure }: Feat, value: number): string {
    const { game, text } = this.#options;
    const unit = (measure === 'score' && game.feats?.scoreUnit) || 1;
    return text.number(Math.floor(value / unit));
  }

  get #ownPanel(): Panel | undefined {
    return this.#options.gameParts().screens?.panel?.('over');
  }
}
