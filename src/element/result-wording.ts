import type { Run } from '../engine/run.js';
import type { Text } from '../ui/text.js';
import type { Bests } from '../run/bests.js';
import type { Game, Screens } from './game.js';
import type { Rival, Standing } from '../run/ghost-source.js';

const STANDING_TEXTS: Record<Standing, string> = {
  won: 'challengeWon',
  lost: 'challengeLost',
  drawn: 'challengeDrawn',
  slower: 'challengeSlower',
};

export interface WordingNeeds {
  game: Pick<Game, 'scoring'>;
  text: Text;
  bests: Bests;
  rival: Pick<Rival, 'standingOf'>;
  screens(): Screens | undefined;
}

/** The words for a result, which the panel shows and the announcer says. */
export class ResultWording {
  readonly #needs: WordingNeeds;

  constructor(needs: WordingNeeds) {
    this.#needs = needs;
  }

  heading({ outcome }: Run): string {
    const { screens, text } = this.#needs;
    return screens()?.panel?.('over')?.heading ?? text.get(outcome === 'won' ? 'won' : 'over');
  }

  /** What the game would have read out in place of the score and the best. */
  get summary(): string | undefined {
    return this.#needs.screens()?.panel?.('over')?.summary;
  }

  /** Who won, or '' if the run raced no challenge. */
  standing(run: Run): string {
    const standing = this.#needs.rival.standingOf(run);
    return standing ? this.#needs.text.get(STANDING_TEXTS[standing]) : '';
  }

  /** A best belongs to its speed, which is named unless it is the normal one. */
  bestLabel(speed: number): string {
    return this.#needs.text.get(speed === 1 ? 'best' : 'bestAt', { speed });
  }

  best(best: number): string {
    const { game, text, bests } = this.#needs;
    return bests.isOverCeiling(best) ? text.get(game.scoring!.ceiling!.text) : text.score(best);
  }
}
