import type { BaseState } from '../../engine/rules.js';
import type { Effects } from '../../render/effects.js';
import type { Stage } from '../../render/stage.js';
import type { Listener, News } from '../../session/events.js';
import type { Session } from '../../session/session.js';
import type { Follower, Frame, GameParts, View } from '../game.js';

export interface ProjectorNeeds {
  session: Pick<Session, 'screen' | 'shown' | 'lag' | 'ghost' | 'frozen'>;
  stage: Stage;
  effects: Effects;
  parts: Pick<GameParts, 'view' | 'followers'>;
}

/** Shows the session to the game's view and its other followers, and keeps the time of the animation. */
export class Projector implements Listener {
  readonly #needs: ProjectorNeeds;
  readonly #view: View;
  readonly #followers: Follower[];
  #time = 0;

  constructor(needs: ProjectorNeeds) {
    const { view, followers = [] } = needs.parts;
    this.#needs = needs;
    this.#view = view;
    this.#followers = [view, ...followers];
  }

  hear(news: News): void {
    if (news.type === 'show') {
      this.#needs.effects.clear();
      for (const follower of this.#followers) follower.show?.(news.run);
    } else if (news.type === 'events') {
      const { events, state } = news.run;
      for (const event of events) for (const follower of this.#followers) follower.react?.(event, state);
    }
  }

  /** Moves the picture on by `ms`, paints it, and says whether it is still settling. */
  advance(ms: number): boolean {
    this.#time += ms;
    const frame = this.#frame(ms);
    let settling = this.#needs.effects.advance(ms);
    for (const follower of this.#followers) settling = follower.advance?.(frame) === true || settling;
    return this.paint(frame) || settling;
  }

  paint(frame = this.#frame(0)): boolean {
    return this.#needs.stage.begin() && this.#view.draw(frame) === true;
  }

  #frame(elapsed: number): Frame<BaseState> {
    const { screen, shown, lag, ghost } = this.#needs.session;
    return { state: shown.state, screen, lag, time: this.#time, elapsed, ghost };
  }
}
