import type { Run } from '../../engine/run.js';
import type { SessionListener, SessionEvent } from '../../session/events.js';
import type { ErrorCode, GameEventDetails } from '../events.js';
import type { Game } from '../game.js';

export interface DomEventsOptions {
  game: Pick<Game, 'rules' | 'scoring'>;
  internals: ElementInternals;
  bestFor(run: Run): number;
}

/** Tells the page what happens, by events and by `:state()`. */
export class DomEvents implements SessionListener {
  readonly #host: HTMLElement;
  readonly #options: DomEventsOptions;

  constructor(host: HTMLElement, options: DomEventsOptions) {
    this.#host = host;
    this.#options = options;
    this.#setState('menu');
  }

  emit<Type extends keyof GameEventDetails>(type: Type, more?: GameEventDetails[Type]): void {
    this.#dispatch(type, more);
  }

  /** Fires `game-before-start`, and says whether no listener refused. */
  ask(more: GameEventDetails['game-before-start']): boolean {
    return this.#dispatch('game-before-start', more, true);
  }

  /** Warns in the console, and fires `game-error` once the script that caused it has had time to listen. */
  report(code: ErrorCode, message: string): void {
    console.warn(`<${this.#options.game.rules.game}> ${message}`);
    queueMicrotask(() => this.emit('game-error', { code, message }));
  }

  onEvent(event: SessionEvent): void {
    switch (event.type) {
      case 'screen':
        return this.#setState(event.screen);
      case 'start':
        return this.emit('game-start', { seed: event.run.seed });
      case 'pause':
        return this.emit('game-pause');
      case 'resume':
        return this.emit('game-resume');
      case 'score':
        return this.emit('game-score', { score: event.run.score });
      case 'goal':
        return this.emit('game-goal', { score: event.run.score, replay: event.run.replay() });
      case 'over':
        return this.emit('game-over', this.#resultOf(event.run));
      case 'bad-replay':
        return this.report('replay', event.message);
    }
  }

  #dispatch(type: string, more?: object, cancelable = false): boolean {
    const detail = { game: this.#options.game.rules.game, ...more };
    return this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable }));
  }

  #resultOf(run: Run): GameEventDetails['game-over'] {
    const { game, bestFor } = this.#options;
    const reported = Object.entries(run.settings).filter(([name]) => game.scoring?.reports?.includes(name));
    const { score, outcome, tick: ticks } = run;
    return {
      score,
      best: bestFor(run),
      outcome: outcome!,
      ticks,
      replay: run.replay(),
      ...Object.fromEntries(reported),
    };
  }

  #setState(state: string): void {
    try {
      const { states } = this.#options.internals;
      states.clear();
      states.add(state);
    } catch {
      // Browsers from before 2024 have no `:state()`.
    }
  }
}
