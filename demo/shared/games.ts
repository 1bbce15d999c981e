import { indent } from './text.js';

/** What the demo knows of an attribute, from custom-elements.json. */
export interface AttributeInfo {
  name: string;
  description: string;
  kind: 'boolean' | 'choice' | 'number' | 'picture' | 'url' | 'text';
  /** The words that a choice takes. */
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

export interface GameInfo {
  tag: string;
  title: string;
  summary: string;
  /** Width over height. */
  aspect: number;
  /** How high it stays when narrow, in px. */
  minHeight: number;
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

const MIN_HEIGHT = 320;

/** CSS declarations that give any box the size that the game takes by itself. */
export function sizeOf({ aspect, minHeight }: GameInfo): string[] {
  return [
    'display: block;',
    `width: min(100%, max(85vh * ${aspect}, 320px));`,
    'margin-inline: auto;',
    `aspect-ratio: ${aspect};`,
    `min-height: ${minHeight > MIN_HEIGHT ? `clamp(${MIN_HEIGHT}px, 85vh, ${minHeight}px)` : `${MIN_HEIGHT}px`};`,
    'max-height: 85vh;',
  ];
}

/** The CSS that keeps a game's room until its script arrives. */
export function placeholderCss(game: GameInfo): string {
  return `:where(${game.tag}:not(:defined)) {\n${indent(sizeOf(game).join('\n'))}\n}`;
}
