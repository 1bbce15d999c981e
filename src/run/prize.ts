import type { SessionListener, SessionEvent } from '../session/events.js';
import type { Progress } from '../element/context.js';
import type { NextRun } from './next-run.js';
import type { SharedAttributes } from '../element/attribute-readers.js';

export interface PrizeOptions {
  attributes: Readonly<Pick<SharedAttributes, 'goal'>>;
  progress: Progress;
  next: Pick<NextRun, 'scope'>;
  /** Whether the page has put anything in the `goal` slot. */
  isOffered(): boolean;
}

/** Remembers that the goal was reached, so that the player can get back to what they won. */
export class Prize implements SessionListener {
  readonly #options: PrizeOptions;
  /** The key for the game that the run in hand began as. */
  #runKey = '';

  constructor(options: PrizeOptions) {
    this.#options = options;
  }

  get isWon(): boolean {
    const { attributes, progress, isOffered } = this.#options;
    return !!attributes.goal && progress.get(this.#key) >= attributes.goal && isOffered();
  }

  onEvent(event: SessionEvent): void {
    if (event.type === 'take-run') this.#runKey = this.#key;
    if (event.type === 'goal') this.#options.progress.raise(this.#runKey, event.run.score);
  }

  get #key(): string {
    return `goal-${this.#options.next.scope}`;
  }
}
