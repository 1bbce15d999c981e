import type { Controls, Follower, Offer, Plan, Planner, Play, Steering } from '../../../kit.js';
import { MATCH_CONTROLS, SOLO_CONTROLS } from '../controls.js';
import type { EarthChaseSettings } from '../rules/index.js';
import type { EarthChaseState } from '../rules/world.js';

export type ChasePlay = Play<EarthChaseState, EarthChaseSettings>;

/** Which mode is being played, and for two players, the two halves of their match. */
export class Match implements Planner<EarthChaseSettings>, Follower<EarthChaseState>, Steering<EarthChaseState> {
  readonly #play: ChasePlay;
  readonly #page: { readonly players: number };
  #lastRun: ChasePlay['run'];
  #lastPreselected?: number;
  /** The mode that was picked on the menu, where it is not the page's. */
  #picked?: number;

  constructor(play: ChasePlay, page: { readonly players: number }) {
    this.#play = play;
    this.#page = page;
  }

  get preselected(): number {
    return this.#page.players;
  }

  /** Whether the run in hand, or on the menu the preselected one, is for two. */
  get isOn(): boolean {
    return (this.#play.run?.settings.players ?? this.preselected) === 2;
  }

  /** The first player's score, all through the second half. */
  get toBeat(): number | undefined {
    return this.#play.note;
  }

  /** 0 while the first player runs, and 1 while the second does. */
  get half(): number {
    return this.toBeat === undefined ? 0 : 1;
  }

  get swapIsNext(): boolean {
    return !!this.#play.run?.outcome && this.isOn && !this.half && this.#nextPlayers === 2;
  }

  get controls(): Controls {
    return this.isOn ? MATCH_CONTROLS[this.half] : SOLO_CONTROLS;
  }

  start(players: number): void {
    this.#picked = players;
    this.#play.restart();
  }

  next(isDailyPicked: boolean): Plan<EarthChaseSettings> {
    if (isDailyPicked) return { settings: { players: 1 } };
    if (!this.swapIsNext) return { settings: { players: this.#nextPlayers } };
    // The second half is played just as the first was, whatever has been changed since.
    const { settings, revision, score } = this.#play.run!;
    return { settings, revision, note: score, followsOn: true };
  }

  /** Only one player sets a best, whichever mode is preselected. */
  offer(): Offer<EarthChaseSettings> {
    return { settings: [{ players: 1 }] };
  }

  /** The page's word wins over an earlier pick. */
  refresh(): void {
    if (this.preselected !== this.#lastPreselected) this.#picked = undefined;
    this.#lastPreselected = this.preselected;
  }

  /** Play again stays in the mode of the run in hand, and the menu returns to the page's. */
  show(): void {
    const { run } = this.#play;
    if (run === this.#lastRun) return;
    this.#lastRun = run;
    this.#picked = run?.settings.players;
  }

  get #nextPlayers(): number {
    return this.#picked ?? this.preselected;
  }
}
