import type { ReactiveElement } from 'lit';
import type { RunEvent } from '../../run/events.js';
import type { Feat } from '../../run/feat-tally.js';
import { idOfFeat } from '../../run/feats.js';
import type { ErrorCode, GameEventDetails } from '../events.js';
import { SaveEventThrottle } from './save-event-throttle.js';

/** Tells the page what happens, by events and by `:state()`. */
export class DomEvents {
  readonly saveThrottle: SaveEventThrottle;
  readonly #host: ReactiveElement;
  readonly #tag: string;
  readonly #internals: ElementInternals;
  readonly #wordFeat: (feat: Feat) => string;

  constructor(host: ReactiveElement, tag: string, internals: ElementInternals, wordFeat: (feat: Feat) => string) {
    this.saveThrottle = new SaveEventThrottle(host, () => this.emit('game-save'));
    this.#host = host;
    this.#tag = tag;
    this.#internals = internals;
    this.#wordFeat = wordFeat;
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
    console.warn(`<${this.#tag}> ${message}`);
    queueMicrotask(() => this.emit('game-error', { code, message }));
  }

  tell(event: RunEvent): void {
    switch (event.type) {
      case 'screen':
        return this.#setState(event.screen);
      case 'start':
        return this.emit('game-start', { seed: event.run.seed });
      case 'first-move':
        return this.emit('game-first-move', { seed: event.run.seed });
      case 'pause':
        return this.emit('game-pause');
      case 'resume':
        return this.emit('game-resume');
      case 'score':
        return this.emit('game-score', { score: event.run.score });
      case 'goal':
        return this.emit('game-goal', { score: event.run.score, replay: event.run.replay() });
      case 'over':
        return this.emit('game-over', event.result);
      case 'feat':
        return this.emit('game-feat', { feat: idOfFeat(event.feat), text: this.#wordFeat(event.feat) });
      case 'visit-end':
        return this.emit('game-visit-end');
      case 'stored':
        return this.saveThrottle.add(event.written);
      case 'bad-replay':
        return this.report('replay', event.message);
    }
  }

  #dispatch(type: string, more?: object, cancelable = false): boolean {
    const detail = { game: this.#tag, ...more };
    return this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable }));
  }

  #setState(state: string): void {
    try {
      const { states } = this.#internals;
      states.clear();
      states.add(state);
    } catch {
      // Browsers from before 2024 have no `:state()`.
    }
  }
}
