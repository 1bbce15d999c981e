import { parse, walk, type CssNode, type WalkContext } from 'css-tree';
import { DATA, entryOf, type Use } from './compatibility.js';

const PREFIX = /^-(webkit|moz)-/;

/** The data files a function or a unit under its type, as `color.light-dark`, and a family of units under one name. */
function typesNamed(name: string): string[] {
  const nested = Object.keys(DATA.css.types).map((type) => `css.types.${type}.${name}`);
  return entryOf(`css.types.${name}`) ? [`css.types.${name}`] : nested;
}

function unitFeature(unit: string): string {
  const size = { d: 'dynamic', l: 'large', s: 'small' }[/^([dls])v/.exec(unit)?.[1] ?? ''];
  if (size) return `css.types.length.viewport_percentage_units_${size}`;
  return `css.types.length.${unit.startsWith('cq') ? 'container_query_length_units' : unit}`;
}

function featuresOf(node: CssNode, { declaration, atrule }: WalkContext): string[] {
  switch (node.type) {
    case 'Declaration':
      return [`css.properties.${node.property}`];
    case 'Identifier':
      return declaration ? [`css.properties.${declaration.property}.${node.name}`] : [];
    case 'Function':
      return typesNamed(node.name);
    case 'Dimension':
      return [unitFeature(node.unit)];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`css.selectors.${node.name}`];
    case 'NestingSelector':
      return ['css.selectors.nesting'];
    case 'Atrule':
      return [`css.at-rules.${node.name}`];
    case 'Feature':
      return [`css.at-rules.${atrule?.name}.${node.name}`];
    default:
      return [];
  }
}

/** The prefixes with which a block also sets the property that the walk is at. */
function prefixesBeside(node: CssNode, { block, declaration }: WalkContext): string[] {
  const property = node.type === 'Declaration' ? node.property : declaration?.property;
  return (block?.children.toArray() ?? []).flatMap((other) =>
    other.type === 'Declaration' && other.property.replace(PREFIX, '') === property
      ? (PREFIX.exec(other.property)?.[0] ?? [])
      : [],
  );
}

/** The features that a style sheet or a list of declarations uses outside `@supports`. */
export function cssFeatures(css: string): Use[] {
  const context = css.includes('{') ? 'stylesheet' : 'declarationList';
  const uses: Use[] = [];
  walk(parse(css, { context, positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return this.skip;
    const isNested = node.type === 'Rule' && this.rule;
    for (const feature of isNested ? ['css.selectors.nesting'] : featuresOf(node, this)) {
      uses.push({ feature, offset: node.loc!.start.offset, prefixes: prefixesBeside(node, this) });
    }
    return undefined;
  });
  return uses;
}
