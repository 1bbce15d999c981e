import { ArcadeError } from '../../engine/error.js';
import { baseSettings, isRecord, toNumber } from '../../engine/settings.js';
import type { Snapshot } from '../../engine/snapshot.js';

// The stored form of a save, and how two of them merge. docs/saves.md has the format.

const FORMAT = 1;
/** Saved runs are kept for this many scopes, the most recent ones. */
const MAX_RUNS = 6;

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

function mergeBy<Value>(
  old: Record<string, Value>,
  added: Record<string, Value> = {},
  rank: (value: Value) => number,
): [string, Value][] {
  const merged = new Map(Object.entries(old));
  for (const [key, value] of Object.entries(added)) {
    if (!merged.has(key) || rank(value) >= rank(merged.get(key)!)) merged.set(key, value);
  }
  return [...merged];
}

/** Higher bests, all progress, the newer run, and the choices of `added`. Merging twice changes nothing. */
export function mergeSaves(old: Save, added: Partial<Save> = {}): Save {
  const runs = mergeBy(old.runs, added.runs, (run) => run.at).sort(([, a], [, b]) => b.at - a.at);
  const recent = (live: boolean): [string, SavedRun][] =>
    runs.filter(([, run]) => !!run.replay === live).slice(0, MAX_RUNS);
  return {
    bests: Object.fromEntries(mergeBy(old.bests, added.bests, (best) => best.score)),
    progress: Object.fromEntries(mergeBy(old.progress, added.progress, (value) => value)),
    choices: { ...old.choices, ...added.choices },
    runs: Object.fromEntries([...recent(true), ...recent(false)]),
  };
}

export function writeRecord(game: string, save: Save): object {
  return { format: FORMAT, game, ...save };
}

function damaged(cause: string): ArcadeError {
  return new ArcadeError('save-damaged', `The save is damaged: ${cause}.`);
}

/** A number that is none counts as 0. */
function readCount(raw: unknown): number {
  return Math.max(0, toNumber(raw) || 0);
}

/** Those of the named fields that have the given type. */
function pick(from: unknown, type: string, ...names: string[]): object {
  return Object.fromEntries(
    Object.entries(isRecord(from) ? from : {}).filter(([name, value]) => names.includes(name) && typeof value === type),
  );
}

/** Reads a stored or imported record. Throws an `ArcadeError`: `save-damaged`, `save-newer` or `save-game`. */
export function readRecord(game: string, record: unknown): Save {
  if (!isRecord(record)) throw damaged('it is not an object');
  const format = toNumber(record.format);
  if (format > FORMAT) throw new ArcadeError('save-newer', `The save has format ${format}, from a newer release.`);
  if (format !== FORMAT) throw damaged('it has no format number');
  if (typeof record.game !== 'string') throw damaged('it names no game');
  if (record.game !== game) {
    throw new ArcadeError('save-game', `The save is of ${record.game.slice(0, 40)}, not ${game}.`);
  }
  const table = <Value>(name: string, read: (raw: unknown) => Value): Record<string, Value> => {
    const entries = record[name] ?? {};
    if (!isRecord(entries)) throw damaged(`${name} is not an object`);
    return Object.fromEntries(Object.entries(entries).map(([key, raw]) => [key, read(raw)]));
  };
  const choices = table('choices', (raw) => raw);
  const speed = baseSettings.speed.read(choices.speed);
  return {
    bests: table('bests', (raw) => ({
      score: readCount(isRecord(raw) ? raw.score : raw),
      ...pick(raw, 'string', 'replay'),
    })),
    progress: table('progress', readCount),
    choices: {
      ...pick(choices, 'boolean', 'muted', 'cues'),
      ...pick(choices, 'string', 'keys'),
      ...(speed && { speed }),
    },
    runs: table('runs', (raw) => ({
      at: readCount(isRecord(raw) && raw.at),
      ...pick(raw, 'string', 'replay', 'state', 'check'),
      ...pick(raw, 'number', 'note'),
    })),
  };
}
