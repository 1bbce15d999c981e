import type { BaseState } from '../../engine/rules.js';
import type { Effects } from '../../render/effects.js';
import type { Stage } from '../../render/stage.js';
import type { RunEvent } from '../../run/events.js';
import type { Session } from '../../session/session.js';
import type { Follower, Frame, GameParts } from '../game.js';

/** How long one task may go on painting sprites while the element starts. */
const PREPARE_MS = 3;

export interface ViewDriverOptions {
  session: Pick<Session, 'screen' | 'shown' | 'lag' | 'ghost' | 'frozen'>;
  stage: Stage;
  effects: Effects;
  gameParts(): Pick<GameParts, 'view' | 'followers'>;
}

/** Shows the session to the game's view and its other followers, and keeps the time of the animation. */
export class ViewDriver {
  readonly #options: ViewDriverOptions;
  #time = 0;
  #prepared = false;

  constructor(options: ViewDriverOptions) {
    this.#options = options;
  }

  onEvent(event: RunEvent): void {
    if (event.type === 'show') {
      this.#options.effects.clear();
      for (const follower of this.#followers) follower.show?.(event.run);
    } else if (event.type === 'events') {
      const { events, state } = event.run;
      for (const event of events) for (const follower of this.#followers) follower.react?.(event, state);
    }
  }

  /** Moves the picture on by `ms`, paints it, and says whether it is still settling. */
  advance(ms: number): boolean {
    this.#time += ms;
    const frame = this.#frame(ms);
    let settling = this.#options.effects.advance(ms);
    for (const follower of this.#followers) settling = follower.advance?.(frame) === true || settling;
    return this.paint(frame) || settling;
  }

  /** Paints some of the first picture, and says whether it is whole. Until it is, `paint` does nothing. */
  prepare(): boolean {
    this.#prepared = this.#options.stage.drawWithin(PREPARE_MS, () => this.#draw(this.#frame(0)));
    return this.#prepared;
  }

  /** Paints some of the sprites that Play will need, and says whether that is done. The menu's picture stays. */
  rehearse(): boolean {
    const { stage, session, gameParts } = this.#options;
    const { view } = gameParts();
    if (!view.rehearse || session.screen !== 'menu' || !stage.scale) return true;
    const isDone = stage.drawWithin(PREPARE_MS, () => view.rehearse!(this.#frame(0)));
    this.paint();
    return isDone;
  }

  paint(frame = this.#frame(0)): boolean {
    return this.#prepared && this.#draw(frame);
  }

  #draw(frame: Frame<BaseState>): boolean {
    return this.#options.stage.begin() && this.#options.gameParts().view.draw(frame) === true;
  }

  get #followers(): Follower[] {
    const { view, followers = [] } = this.#options.gameParts();
    return [view, ...followers];
  }

  #frame(elapsed: number): Frame<BaseState> {
    const { screen, shown, lag, ghost } = this.#options.session;
    return { state: shown.state, screen, lag, time: this.#time, elapsed, ghost };
  }
}
