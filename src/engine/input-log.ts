import { ArcadeError, quote } from './error.js';
import type { Input, Rules } from './rules.js';
import { toNumber } from './settings.js';

// A log is a list of numbers, each written as its quotient by 26 in decimal, if not 0, and its remainder as a letter.
// An entry is `ticks since the last entry * number of actions + action`, then for an angle its value.
// An entry of a `hold` action toggles it.
const LETTERS = 26;
const STEPS_PER_DEGREE = 100;
/** Added to an angle so that it is never negative. */
const FULL_TURN = 360 * STEPS_PER_DEGREE;

export const NO_INPUT: Input = {};

/** The input of a run so far. It is plain data, so that a snapshot can hold it. */
export interface InputLog {
  text: string;
  /** The tick of the last entry. */
  tick: number;
  /** The input of the last tick. */
  input: Input;
}

function writeNumber(value: number): string {
  return (Math.floor(value / LETTERS) || '') + ((value % LETTERS) + 10).toString(36);
}

/** An angle as a whole number of steps. */
function readAngle(name: string, raw: unknown): number {
  const steps = Math.round((toNumber(raw) % 360) * STEPS_PER_DEGREE) % FULL_TURN;
  if (Number.isNaN(steps)) throw new ArcadeError('input', `${name} takes an angle in degrees, not ${quote(raw)}.`);
  return steps + FULL_TURN;
}

function toDegrees(steps: number): number {
  return (steps - FULL_TURN) / STEPS_PER_DEGREE;
}

/** Notes one tick's input, and gives it as a replay will: known actions only, angles rounded to 0.01 degrees. */
export function recordInput(log: InputLog, rules: Rules, tick: number, raw: Input): Input {
  if (raw === NO_INPUT && log.input === NO_INPUT) return raw;
  const actions = Object.entries(rules.actions);
  const input: Record<string, boolean | number> = {};
  // A bad angle throws, and must leave the log as it was.
  let { text, tick: lastTick } = log;
  actions.forEach(([name, kind], index) => {
    const value = raw[name] ?? false;
    const steps = kind === 'angle' && value !== false && readAngle(name, value);
    const active = !!(steps || value);
    if (active) input[name] = !steps || toDegrees(steps);
    if (active === (kind === 'hold' && name in log.input)) return;
    text += writeNumber((tick - lastTick) * actions.length + index) + (steps ? writeNumber(steps) : '');
    lastTick = tick;
  });
  log.text = text;
  log.tick = lastTick;
  return (log.input = raw === NO_INPUT ? raw : input);
}

/** Gives the input of each tick in turn, for ever. Text that is no log reads as some other log, and never fails. */
export function* readInputs(rules: Rules, text: string): Generator<Input, never> {
  const actions = Object.entries(rules.actions);
  const numbers = (text.match(/\d{0,9}[a-z]/g) ?? [])
    .map((number) => +number.slice(0, -1) * LETTERS + parseInt(number.slice(-1), 36) - 10)
    .reverse();
  let held = NO_INPUT;
  let input = held;
  for (;;) {
    const entry = numbers.pop() ?? Infinity;
    for (let wait = entry; wait >= actions.length; wait -= actions.length) {
      yield input;
      input = held;
    }
    const [name, kind] = actions[entry % actions.length];
    input = { ...input, [name]: kind === 'angle' ? toDegrees(numbers.pop() ?? 0) : !input[name] };
    if (kind === 'hold') held = { ...held, [name]: input[name] };
  }
}
