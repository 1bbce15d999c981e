import { readPairs } from '../../src/engine/pairs.js';
import type { GameInfo, PropertyInfo, Script } from '../shared/games.js';
import { toCssValue } from './css-values.js';
import { tintedColor, type Tint } from './palette.js';

/** A picture or a sound from the owner's device. */
export interface ChosenFile {
  id: string;
  /** Its name on the device. */
  name: string;
  /** What a page loads: a `data:` URL, or the file's address in a downloaded folder or on a server. */
  url: string;
  extension: string;
  /** A picture's main colours, the most striking first. */
  colors?: string[];
}

/** A game as someone has set it up. */
export interface Design {
  game: GameInfo;
  /** What its owner calls it. No player sees this. */
  name?: string;
  /** What was typed or chosen, by attribute or `--arcade-*` property. Some of it may be for other games. */
  typed: Record<string, string>;
  /** It gives the colours that were not typed, afresh for each theme. */
  tint?: Tint;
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

/** These name one game's actions or sounds, or hold its replay, so they mean nothing to another. */
const BOUND_TO_GAME = ['keys', 'ghost', 'sounds'];
/** The most characters that a game takes in its `sounds` attribute. */
const MAX_SOUNDS_LENGTH = 4_000_000;

export const soundField = (sound: string): string => `${sound}-sound`;
/** The attribute that says how many frames a picture holds. Only some pictures have one. */
export const framesField = (picture: string): string => picture.replace(/-src$/, '-frames');
export const isFramesField = (name: string): boolean => name.endsWith('-frames');
/** The picture whose frames an attribute counts. */
export const framedField = (frames: string): string => frames.replace(/-frames$/, '-src');

export function without<Value>(record: Record<string, Value>, names: string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([name]) => !names.includes(name)));
}

export function hasAttribute({ attributes }: GameInfo, wanted: string): boolean {
  return attributes.some(({ name }) => name === wanted);
}

export function blankDesign(game: GameInfo, folder: string): Design {
  return { game, typed: SUGGESTED, files: {}, folder, darkPage: false };
}

/** The same brand on another game. */
export function carriedTo(game: GameInfo, design: Design): Design {
  return { ...design, game, typed: without(design.typed, BOUND_TO_GAME) };
}

/** The address of the picture that a field holds, or '' if it has none. */
export function pictureOf({ files, typed }: Design, field: string): string {
  return files[field]?.url ?? typed[field]?.trim() ?? '';
}

/** The tags of the games in a design of an arcade. A design of one game has none. */
export function gamesOf({ game, typed }: Design): string[] {
  const all = game.attributes.find(({ kind }) => kind === 'games')?.values ?? [];
  const chosen = all.filter((tag) => typed.games?.includes(tag));
  return chosen.length ? chosen : all;
}

/** The sounds that an owner may replace. */
export function soundsOf(game: GameInfo): string[] {
  return hasAttribute(game, 'sounds') ? (game.sounds ?? []) : [];
}

/** The chosen files that this game uses, by field. */
export function filesOf({ game, files }: Design): [string, ChosenFile][] {
  const fields = [...game.attributes.map(({ name }) => name), ...soundsOf(game).map(soundField)];
  return Object.entries(files).filter(([field]) => fields.includes(field));
}

/** The fields of the last chosen sounds, where the `sounds` attribute has no room left for their bytes. */
export function soundsLeftOut(design: Design): string[] {
  const fields = soundsOf(design.game).map(soundField);
  const leftOut: string[] = [];
  let room = MAX_SOUNDS_LENGTH - (design.typed.sounds?.length ?? 0);
  for (const [field, { url }] of filesOf(design).filter(([each]) => fields.includes(each))) {
    // The field's name is longer than the sound's name and its punctuation.
    const length = field.length + url.length;
    if (length > room) leftOut.push(field);
    else room -= length;
  }
  return leftOut;
}

function writeSounds(design: Design): string {
  const { game, typed } = design;
  const files = without(design.files, soundsLeftOut(design));
  const chosen = soundsOf(game).filter((sound) => files[soundField(sound)]);
  const text = typed.sounds?.trim() ?? '';
  const pairs = readPairs(text);
  // Text that cannot be read goes to the game as it is, which says what is wrong with it.
  if (!pairs || !chosen.length) return text;
  const urls = new Map([...pairs, ...chosen.map((sound): [string, string] => [sound, files[soundField(sound)].url])]);
  return [...urls].map((pair) => pair.join(': ')).join('; ');
}

export const hasAutomaticStyle = ({ typed }: Design): boolean => (typed.theme || 'auto') === 'auto';

/** The theme that the preview shows. */
export function shownThemeOf(design: Design): string {
  if (!hasAutomaticStyle(design)) return design.typed.theme;
  return design.darkPage ? 'night' : 'day';
}

/**
 * Few dark pages declare a dark `color-scheme`, which is all that `auto` can see, so theirs is named outright. So is
 * the theme that a tint's colours were worked out for, since another theme's text could not be read on them.
 */
export function themeOf(design: Design): string {
  return hasAutomaticStyle(design) && !design.darkPage && !design.tint ? 'auto' : shownThemeOf(design);
}

/** The colour that the design's tint gives a property, if it gives one. */
export function tintOf(design: Design, property: PropertyInfo): string | undefined {
  return design.tint && tintedColor(property, shownThemeOf(design), design.tint);
}

function valueOf(design: Design, name: string): string | undefined {
  if (name === 'sounds') return writeSounds(design);
  if (name === 'theme') return themeOf(design);
  if (isFramesField(name) && !pictureOf(design, framedField(name))) return undefined;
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

/** The CSS properties that were given a usable value, by hand or by the tint. */
export function declarationsOf(design: Design): Declaration[] {
  return design.game.properties.flatMap((property): Declaration[] => {
    const value = toCssValue(property, design.typed[property.name] ?? '') || tintOf(design, property);
    return value ? [[property.name, value]] : [];
  });
}

export function scriptOf({ game, typed }: Design): Script {
  return game.scripts[typed.lang] ?? game.scripts.en;
}

export function titleOf({ game, typed }: Design): string {
  return typed.heading?.trim() || game.title;
}

export function nameOf({ name, typed }: Pick<Design, 'name' | 'typed'>): string {
  return name?.trim() || typed.heading?.trim() || 'My design';
}
