import type { Playback } from '../engine/playback.js';
import type { BaseState } from '../engine/rules.js';

/** The run that the player races. It keeps in step with the player's. */
export class Ghost {
  /** The ghost's state at the tick that it last followed to, unless it had ended before. */
  state?: BaseState;
  readonly #playback: Playback;

  constructor(playback: Playback, tick: number) {
    this.#playback = playback;
    this.follow(tick);
  }

  follow(tick: number): void {
    const playback = this.#playback;
    while (!playback.ended && playback.run.tick < tick) playback.step();
    this.state = playback.run.tick === tick ? playback.run.state : undefined;
  }
}
