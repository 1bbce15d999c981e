import { readPairs } from '../../src/engine/pairs.js';
import type { GameInfo, Script } from '../shared/games.js';
import { toCssValue } from './css-values.js';

/** A picture or a sound from the owner's device. */
export interface ChosenFile {
  id: string;
  /** Its name on the device. */
  name: string;
  /** What a page loads: a `data:` URL, or in a downloaded folder the file's name there. */
  url: string;
  extension: string;
  /** A picture's main colours, the most striking first. */
  colors?: string[];
}

/** A game as someone has set it up. */
export interface Design {
  game: GameInfo;
  /** What was typed or chosen, by attribute or `--arcade-*` property. It outlives a change of game. */
  typed: Record<string, string>;
  /** By tag, what was typed for other games and means nothing to this one. */
  aside?: Record<string, Record<string, string>>;
  /** By attribute, or for a sound by `soundField`. A file wins over a typed address. */
  files: Record<string, ChosenFile>;
  /** The folder that holds the built scripts, as typed. */
  folder: string;
  /** Whether the game is meant for a dark page. */
  darkPage: boolean;
}

/** A name and its value. A boolean attribute's value is `true`. */
export type Attribute = [name: string, value: string | true];
export type Declaration = [property: string, value: string];

/** What a new design starts with, where a game's own default is not the best for most sites. */
export const SUGGESTED: Record<string, string> = { expand: 'phone' };
/** What `typed` holds for a ticked box. */
export const TICKED = 'true';

export const soundField = (sound: string): string => `${sound}-sound`;

/** The sounds that an owner may replace. */
export function soundsOf({ attributes, sounds = [] }: GameInfo): string[] {
  return attributes.some(({ name }) => name === 'sounds') ? sounds : [];
}

/** The chosen files that this game uses, by field. */
export function filesOf({ game, files }: Design): [string, ChosenFile][] {
  const fields = [...game.attributes.map(({ name }) => name), ...soundsOf(game).map(soundField)];
  return Object.entries(files).filter(([field]) => fields.includes(field));
}

function writeSounds({ game, typed, files }: Design): string {
  const chosen = soundsOf(game).filter((sound) => files[soundField(sound)]);
  const text = typed.sounds?.trim() ?? '';
  const pairs = readPairs(text);
  // Text that cannot be read goes to the game as it is, which says what is wrong with it.
  if (!pairs || !chosen.length) return text;
  const urls = new Map([...pairs, ...chosen.map((sound): [string, string] => [sound, files[soundField(sound)].url])]);
  return [...urls].map((pair) => pair.join(': ')).join('; ');
}

/** Few dark pages declare a dark `color-scheme`, which is all that `auto` can see, so theirs is named outright. */
export function themeOf({ typed: { theme }, darkPage }: Design): string {
  if (theme && theme !== 'auto') return theme;
  return darkPage ? 'night' : 'auto';
}

function valueOf(design: Design, name: string): string | undefined {
  if (name === 'sounds') return writeSounds(design);
  if (name === 'theme') return themeOf(design);
  return design.files[name]?.url ?? design.typed[name]?.trim();
}

/** The attributes that differ from their defaults. The preview and every snippet are made from this one list. */
export function attributesOf(design: Design): Attribute[] {
  return design.game.attributes.flatMap(({ name, kind, default: fallback }): Attribute[] => {
    const value = valueOf(design, name);
    if (!value || value === fallback) return [];
    if (kind === 'boolean') return [[name, true]];
    // With no address of its own, `share` shares the page's.
    return [[name, name === 'share' && value === TICKED ? '' : value]];
  });
}

/** The CSS properties that were given a usable value. */
export function declarationsOf({ game, typed }: Design): Declaration[] {
  return game.properties.flatMap((property): Declaration[] => {
    const value = toCssValue(property, typed[property.name] ?? '');
    return value ? [[property.name, value]] : [];
  });
}

export function scriptOf({ game, typed }: Design): Script {
  return game.scripts[typed.lang] ?? game.scripts.en;
}

export function titleOf({ game, typed }: Design): string {
  return typed.heading?.trim() || game.title;
}
