import type { Listener, News } from '../session/events.js';
import type { Progress } from '../element/context.js';
import type { NextRun } from './next-run.js';
import type { SharedAttributes } from '../element/attribute-readers.js';

export interface PrizeNeeds {
  attributes: Readonly<Pick<SharedAttributes, 'goal'>>;
  progress: Progress;
  next: Pick<NextRun, 'scope'>;
  /** Whether the page has put anything in the `goal` slot. */
  isOffered(): boolean;
}

/** Remembers that the goal was reached, so that the player can get back to what they won. */
export class Prize implements Listener {
  readonly #needs: PrizeNeeds;
  /** The key for the game that the run in hand began as. */
  #runKey = '';

  constructor(needs: PrizeNeeds) {
    this.#needs = needs;
  }

  get isWon(): boolean {
    const { attributes, progress, isOffered } = this.#needs;
    return !!attributes.goal && progress.get(this.#key) >= attributes.goal && isOffered();
  }

  hear(news: News): void {
    if (news.type === 'hold') this.#runKey = this.#key;
    if (news.type === 'goal') this.#needs.progress.raise(this.#runKey, news.run.score);
  }

  get #key(): string {
    return `goal-${this.#needs.next.scope}`;
  }
}
