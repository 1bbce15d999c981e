import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../games.js';

/** What every game has comes before a game's own. */
function byName(items, describe) {
  const sorted = items.toSorted((a, b) => !a.inheritedFrom - !b.inheritedFrom);
  return Object.fromEntries(sorted.map((item) => [item.name, describe(item)]));
}

function kindOf({ name, type, values, min }) {
  if (values) return 'choice';
  if (min !== undefined) return 'number';
  if (type.text === 'boolean') return 'boolean';
  if (name.endsWith('-src')) return name === 'level-src' ? 'url' : 'picture';
  return 'text';
}

function describeAttribute(attribute) {
  const { description, values, min, max, whole } = attribute;
  return {
    kind: kindOf(attribute),
    description,
    values,
    min,
    max,
    whole,
    default: attribute.default?.replaceAll("'", ''),
  };
}

/** What the embed page and the WordPress plugin need of custom-elements.json, by tag. */
export function readCatalog() {
  const { modules } = JSON.parse(readFileSync(join(ROOT, 'custom-elements.json'), 'utf8'));
  const elements = modules.flatMap((module) => module.declarations).filter((declaration) => declaration.tagName);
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
