import { fromBase64Url, toBase64Url } from '../../../engine/base64.js';
import { ArcadeError, causeOf, quote } from '../../../engine/error.js';
import { isRecord, numberIn, oneOf, textUpTo, tidy, type Reader } from '../../../engine/settings.js';
import { BIRD_KINDS, MATERIALS, PIECE_INTERVALS, type BirdKind, type Material } from './kinds.js';
import { parseLooseJson } from './loose-json.js';

/** A level in its clean form. docs/python-birds-levels.md has the format. */
export interface Level {
  format: 1;
  name: string;
  /** A bird hits what is no further from it than this on either axis. */
  interval: number;
  /** Whether pigs and obstacles fall. A classic level has no such field, which keeps the names of its saves. */
  gravity?: true;
  birds: [kind: BirdKind, x: number, y: number][];
  pigs: [x: number, y: number][];
  /** A crate has no third item. */
  obstacles: [x: number, y: number, material?: Material][];
}

export const LEVEL_LIMITS = { actors: 1000, levels: 100, characters: 1_000_000, metres: 1000, name: 100 };

const FIELDS = ['format', 'name', 'interval', 'gravity', 'birds', 'pigs', 'obstacles'];
export const X = numberIn(-LEVEL_LIMITS.metres, LEVEL_LIMITS.metres, 0);
/** A bird on the ground would be lost before its launch. */
export const BIRD_Y = numberIn(0.01, LEVEL_LIMITS.metres, 0);

/** A pig or an obstacle may be sunk, as long as its top shows. */
export function lowestY(interval: number): number {
  return -Math.round((100 * PIECE_INTERVALS * interval) / 2) / 100;
}

export function pieceY(interval: number): Reader<number> {
  return numberIn(lowestY(interval), LEVEL_LIMITS.metres, 0);
}

export function refuse(field: string, cause: string): never {
  throw new ArcadeError('level', `${field} ${cause}.`);
}

export function checkSize(field: string, what: 'actors' | 'levels' | 'characters', count: number): void {
  if (count > LEVEL_LIMITS[what]) refuse(field, `is over the size limit of ${LEVEL_LIMITS[what]} ${what}`);
}

function readValue<Value>(field: string, reader: Reader<Value>, raw: unknown): Value {
  return reader.read(raw) ?? refuse(field, `takes ${reader.takes}, not ${quote(raw)}`);
}

/** Reads one actor: a list with an item for each of `readers`, of which the first `required` must be there. */
function readActor(field: string, raw: unknown, readers: Record<string, Reader<unknown>>, required: number): unknown[] {
  const names = Object.keys(readers);
  if (!Array.isArray(raw) || raw.length < required || raw.length > names.length) {
    refuse(field, `must be [${names.join(', ')}]`);
  }
  const actor = [...raw].map((item, index) => readValue(`${field} ${names[index]}`, readers[names[index]], item));
  return actor.filter((item) => item !== MATERIALS[0]);
}

/** Reads one parsed level. Errors name their field from `path`, as in `level.birds[2]`. */
export function readLevel(raw: unknown, path = 'level'): Level {
  if (!isRecord(raw)) refuse(path, `must be an object with birds and pigs, not ${quote(raw)}`);
  const fields = new Map(Object.entries(raw).map(([name, value]) => [tidy(name).toLowerCase(), value]));
  const optional = <Value>(name: string, reader: Reader<Value>): Value =>
    readValue(`${path}.${name}`, reader, fields.get(name) ?? reader.default);

  if (optional('format', numberIn(1, 1e6, 1)) > 1) refuse(`${path}.format`, 'is of a newer release');
  for (const name of fields.keys()) {
    if (!FIELDS.includes(name)) refuse(path, `has no field ${quote(name)}. The fields are ${FIELDS.join(', ')}`);
  }
  let count = 0;
  const actors = (name: string, readers: Record<string, Reader<unknown>>, required: number): unknown[] => {
    const field = `${path}.${name}`;
    const list = fields.get(name) ?? [];
    if (!Array.isArray(list)) refuse(field, `must be a list, not ${quote(list)}`);
    if (!list.length && name !== 'obstacles') refuse(field, `needs at least one ${name.slice(0, -1)}`);
    checkSize(path, 'actors', (count += list.length));
    return [...list].map((actor, index) => readActor(`${field}[${index}]`, actor, readers, required));
  };
  // A name may begin and end with quotes of its own, which `tidy` would drop.
  optional('name', textUpTo(LEVEL_LIMITS.name));
  const interval = optional('interval', numberIn(0.1, 100, 1));
  const y = pieceY(interval);
  return {
    format: 1,
    name: String(fields.get('name') ?? '').trim(),
    interval,
    ...(optional('gravity', oneOf('false', 'true')) === 'true' && { gravity: true }),
    birds: actors('birds', { kind: oneOf(...BIRD_KINDS), x: X, y: BIRD_Y }, 3),
    pigs: actors('pigs', { x: X, y }, 2),
    obstacles: actors('obstacles', { x: X, y, material: oneOf(...MATERIALS) }, 2),
  } as Level;
}

function parse(raw: string, path: string): unknown {
  checkSize(path, 'characters', raw.length);
  const text = tidy(raw);
  const isCode = /^[\w\s=%-]*$/.test(text);
  try {
    return isCode ? JSON.parse(fromBase64Url(text.replace(/\s|%3d/gi, ''))) : parseLooseJson(text);
  } catch (error) {
    refuse(path, isCode ? `is neither JSON nor a whole share code: ${quote(text)}` : `is not JSON: ${causeOf(error)}`);
  }
}

/**
 * Reads a level or a list of them, given as an object, as JSON the way people save it, or as a share code.
 * Throws an `ArcadeError` with the code `level`, whose message names the field and the cause.
 */
export function readLevels(raw: unknown, path = 'level'): Level[] {
  const data = typeof raw === 'string' ? parse(raw, path) : raw;
  if (!Array.isArray(data)) return [readLevel(data, path)];
  if (!data.length) refuse(path, 'needs at least one level');
  checkSize(path, 'levels', data.length);
  return [...data].map((level, index) => readLevel(level, `${path}[${index}]`));
}

/** Levels as letters, digits, `-` and `_`, which survive a URL and a WordPress shortcode. `readLevels` reads it. */
export function shareCode(levels: Level | Level[]): string {
  return toBase64Url(JSON.stringify(levels));
}
