import { html } from 'lit';
import type { Run } from '../../engine/run.js';
import { figure } from '../../shell/screens/widgets.js';
import type { Shell } from '../../shell/shell.js';
import type { EarthChaseSettings } from './rules.js';
import type { EarthChaseState } from './rules/world.js';

type ChaseRun = Run<EarthChaseState, EarthChaseSettings>;

/** Which mode is being played, and for two players, the two halves of their match. */
export class Match {
  /** The first player's score, all through the second half. */
  toBeat?: number;
  readonly #shell: Shell<EarthChaseState, EarthChaseSettings>;
  #run?: ChaseRun;
  /** The mode that was picked on the menu, where it is not the page's. */
  #picked?: number;

  constructor(shell: Shell<EarthChaseState, EarthChaseSettings>) {
    this.#shell = shell;
  }

  get preselected(): number {
    return this.#shell.attributes.values.players as number;
  }

  /** How many will play the next run. */
  get nextPlayers(): number {
    return this.#picked ?? this.preselected;
  }

  /** Whether the run in hand, or on the menu the preselected one, is for two. */
  get isOn(): boolean {
    return (this.#run?.settings.players ?? this.preselected) === 2;
  }

  /** 0 while the first player runs, and 1 while the second does. */
  get half(): number {
    return this.toBeat === undefined ? 0 : 1;
  }

  get swapIsNext(): boolean {
    return !!this.#run && this.isOn && !this.half && this.nextPlayers === 2;
  }

  pick(players?: number): void {
    this.#picked = players;
  }

  /** Call this whenever the run in hand may have changed. */
  follow(): void {
    const { run } = this.#shell.session;
    if (run === this.#run) return;
    // With no run before it, a run is either new or restored with its own `toBeat`.
    if (this.#run) this.toBeat = run && this.#run.outcome && this.swapIsNext ? this.#run.score : undefined;
    this.#run = run;
    this.#picked = run?.settings.players === this.preselected ? undefined : run?.settings.players;
  }

  heading({ score, state }: ChaseRun): string | undefined {
    const { text } = this.#shell;
    const { toBeat } = this;
    if (toBeat === undefined) return state.caught ? text.get('caught') : undefined;
    return score === toBeat ? text.get('draw') : text.get('wins', { number: score > toBeat ? 2 : 1 });
  }

  /** Each player's time, with the tenths that may decide the match. */
  renderTimes({ score }: ChaseRun): unknown {
    const { text } = this.#shell;
    const scores = this.toBeat === undefined ? [score] : [this.toBeat, score];
    const close = this.half && text.score(scores[0]) === text.score(score);
    return scores.map((own, index) => {
      // The end of "0.4", so that the decimal sign is the language's.
      const tenths = close && own % 10 ? text.number((own % 10) / 10).slice(1) : '';
      const look = own > scores[1 - index] ? 'half new' : 'half';
      return figure(text.get('player', { number: index + 1 }), text.score(own) + tenths, look);
    });
  }

  renderTimeToBeat(): unknown {
    const { text, session } = this.#shell;
    if (this.toBeat === undefined || session.screen === 'over') return '';
    return html`<p class="chip">${text.get('player', { number: 1 })} <b>${text.score(this.toBeat)}</b></p>`;
  }
}
