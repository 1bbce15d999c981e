import type { Look } from '../render/looks.js';
import type { GameFeats } from '../run/feat-tally.js';
import type { Feats } from '../run/feats.js';
import type { PlayerChoices } from '../run/player-choices.js';

export interface WardrobeOptions {
  game: { feats?: Pick<GameFeats, 'heroPictures'> };
  /** By property name. */
  attributes: object;
  feats: Pick<Feats, 'all'>;
  choices: Pick<PlayerChoices, 'look' | 'choose'>;
}

/** The looks that the player has earned, and the one that the hero wears. */
export class Wardrobe {
  readonly #options: WardrobeOptions;

  constructor(options: WardrobeOptions) {
    this.#options = options;
  }

  /** A page's own picture of the hero is left as it is. */
  get isOffered(): boolean {
    const { game, attributes } = this.#options;
    const { heroPictures = ['player'] } = game.feats ?? {};
    return !heroPictures.some((name) => (attributes as Record<string, unknown>)[`${name}Src`]);
  }

  get worn(): Look | undefined {
    const { feats, choices } = this.#options;
    if (!choices.look || !this.isOffered) return undefined;
    return feats.all.find(({ look, isEarned }) => isEarned && look === choices.look)?.look;
  }

  wear(look?: Look): void {
    this.#options.choices.choose({ look: look ?? '' });
  }
}
