// The parts of custom-elements.json that our scripts read and write. docs/package.md lists the fields that are our own.
import { LEADERBOARD, PICKER } from '../games.js';

export interface Named {
  name: string;
  description: string;
  inheritedFrom?: unknown;
}

export interface Member extends Named {
  kind: 'field' | 'method';
  privacy?: string;
  static?: boolean;
  type?: { text: string };
  return?: { type: { text: string } };
  parameters?: { name: string }[];
  attribute?: string;
  default?: string;
}

export interface Attribute extends Named {
  type: { text: string };
  default?: string;
  fieldName?: string;
  takes?: string;
  values?: readonly string[];
  min?: number;
  max?: number;
  whole?: boolean;
}

export interface CssProperty extends Named {
  syntax: string;
  default?: string;
  themes?: Record<string, string | number>;
}

export interface GameFacts {
  title: string;
  aspect: number;
  minHeight: number;
  sounds: string[];
  actions: Record<string, readonly string[]>;
  strings: Record<string, string>;
}

export interface Declaration extends Named {
  tagName?: string;
  members: Member[];
  attributes: Attribute[];
  cssProperties: CssProperty[];
  cssParts: Named[];
  slots: Named[];
  events: (Named & { type: { text: string } })[];
  /** Only the games' base class, the leaderboard and the picker have these. */
  strings?: Record<string, string>;
  /** Only a game's element has this. */
  game?: GameFacts;
  /** Only the picker has this. */
  shape?: Pick<GameFacts, 'aspect' | 'minHeight'>;
}

export interface Manifest {
  modules: { kind: string; path: string; declarations: Declaration[]; exports: unknown[] }[];
}

export type GameDeclaration = Declaration & { tagName: string; game: GameFacts };

export function gamesIn({ modules }: Manifest): GameDeclaration[] {
  return modules.flatMap((module) => module.declarations).filter((one): one is GameDeclaration => !!one.game);
}

function elementIn({ modules }: Manifest, tag: string): Declaration {
  return modules.flatMap((module) => module.declarations).find(({ tagName }) => tagName === tag)!;
}

export function leaderboardIn(manifest: Manifest): Declaration {
  return elementIn(manifest, LEADERBOARD);
}

export function pickerIn(manifest: Manifest): Declaration {
  return elementIn(manifest, PICKER);
}

/** The picker as the configurator, the embed page and WordPress offer it: as one more game, with every game's events. */
export function pickerAsGame(manifest: Manifest): GameDeclaration {
  const picker = pickerIn(manifest);
  const game = { ...picker.shape!, title: 'Game picker', sounds: [], actions: {}, strings: picker.strings! };
  return { ...picker, tagName: PICKER, game, events: [...gamesIn(manifest)[0].events, ...picker.events] };
}
