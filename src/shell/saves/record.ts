import { ArcadeError, quote } from '../../engine/error.js';
import { baseSettings, isRecord, toNumber } from '../../engine/settings.js';
import type { Snapshot } from '../../engine/snapshot.js';

// The stored form of a save, and how two of them merge. docs/saves.md has the format.

const FORMAT = 1;
/** Saved runs are kept for this many scopes, the most recent ones. */
const MAX_RUNS = 20;

export interface Best {
  score: number;
  /** Kept by the games that have ghosts. */
  replay?: string;
}

export interface StoredChoices {
  muted?: boolean;
  cues?: boolean;
  speed?: number;
  keys?: string;
}

/** One with no replay says that the run is over, so that an older copy cannot come back in a merge. */
export type SavedRun = Partial<Snapshot> & { at: number; note?: number };

export interface Save {
  /** By settings. */
  bests: Record<string, Best>;
  /** A game's own numbers that only ever rise, such as stars by level. */
  progress: Record<string, number>;
  choices: StoredChoices;
  /** By scope. */
  runs: Record<string, SavedRun>;
}

export const EMPTY_SAVE: Save = { bests: {}, progress: {}, choices: {}, runs: {} };

/** Under each key the value of the highest rank, and between equals the added one. */
function mergeBy<Value>(
  old: Record<string, Value>,
  added: Record<string, Value> = {},
  rank: (value: Value) => number,
  most = Infinity,
): Record<string, Value> {
  const entries = [...Object.entries(old), ...Object.entries(added)].sort(([, a], [, b]) => rank(a) - rank(b));
  return Object.fromEntries(entries.slice(-most));
}

/** Higher bests, all progress, the newer run, and the choices of `added`. Merging twice changes nothing. */
export function mergeSaves(old: Save, added: Partial<Save> = {}): Save {
  return {
    bests: mergeBy(old.bests, added.bests, (best) => best.score),
    progress: mergeBy(old.progress, added.progress, (value) => value),
    choices: { ...old.choices, ...added.choices },
    runs: mergeBy(old.runs, added.runs, (run) => run.at, MAX_RUNS),
  };
}

export function writeRecord(game: string, save: Save): object {
  return { format: FORMAT, game, ...save };
}

export function damaged(cause: string): ArcadeError {
  return new ArcadeError('save-damaged', `The save is damaged: ${cause}`);
}

/** A number that is none counts as 0. */
function readCount(raw: unknown): number {
  return Math.max(0, toNumber(raw) || 0);
}

/** Those fields of `raw` that `sample` has, with the same type. */
function fieldsLike<Fields extends Record<string, unknown>>(sample: Fields, raw: unknown): Partial<Fields> {
  const fields = Object.entries(isRecord(raw) ? raw : {});
  return Object.fromEntries(fields.filter(([name, value]) => typeof value === typeof sample[name])) as Partial<Fields>;
}

/** Reads a stored or imported record. Throws an `ArcadeError`: `save-damaged`, `save-newer` or `save-game`. */
export function readRecord(game: string, raw: unknown): Save {
  const record = isRecord(raw) ? raw : {};
  const format = toNumber(record.format);
  if (format > FORMAT) throw new ArcadeError('save-newer', `The save has format ${format}, from a newer release.`);
  if (format !== FORMAT || !record.game) throw damaged('it has no format or game.');
  if (record.game !== game) throw new ArcadeError('save-game', `The save is of ${quote(record.game)}, not ${game}.`);
  const table = <Value>(
    name: string,
    read: (entry: Record<string, unknown> | null) => Value,
  ): Record<string, Value> => {
    const entries = record[name] ?? {};
    if (!isRecord(entries)) throw damaged(`${name} is not an object.`);
    return Object.fromEntries(Object.entries(entries).map(([key, entry]) => [key, read(entry as null)]));
  };
  const choices = fieldsLike({ muted: false, cues: false, keys: '', speed: 1 }, record.choices);
  if (!baseSettings.speed.read(choices.speed)) delete choices.speed;
  return {
    bests: table('bests', (best) => ({ ...fieldsLike({ replay: '' }, best), score: readCount(best?.score ?? best) })),
    progress: table('progress', readCount),
    choices,
    runs: table('runs', (run) => ({
      ...fieldsLike({ replay: '', state: '', check: '', note: 0 }, run),
      at: readCount(run?.at),
    })),
  };
}
