// The analyzer reads names and descriptions from the JSDoc. Values, limits and colours come from the tables that the
// elements run on, and a name that is in only one of the two is an error.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { importSource } from './build/source.js';
import { ROOT, TAGS } from './games.js';

const NATIVE_ATTRIBUTES = ['lang', 'autofocus'];
const THEMES = ['day', 'night', 'contrast'];
const NOT_COLORS = { '--arcade-radius': '<length>', '--arcade-font': '*' };
const MIN_HEIGHT = 320;

const { attributeReaders, toAttributeName } = await importSource('shell/attributes.ts');
const { actionsOf } = await importSource('shell/input/controls.ts');
const { english } = await importSource('shell/strings.ts');
const { SHELL_PALETTE } = await importSource('shell/draw/theme.ts');

function analyze() {
  const paths = ['src/shell/element.ts', ...TAGS.map((tag) => `src/games/${tag}/element.ts`)];
  const read = (path) => readFileSync(join(ROOT, path), 'utf8').replaceAll('\r\n', '\n');
  const modules = paths.map((path) => ts.createSourceFile(path, read(path), ts.ScriptTarget.Latest, true));
  return create({ modules, context: { dev: false } });
}

function checkSame(tag, what, documented, real) {
  const odd = [...documented, ...real].filter((name) => documented.includes(name) !== real.includes(name));
  if (odd.length) throw new Error(`<${tag}>: its ${what} and their JSDoc differ in ${odd.join(', ')}.`);
}

function describeAttribute(attribute, reader) {
  const range = /^a (whole )?number from (\S+) to (\S+)$/.exec(reader.takes);
  const words = reader.takes.split(', ');
  attribute.takes = reader.takes;
  if (range) Object.assign(attribute, { min: Number(range[2]), max: Number(range[3]), whole: Boolean(range[1]) });
  if (words[0] !== reader.default) return;
  attribute.values = words;
  attribute.type = { text: words.map((word) => `'${word}'`).join(' | ') };
}

function describeAttributes({ tagName, attributes }, game) {
  const readers = attributeReaders(game);
  const real = [...Object.keys(readers).map(toAttributeName), ...NATIVE_ATTRIBUTES];
  checkSame(
    tagName,
    'attributes',
    attributes.map(({ name }) => name),
    real,
  );
  for (const attribute of attributes)
    if (attribute.fieldName) describeAttribute(attribute, readers[attribute.fieldName]);
}

function describeCssProperties({ tagName, cssProperties }, game) {
  const palette = Object.entries({ ...SHELL_PALETTE, ...game.palette });
  const swatches = new Map(palette.map(([name, swatch]) => [`--arcade-${toAttributeName(name)}`, swatch]));
  const real = [...swatches.keys(), ...Object.keys(NOT_COLORS)];
  checkSame(
    tagName,
    'CSS properties',
    cssProperties.map(({ name }) => name),
    real,
  );
  for (const property of cssProperties) {
    const swatch = swatches.get(property.name);
    property.syntax = NOT_COLORS[property.name] ?? '<color>';
    if (!swatch) continue;
    property.default = swatch[0];
    property.themes = Object.fromEntries(THEMES.map((theme, column) => [theme, swatch[column]]));
  }
}

function describeGame({ field, aspect = field.width / field.height, minHeight = MIN_HEIGHT, controls, strings }) {
  return {
    title: strings.title,
    aspect,
    minHeight,
    actions: Object.fromEntries(Object.entries(actionsOf(controls)).map(([name, { keys }]) => [name, keys])),
    strings: { ...english, ...strings },
  };
}

/** Points every reference at the published module, in place of its source. */
function toPublishedPath(key, value) {
  if (key !== 'path' && key !== 'module') return value;
  return value.replace(/^\/?src\/(.*)\.[jt]s$/, 'dist/esm/$1.js');
}

/** The Custom Elements Manifest, with a few fields of our own that docs/package.md lists. */
export async function createManifest() {
  const manifest = JSON.parse(JSON.stringify(analyze()), toPublishedPath);
  for (const module of manifest.modules) {
    for (const element of module.declarations) {
      element.members = element.members.filter(
        ({ privacy = 'public', name }) => privacy === 'public' && name[0] !== '#',
      );
      if (!element.tagName) {
        element.strings = english;
        continue;
      }
      const { game } = (await importSource(`games/${element.tagName}/element.ts`))[element.name];
      describeAttributes(element, game);
      describeCssProperties(element, game);
      element.game = describeGame(game);
      const declaration = { name: element.name, module: module.path };
      manifest.modules.push({
        kind: 'javascript-module',
        path: `dist/esm/games/${element.tagName}/index.js`,
        declarations: [],
        exports: [
          { kind: 'js', name: element.name, declaration },
          { kind: 'custom-element-definition', name: element.tagName, declaration },
        ],
      });
    }
  }
  return manifest;
}
