import { ArcadeError, quote } from './error.js';

/** Reads one setting or attribute, from text as people type it or from a value that a script passes. */
export interface Reader<Value> {
  readonly default: Value;
  /** What a blank value means, where that is not the default: an attribute that is merely present. */
  readonly blank?: Value;
  /** Completes the sentence "<name> takes ...". */
  readonly takes: string;
  /** What it takes, as data: a few words, or a range of numbers. */
  readonly words?: readonly string[];
  readonly range?: { min: number; max: number; whole: boolean };
  /** Gives `undefined` for a bad value, or throws an `ArcadeError` that says more. */
  read(raw: unknown): Value | undefined;
  /** The JSON form that replays and saves keep, where it is not the value itself. `read` must accept it. */
  store?(value: Value): unknown;
}

export type Readers<Values> = { readonly [Name in keyof Values]: Reader<Values[Name]> };
export type RawValues = Readonly<Record<string, unknown>>;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Drops the spaces, byte order mark and quotes that editors put round a value. Anything but a primitive gives ''. */
export function tidy(raw: unknown): string {
  if (typeof raw === 'object' || typeof raw === 'function') return '';
  const text = String(raw).trim();
  return (/^["'\u2018-\u201e\u00ab\u00bb](.*)["'\u2018-\u201e\u00ab\u00bb\u2033]$/s.exec(text)?.[1] ?? text).trim();
}

/** Reads a finite decimal number, with a point or a comma. Anything else gives NaN. */
export function toNumber(raw: unknown): number {
  const text = tidy(raw).replace(',', '.').replace('\u2212', '-');
  const value = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
  return Number.isFinite(value) ? value + 0 : NaN;
}

/** One of a few words. The first is the default. */
export function oneOf<const Word extends string>(...words: Word[]): Reader<Word> {
  return {
    default: words[0],
    takes: words.join(', '),
    words,
    read: (raw) => words.find((word) => word === tidy(raw).toLowerCase()),
  };
}

export function numberIn<Default extends number | null>(
  min: number,
  max: number,
  fallback: Default,
): Reader<number | (Default extends null ? null : never)> {
  return {
    default: fallback as number,
    takes: `a number from ${min} to ${max}`,
    range: { min, max, whole: false },
    read(raw) {
      const value = toNumber(raw);
      return value >= min && value <= max ? value : undefined;
    },
  };
}

/** A count. In `1,000`, `1.000` and `1 000` the separator groups thousands, since a count has no fraction. */
export function wholeNumberIn<Default extends number | null>(
  min: number,
  max: number,
  fallback: Default,
): Reader<number | (Default extends null ? null : never)> {
  const number = numberIn(min, max, fallback);
  return {
    default: number.default,
    takes: `a whole number from ${min} to ${max}`,
    range: { min, max, whole: true },
    read(raw) {
      const text = tidy(raw);
      const grouped = typeof raw === 'string' && /^[1-9]\d{0,2}([\s,.]\d{3})+$/.test(text);
      const value = number.read(grouped ? text.replace(/\D/g, '') : text);
      return Number.isInteger(value) ? value : undefined;
    },
  };
}

export function textUpTo(length: number, fallback = ''): Reader<string> {
  return {
    default: fallback,
    takes: `text of up to ${length} characters`,
    read: (raw) => (typeof raw !== 'object' && String(raw).length <= length ? tidy(raw) : undefined),
  };
}

export type Difficulty = 'normal' | 'easy' | 'hard';

/** The settings that every run has. The session applies `speed` to its clock, so rules ignore it. */
export interface BaseSettings {
  difficulty: Difficulty;
  speed: number;
}

export const baseSettings: Readers<BaseSettings> = {
  difficulty: oneOf('normal', 'easy', 'hard'),
  speed: numberIn(0.5, 2, 1),
};

/** A missing or blank value gives the default. A bad one throws an error that names the setting and what it takes. */
export function readSetting<Value>(name: string, reader: Reader<Value>, raw: unknown): Value {
  if (raw === undefined || raw === null) return reader.default;
  if (typeof raw === 'string' && !tidy(raw)) return reader.blank ?? reader.default;
  const value = reader.read(raw);
  if (value === undefined) throw new ArcadeError('settings', `${name} takes ${reader.takes}, not ${quote(raw)}.`);
  return value;
}

/** Reads every setting, and refuses a name that the game does not have. */
export function readSettings<Values>(readers: Readers<Values>, raw: RawValues): Values {
  const names = Object.keys(readers) as (keyof Values & string)[];
  const unknown = Object.keys(raw).find((name) => !Object.hasOwn(readers, name) && raw[name] !== undefined);
  if (unknown !== undefined) {
    throw new ArcadeError('settings', `There is no setting ${quote(unknown)}. The settings are ${names.join(', ')}.`);
  }
  return Object.fromEntries(names.map((name) => [name, readSetting(name, readers[name], raw[name])])) as Values;
}

/** The settings that differ from their defaults, as JSON. Equal settings give equal text. */
export function writeSettings<Values>(readers: Readers<Values>, values: Values): string {
  const changed: Record<string, unknown> = {};
  for (const name of Object.keys(readers).sort() as (keyof Values & string)[]) {
    const reader = readers[name];
    const stored = (value: Values[typeof name]): unknown => reader.store?.(value) ?? value;
    if (stored(values[name]) !== stored(reader.default)) changed[name] = stored(values[name]);
  }
  return JSON.stringify(changed);
}
