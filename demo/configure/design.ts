import type { GameInfo, Script } from '../shared/games.js';
import { toCssValue } from './css-values.js';

/** A game as someone has set it up. */
export interface Design {
  game: GameInfo;
  /** What was typed or chosen, by attribute or `--arcade-*` property. It outlives a change of game. */
  typed: Record<string, string>;
  /** The folder that holds the built scripts, as typed. */
  folder: string;
}

/** A name and its value. A boolean attribute's value is `true`. */
export type Attribute = [name: string, value: string | true];
export type Declaration = [property: string, value: string];

/** The attributes that differ from their defaults. The preview and every snippet are made from this one list. */
export function attributesOf({ game, typed }: Design): Attribute[] {
  return game.attributes.flatMap(({ name, kind, default: fallback }): Attribute[] => {
    const value = typed[name]?.trim();
    return value && value !== fallback ? [[name, kind === 'boolean' || value]] : [];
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

/** Whether a folder is one that a page may load files from: a path, or a web address. */
export function isFolder(folder: string): boolean {
  try {
    return /^https?:$/.test(new URL(folder, 'https://example.invalid').protocol);
  } catch {
    return false;
  }
}

export function urlOf({ folder }: Design, file: string): string {
  const path = isFolder(folder) ? folder.trim() : '';
  return path ? `${path.replace(/\/+$/, '')}/${file}` : file;
}
