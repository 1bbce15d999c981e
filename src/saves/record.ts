import { ArcadeError, quote } from '../engine/error.js';
import { declaredTicks } from '../engine/replay.js';
import { baseSettings, isRecord, toNumber } from '../engine/settings.js';
import type { Snapshot } from '../engine/snapshot.js';

// The stored form of a save, and how two of them merge. docs/saves.md has the format.

const FORMAT = 1;
/** So many scopes are remembered, the latest ones, and of those so many can have a run to resume. */
const MAX_SCOPES = 100;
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
  /** What the hero wears. */
  look?: string;
}

/** One with no replay says that the run is over, so that an older copy cannot come back in a merge. */
export interface SavedRun extends Partial<Snapshot> {
  /** When it was last played, in ms since 1970. Being written again does not move this. */
  at: number;
  /** The same in every copy of one run. A save may lack it, and the two that follow. */
  id?: string;
  ticks?: number;
  /** The best as it stood when the run began. */
  bestBefore?: number;
  note?: number;
  /** What has been counted towards feats, as JSON. */
  tally?: string;
}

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

export function idOf({ id, at }: SavedRun): string {
  return id ?? `${at}`;
}

/** What is left of a run that is over. */
export function ended(run: SavedRun): SavedRun {
  return { at: run.at, id: idOf(run), ticks: run.ticks ?? 0 };
}

/** The later work: of one run, the copy that got further, and of two runs the one played last. */
function laterRun(old: SavedRun, added: SavedRun): SavedRun {
  if (idOf(old) !== idOf(added)) return added.at > old.at ? added : old;
  const lead = (added.ticks ?? 0) - (old.ticks ?? 0) || +!added.replay - +!old.replay || added.at - old.at;
  return { ...(lead > 0 ? added : old), at: Math.max(old.at, added.at) };
}

/** Between equal scores, a ghost that was saved on its way gives way to the whole run. */
function higherBest(old: Best, added: Best): Best {
  return (added.score - old.score || declaredTicks(added.replay) - declaredTicks(old.replay)) > 0 ? added : old;
}

function mergeBy<Value>(
  old: Record<string, Value>,
  added: Record<string, Value> = {},
  choose: (old: Value, added: Value) => Value,
): Record<string, Value> {
  const merged = new Map(Object.entries(old));
  for (const [key, value] of Object.entries(added))
    merged.set(key, merged.has(key) ? choose(merged.get(key)!, value) : value);
  return Object.fromEntries(merged);
}

function latestRuns(runs: Save['runs']): Save['runs'] {
  const byAge = Object.entries(runs).sort(([keyA, a], [keyB, b]) => b.at - a.at || (keyA < keyB ? -1 : 1));
  const kept = new Map(Object.entries(runs));
  for (const [key, run] of byAge.filter(([, run]) => run.replay).slice(MAX_RUNS)) kept.set(key, ended(run));
  for (const [key] of byAge.slice(MAX_SCOPES)) kept.delete(key);
  return Object.fromEntries(kept);
}

/** Higher bests, all progress, the later work, and the choices of `added`. Merging twice changes nothing. */
export function mergeSaves(old: Save, added: Partial<Save> = {}): Save {
  return {
    bests: mergeBy(old.bests, added.bests, higherBest),
    progress: mergeBy(old.progress, added.progress, Math.max),
    choices: { ...old.choices, ...added.choices },
    runs: latestRuns(mergeBy(old.runs, added.runs, laterRun)),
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
  return Object.fromEntries(
    fields.filter(
      ([name, value]) => typeof value === typeof sample[name] && (typeof value !== 'number' || Number.isFinite(value)),
    ),
  ) as Partial<Fields>;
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
    // PHP writes an empty object as an empty list.
    if (Array.isArray(entries) && !entries.length) return {};
    if (!isRecord(entries)) throw damaged(`${name} is not an object.`);
    return Object.fromEntries(Object.entries(entries).map(([key, entry]) => [key, read(entry as null)]));
  };
  const choices = fieldsLike({ muted: false, cues: false, keys: '', look: '', speed: 1 }, record.choices);
  if (!baseSettings.speed.read(choices.speed)) delete choices.speed;
  return {
    bests: table('bests', (best) => ({ ...fieldsLike({ replay: '' }, best), score: readCount(best?.score ?? best) })),
    progress: table('progress', readCount),
    choices,
    runs: table('runs', (run) => ({
      ...fieldsLike({ replay: '', state: '', check: '', id: '', ticks: 0, bestBefore: 0, note: 0, tally: '' }, run),
      at: readCount(run?.at),
    })),
  };
}
