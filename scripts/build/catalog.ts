import { GAMES } from '../../src/games/list.js';
import {
  gamesIn,
  pickerAsGame,
  type Attribute,
  type CssProperty,
  type Manifest,
  type Named,
} from '../manifest/types.js';
import { readText } from './files.js';

type Kind = 'choice' | 'number' | 'boolean' | 'url' | 'picture' | 'games' | 'text';
type CatalogAttribute = { kind: Kind } & Omit<Attribute, 'name' | 'type' | 'inheritedFrom'>;

export interface CatalogGame {
  title: string;
  description: string;
  aspect: number;
  minHeight: number;
  attributes: Record<string, CatalogAttribute>;
  styles: Record<string, Pick<CssProperty, 'description' | 'syntax'>>;
  events: string[];
}

/** What every game has comes before a game's own. */
function byName<Item extends Named, Entry>(items: Item[], describe: (item: Item) => Entry): Record<string, Entry> {
  const sorted = items.toSorted((a, b) => Number(!a.inheritedFrom) - Number(!b.inheritedFrom));
  return Object.fromEntries(sorted.map((item) => [item.name, describe(item)]));
}

function kindOf({ name, type, values, min }: Attribute): Kind {
  if (name === 'games') return 'games';
  if (values) return 'choice';
  if (min !== undefined) return 'number';
  if (type.text === 'boolean') return 'boolean';
  if (name.endsWith('-src')) return name === 'level-src' ? 'url' : 'picture';
  return 'text';
}

function describeAttribute(attribute: Attribute): CatalogAttribute {
  const { description, values, min, max, whole } = attribute;
  return {
    kind: kindOf(attribute),
    description,
    values: attribute.name === 'games' ? Object.keys(GAMES) : values,
    min,
    max,
    whole,
    default: attribute.default?.replaceAll("'", ''),
  };
}

/** What the embed page and the WordPress plugin need of custom-elements.json, by tag. The picker comes last. */
export function readCatalog({ withPicker = false } = {}): Record<string, CatalogGame> {
  const manifest = JSON.parse(readText('custom-elements.json')) as Manifest;
  const elements = [...gamesIn(manifest), ...(withPicker ? [pickerAsGame(manifest)] : [])];
  return Object.fromEntries(
    elements.map(({ tagName, description, game, attributes, cssProperties, events }) => [
      tagName,
      {
        title: game.title,
        description,
        aspect: game.aspect,
        minHeight: game.minHeight,
        attributes: byName(attributes, describeAttribute),
        styles: byName(cssProperties, ({ description, syntax }) => ({ description, syntax })),
        events: events.map(({ name }) => name),
      },
    ]),
  );
}
