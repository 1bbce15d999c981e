import type { Bot, Move } from '../engine/bot.js';
import { NO_INPUT } from '../engine/input-log.js';
import { REPLAY_LIMITS } from '../engine/replay.js';
import type { BaseState, GameEvent, Input, Rules } from '../engine/rules.js';
import type { Run } from '../engine/run.js';

/** A plan takes no longer than this to play at the usual speed. */
const MAX_PLAY_MS = 60 * 60 * 1000;
/** In simple ticks, which take a few seconds. With no clock in it, a search has the same result on every machine. */
const BUDGET = 30_000_000;
const COST_OF_COPIED_VALUE = 0.4;

/** The moves that lead to a position, the last one first. It holds no state, so that a long plan stays small. */
export interface Trail {
  move: Move;
  /** How many ticks the move lasted. */
  ticks: number;
  before?: Trail;
}

/** A state that the run could come to. Nothing changes it. */
export interface Position {
  state: BaseState;
  /** The ticks, and the rules' work, that it takes to get here. */
  ticks: number;
  work: number;
  trail?: Trail;
}

const inputAt = ({ input, holds }: Move, tick: number): Input => (holds || !tick ? input : NO_INPUT);

/** Tries moves on copies of a run's state, with the run's own rules, and counts what that costs. */
export class Simulator {
  readonly start: Position;
  /** The most that a plan may take. With more work, its replay would not verify. */
  readonly maxTicks: number;
  readonly #maxWork: number;
  readonly #rules: Rules;
  readonly #tickCost: (work: number) => number;
  readonly #events: GameEvent[] = [];
  #spent = 0;

  constructor({ rules, state, tick, work }: Run, { tickCost }: Bot) {
    this.start = { state, ticks: 0, work: 0 };
    this.maxTicks = Math.min(Math.round(MAX_PLAY_MS / rules.tickMs), REPLAY_LIMITS.ticks - tick);
    this.#maxWork = REPLAY_LIMITS.work - work;
    this.#rules = rules;
    this.#tickCost = tickCost ?? ((work) => 1 + work);
  }

  /** The share of the budget that has been used. */
  get shareSpent(): number {
    return this.#spent / BUDGET;
  }

  get #isSpent(): boolean {
    return this.#spent >= BUDGET;
  }

  /** Where a move leads, or nothing if it passes a limit or is a turn that changes nothing. */
  play(from: Position, move: Move): Position | undefined {
    if (this.#isSpent) return undefined;
    const rules = this.#rules;
    const state = this.#copy(from.state);
    let { work } = from;
    let ticks = 0;
    do {
      const worked = this.#step(state, inputAt(move, ticks++));
      work += worked;
      this.#spent += this.#tickCost(worked);
      if (this.#isSpent || from.ticks + ticks > this.maxTicks || work > this.#maxWork) return undefined;
    } while (ticks < move.ticks && !state.outcome && !rules.atRest?.(state));
    if (ticks === 1 && rules.atRest?.(state) && JSON.stringify(state) === JSON.stringify(from.state)) return undefined;
    return { state, ticks: from.ticks + ticks, work, trail: { move, ticks, before: from.trail } };
  }

  /** The input of each tick on the way to a position, as far as the first that has `score`. */
  inputsTo(position: Position, score = Infinity): Input[] {
    const steps: Trail[] = [];
    for (let step = position.trail; step; step = step.before) steps.push(step);
    const state = this.#copy(this.start.state);
    const inputs: Input[] = [];
    for (const { move, ticks } of steps.reverse()) {
      for (let tick = 0; tick < ticks && state.score < score; tick++) {
        inputs.push(inputAt(move, tick));
        this.#step(state, inputAt(move, tick));
      }
    }
    return inputs;
  }

  /** Plays a tick, and gives its work. */
  #step(state: BaseState, input: Input): number {
    if (this.#events.length) this.#events.length = 0;
    this.#rules.step(state, input, this.#events);
    return this.#rules.work?.(state) ?? 0;
  }

  /** Copying is most of a search, and for plain data this is several times as fast as `structuredClone`. */
  #copy<Value>(value: Value): Value {
    this.#spent += COST_OF_COPIED_VALUE;
    if (typeof value !== 'object' || !value) return value;
    if (Array.isArray(value)) return value.map((item) => this.#copy(item)) as Value;
    const copy = { ...value };
    for (const name in copy) copy[name] = this.#copy(copy[name]);
    return copy;
  }
}
