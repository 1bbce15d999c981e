// A board's `look`. Only names from the game's manifest are taken, and each value is read and written afresh.
import { formatHex, formatHex8, parse } from 'culori';
import manifest from '../../../../custom-elements.json' with { type: 'json' };
import { describeSyntax, toCssValue } from '../../../../demo/configure/css-values.js';
import type { Attribute, Declaration, Manifest } from '../../../../scripts/manifest/types.js';
import { isLookAttribute } from '../../../../src/embed/look.js';
import { findName, readPairs } from '../../../../src/engine/pairs.js';
import { isRecord, oneOf, textUpTo, tidy, wholeNumberIn, type Reader } from '../../../../src/engine/settings.js';
import { flag } from '../../../../src/ui/attributes.js';
import { stringsReader } from '../../../../src/ui/strings.js';
import { kindOfFile, type FileKind } from '../campaigns/file-types.js';
import type { GameName } from '../games.js';
import { mistake, type Mistake } from './mistakes.js';
import { toHttpsUrl } from './readers.js';

/** The text of each attribute and `--arcade-*` property, by name. A boolean attribute that is on has `true`. */
export type Look = Record<string, string>;

/** It gives `undefined` for a value that it does not take, and '' for one that is as good as none. */
type LookReader = Pick<Reader<unknown>, 'takes' | 'read'>;

const ELEMENTS = (manifest as unknown as Manifest).modules.flatMap(({ declarations }) => declarations);

export const manifestOf = (game: GameName): Declaration => ELEMENTS.find(({ tagName }) => tagName === game)!;

function readColor(text: string): string | undefined {
  const color = parse(text.toLowerCase());
  return color && ((color.alpha ?? 1) < 1 ? formatHex8 : formatHex)(color);
}

function readSource(kind: FileKind, raw: unknown): string | undefined {
  const url = tidy(raw);
  return kindOfFile(url) === kind ? url : toHttpsUrl(url);
}

/** In a list of pairs, a line break or a semicolon before a name and a colon would begin another pair. */
function writePairs(pairs: [string, unknown][]): string | undefined {
  const text = pairs.map((pair) => pair.join(': ')).join('; ');
  return pairs.every(([, value]) => value) && (!text || readPairs(text)?.length === pairs.length) ? text : undefined;
}

const picture: LookReader = {
  takes: 'an uploaded picture, or an address that starts with https://',
  read: (raw) => readSource('image', raw),
};

const share: LookReader = {
  takes: 'true, or an address that starts with https://',
  read: (raw) => flag.read(raw) ?? toHttpsUrl(tidy(raw)),
};

const strings: LookReader = {
  takes: 'texts by their names, as in "play: Start; over: Try again"',
  read: (raw) => stringsReader.read(isRecord(raw) ? writePairs(Object.entries(raw)) : raw),
};

function soundsReader(names: string[]): LookReader {
  return {
    takes: `uploaded sounds or https:// addresses by name (${names.join(', ')})`,
    read(raw) {
      const pairs = typeof raw === 'string' ? readPairs(raw) : undefined;
      if (!pairs?.every(([name]) => findName(names, name))) return undefined;
      return writePairs(pairs.map(([name, url]) => [findName(names, name)!, readSource('audio', url)]));
    },
  };
}

function attributeReader({ name, type, values, min, max }: Attribute, sounds: string[]): LookReader {
  if (name === 'sounds') return soundsReader(sounds);
  if (name === 'strings') return strings;
  if (name === 'share') return share;
  if (name.endsWith('-src')) return picture;
  if (values) return oneOf(...values);
  if (min !== undefined) return wholeNumberIn(min, max!, min);
  return type.text === 'boolean' ? flag : textUpTo(name === 'keys' ? 1000 : 200);
}

function readersOf(game: GameName): Map<string, LookReader> {
  const { attributes, cssProperties, game: facts } = manifestOf(game);
  const readers = new Map<string, LookReader>();
  for (const attribute of attributes.filter(({ name }) => isLookAttribute(name))) {
    readers.set(attribute.name, attributeReader(attribute, facts!.sounds));
  }
  for (const property of cssProperties) {
    const read = (raw: unknown) =>
      typeof raw === 'object' || String(raw).length > 200 ? undefined : toCssValue(property, String(raw), readColor);
    readers.set(property.name, { takes: describeSyntax(property), read });
  }
  return readers;
}

export function readLook(game: GameName, raw: Record<string, unknown>): { look: Look; mistakes: Mistake[] } {
  const readers = readersOf(game);
  const look: Look = {};
  const mistakes: Mistake[] = [];
  for (const [typed, given] of Object.entries(raw)) {
    const name = typed.trim().toLowerCase();
    const reader = readers.get(name);
    const isBlank = given === null || (given === '' && reader !== flag && reader !== share);
    const value = isBlank ? '' : reader?.read(given);
    if (!reader) mistakes.push(mistake(`look.${name.slice(0, 64)}`, `is no part of the look of ${game}`));
    else if (value === undefined) mistakes.push(mistake(`look.${name}`, `takes ${reader.takes}`));
    else if (value) look[name] = String(value);
  }
  return { look, mistakes };
}
