import type { Shell } from '../../shell/shell.js';
import { traceShot } from './rules/aim.js';
import { shotsLeft, volleySize, type BbTanState } from './rules/state.js';

/** The aim is spoken once it has been still for this long, and not at each degree. */
const SETTLE_MS = 300;
/** Enough for the flattest shot to cross the field from wall to wall, all the way up and down. */
const BOUNCES_SPOKEN = 32;

/** Tells a screen reader where the aim points and what each shot did. */
export class Narrator {
  readonly #shell: Shell;
  #settlesInMs = 0;
  #scoreBefore = 0;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  aimMoved(): void {
    this.#settlesInMs = SETTLE_MS;
  }

  /** Counts the points of the next result from here. */
  startCounting({ score }: BbTanState): void {
    this.#scoreBefore = score;
    this.#settlesInMs = 0;
  }

  /** Lets `ms` pass, and says whether the aim is still to be spoken. */
  advance(ms: number, state: BbTanState, angle: number): boolean {
    if (this.#settlesInMs <= 0) return false;
    this.#settlesInMs -= ms;
    if (this.#settlesInMs > 0) return true;
    const { text } = this.#shell;
    const block = traceShot(state, angle, BOUNCES_SPOKEN).find((bounce) => bounce.block)?.block;
    const place = block && { hp: block.hp, column: block.column + 1, row: block.row + 1 };
    text.announce(text.get(block ? 'aimAtBlock' : 'aimAtNothing', { angle, ...place }));
    return false;
  }

  /** `gains` names the multipliers of the new round. */
  roundEnded(state: BbTanState, gains: string[]): void {
    const { text } = this.#shell;
    const { round, score } = state;
    const values = { round, points: score - this.#scoreBefore, balls: volleySize(state), shots: shotsLeft(state) };
    text.announce([text.get('roundResult', values), ...gains].join(' '));
  }
}
