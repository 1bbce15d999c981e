import { ArcadeError, quote } from './error.js';
import type { ActionKind, Input, Rules } from './rules.js';
import { toNumber } from './settings.js';

// A log is a list of numbers, five bits to a character, low bits first; the sixth bit says that more follow.
// An entry is `ticks since the last entry * number of actions + action`, then for an angle its value.
// An entry of a `hold` action toggles it.
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const BASE = 32;
const MAX_DIGITS = 8;
const STEPS_PER_DEGREE = 100;
/** Added to an angle so that it is never negative. */
const FULL_TURN = 360 * STEPS_PER_DEGREE;

export const NO_INPUT: Input = {};

function writeNumber(value: number): string {
  return value < BASE ? DIGITS[value] : DIGITS[BASE + (value % BASE)] + writeNumber(Math.floor(value / BASE));
}

function readAngle(name: string, raw: unknown): number {
  const steps = Math.round((toNumber(raw) % 360) * STEPS_PER_DEGREE) % FULL_TURN;
  if (Number.isNaN(steps)) throw new ArcadeError('input', `${name} takes an angle in degrees, not ${quote(raw)}.`);
  return (steps + 0) / STEPS_PER_DEGREE;
}

/** Records the input of a run as short URL-safe text. */
export class InputLog {
  text = '';
  readonly #actions: [string, ActionKind][];
  #held: Input = NO_INPUT;
  #lastTick = 0;

  constructor(rules: Rules) {
    this.#actions = Object.entries(rules.actions);
  }

  /** Notes one tick's input, and gives it as a replay will: known actions only, angles rounded to 0.01 degrees. */
  record(tick: number, raw: Input): Input {
    if (raw === NO_INPUT && this.#held === NO_INPUT) return raw;
    const input: Record<string, boolean | number> = {};
    for (const [name, kind] of this.#actions) {
      const value = raw[name] ?? false;
      if (kind === 'angle' ? value !== false : value) input[name] = kind !== 'angle' || readAngle(name, value);
    }
    let holding = false;
    this.#actions.forEach(([name, kind], index) => {
      const active = name in input;
      holding ||= active && kind === 'hold';
      if (active === (kind === 'hold' && name in this.#held)) return;
      this.text += writeNumber((tick - this.#lastTick) * this.#actions.length + index);
      if (kind === 'angle') this.text += writeNumber(Math.round(+input[name] * STEPS_PER_DEGREE) + FULL_TURN);
      this.#lastTick = tick;
    });
    this.#held = holding ? input : NO_INPUT;
    return input;
  }
}

/** Reads a log back. */
export class InputReader {
  /** The tick of the next entry, or Infinity after the last. */
  nextTick = 0;
  readonly #actions: [string, ActionKind][];
  readonly #text: string;
  #position = 0;
  #nextAction = 0;
  #held: Input = NO_INPUT;

  constructor(rules: Rules, text: string) {
    this.#actions = Object.entries(rules.actions);
    this.#text = text;
    this.#readEntry();
  }

  /** The input of `tick`. Ask for ticks in order, and skip none that has an entry. */
  inputAt(tick: number): Input {
    if (tick !== this.nextTick) return this.#held;
    const input = { ...this.#held };
    while (tick === this.nextTick) {
      const [name, kind] = this.#actions[this.#nextAction];
      if (kind === 'angle') input[name] = (this.#readNumber() - FULL_TURN) / STEPS_PER_DEGREE;
      else input[name] = !input[name];
      if (kind === 'hold') this.#held = { ...this.#held, [name]: input[name] };
      this.#readEntry();
    }
    return input;
  }

  #readEntry(): void {
    if (this.#position < this.#text.length) {
      const entry = this.#readNumber();
      this.nextTick += Math.floor(entry / this.#actions.length);
      this.#nextAction = entry % this.#actions.length;
    } else {
      this.nextTick = Infinity;
    }
  }

  #readNumber(): number {
    for (let value = 0, weight = 1, digits = 0; digits < MAX_DIGITS; weight *= BASE, digits++) {
      const digit = DIGITS.indexOf(this.#text[this.#position++] ?? '.');
      if (digit < 0) break;
      value += (digit % BASE) * weight;
      if (digit < BASE) return value;
    }
    throw new ArcadeError('malformed', 'The inputs of the replay are unreadable.');
  }
}
