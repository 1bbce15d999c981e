import type { Shape } from '../../scripts/build/placeholder.js';

/** What the demo knows of an attribute, from custom-elements.json. */
export interface AttributeInfo {
  name: string;
  description: string;
  kind: 'boolean' | 'choice' | 'number' | 'picture' | 'url' | 'games' | 'text';
  /** The words that a choice takes, or the tags of the games to choose among. */
  values?: string[];
  default?: string;
}

export interface PropertyInfo {
  name: string;
  description: string;
  syntax: string;
  default?: string;
  /** A colour's default in each theme that has colours of its own. */
  themes?: Record<string, string>;
}

export interface Script {
  file: string;
  gzippedBytes: number;
}

export interface GameInfo extends Shape {
  tag: string;
  title: string;
  summary: string;
  attributes: AttributeInfo[];
  /** Its `--arcade-*` properties. */
  properties: PropertyInfo[];
  /** The English texts, by key. */
  strings: Record<string, string>;
  /** The default key codes, by action. */
  actions: Record<string, string[]>;
  /** The names that its `sounds` attribute takes. */
  sounds?: string[];
  events: string[];
  /** By language code. */
  scripts: Record<string, Script>;
}

export function hasGhost(game: GameInfo): boolean {
  return game.attributes.some(({ name }) => name === 'ghost');
}

export function isPicker({ tag }: GameInfo): boolean {
  return tag === 'arcade-picker';
}
