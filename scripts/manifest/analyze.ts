// The analyzer reads names and descriptions from the JSDoc. Attributes, their values and limits, and colours come from
// the declarations and tables that the elements run on.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { create, ts } from '@custom-elements-manifest/analyzer';
import type { ReactiveElement } from 'lit';
import type { GameElement } from '../../src/element/element.js';
import type { Game } from '../../src/element/game.js';
import { soundsOf } from '../../src/element/canvas/sounds.js';
import type { Reader } from '../../src/engine/settings.js';
import { actionsOf } from '../../src/input/controls.js';
import { strings as leaderboardStrings } from '../../src/leaderboard/strings.js';
import { PALETTE as PICKER_PALETTE } from '../../src/picker/palette.js';
import { SHAPE } from '../../src/picker/shape.js';
import { strings as pickerStrings } from '../../src/picker/strings.js';
import type { Palette } from '../../src/render/theme.js';
import { readersOf, toAttributeName } from '../../src/ui/attributes.js';
import { SHARED_PALETTE, SWATCH_THEMES } from '../../src/ui/palette.js';
import { english } from '../../src/ui/strings.js';
import { readText } from '../build/files.js';
import { LEADERBOARD, PICKER, ROOT, TAGS } from '../games.js';
import type { Attribute, Declaration, GameFacts, Manifest, Member } from './types.js';

const NOT_COLORS: Record<string, string> = { '--arcade-radius': '<length>', '--arcade-font': '*' };
const MIN_HEIGHT = 320;
/** `light` is for art, of which a leaderboard has none. */
const LEADERBOARD_PALETTE = Object.fromEntries(Object.entries(SHARED_PALETTE).filter(([name]) => name !== 'light'));

/** Points every reference at the published module, in place of its source. */
function toPublishedPath(key: string, value: string): string {
  return key === 'path' || key === 'module' ? value.replace(/^\/?src\/(.*)\.[jt]s$/, 'dist/esm/$1.js') : value;
}

function analyze(paths: string[]): Manifest {
  const parse = (path: string) =>
    ts.createSourceFile(path, readText(path).replaceAll('\r\n', '\n'), ts.ScriptTarget.Latest, true);
  return JSON.parse(JSON.stringify(create({ modules: paths.map(parse), context: { dev: false } })), toPublishedPath);
}

function attributeOf(member: Member, { default: fallback, takes, range, words }: Reader<unknown>): Attribute {
  member.attribute = toAttributeName(member.name);
  if (fallback !== null && fallback !== '')
    member.default = typeof fallback === 'string' ? `'${fallback}'` : `${fallback}`;
  return {
    name: member.attribute,
    type: words ? { text: words.map((word) => `'${word}'`).join(' | ') } : member.type!,
    description: member.description,
    default: member.default,
    fieldName: member.name,
    inheritedFrom: member.inheritedFrom,
    takes,
    values: words,
    ...range,
  };
}

/** Adds an attribute for each reactive property. The JSDoc itself names only those that the browser provides. */
function describeAttributes(declaration: Declaration, readers: Record<string, Reader<unknown>>): void {
  const declared = declaration.members.filter(({ name }) => name in readers);
  declaration.attributes = [
    ...declaration.attributes,
    ...declared.map((member) => attributeOf(member, readers[member.name])),
  ];
}

/** A name that is in only one of the palette and the JSDoc is an error. */
function describeCssProperties({ tagName, cssProperties }: Declaration, palette: Palette): void {
  const swatches = new Map(
    Object.entries(palette).map(([name, swatch]) => [`--arcade-${toAttributeName(name)}`, swatch]),
  );
  const real = [...swatches.keys(), ...Object.keys(NOT_COLORS)];
  const documented = cssProperties.map(({ name }) => name);
  const odd = [...documented, ...real].filter((name) => documented.includes(name) !== real.includes(name));
  if (odd.length) throw new Error(`<${tagName}>: its CSS properties and their JSDoc differ in ${odd.join(', ')}.`);
  for (const property of cssProperties) {
    const swatch = swatches.get(property.name);
    property.syntax = NOT_COLORS[property.name] ?? '<color>';
    if (!swatch) continue;
    property.default = swatch[0];
    property.themes = Object.fromEntries(SWATCH_THEMES.map((theme, column) => [theme, swatch[column]]));
  }
}

function factsOf({
  field,
  aspect = field.width / field.height,
  minHeight = MIN_HEIGHT,
  controls,
  sounds,
  strings,
}: Game): GameFacts {
  return {
    title: strings.title,
    aspect,
    minHeight,
    sounds: Object.keys(soundsOf({ sounds })),
    actions: Object.fromEntries(Object.entries(actionsOf(controls)).map(([name, { keys }]) => [name, keys])),
    strings: { ...english, ...strings },
  };
}

/** The module that defines a tag. */
function entryOf({ name, tagName }: Declaration, module: string): Manifest['modules'][number] {
  const declaration = { name, module };
  return {
    kind: 'javascript-module',
    path: module.replace(/element\.js$/, 'index.js'),
    declarations: [],
    exports: [
      { kind: 'js', name, declaration },
      { kind: 'custom-element-definition', name: tagName, declaration },
    ],
  };
}

async function classOf({ name }: Declaration, module: string): Promise<typeof ReactiveElement> {
  return (await import(pathToFileURL(join(ROOT, module.replace('dist/esm', 'src'))).href))[name];
}

/** The Custom Elements Manifest, with a few fields of our own that docs/package.md lists. */
export async function createManifest(): Promise<Manifest> {
  const folders = ['element', ...TAGS.map((tag) => `games/${tag}`), 'leaderboard', 'picker'];
  const manifest = analyze(folders.map((folder) => `src/${folder}/element.ts`));
  const declared = manifest.modules.flatMap(({ path, declarations }) =>
    declarations.filter(({ members }) => members).map((declaration) => ({ path, declaration })),
  );
  for (const { path, declaration } of declared) {
    declaration.members = declaration.members.filter(
      ({ privacy = 'public', name }) => privacy === 'public' && name[0] !== '#',
    );
    if (!declaration.tagName) continue;
    const element = (await classOf(declaration, path)) as typeof GameElement;
    describeAttributes(declaration, readersOf(element));
    if (declaration.tagName === LEADERBOARD) {
      describeCssProperties(declaration, LEADERBOARD_PALETTE);
      declaration.strings = leaderboardStrings;
    } else if (declaration.tagName === PICKER) {
      describeCssProperties(declaration, { ...SHARED_PALETTE, ...PICKER_PALETTE });
      declaration.strings = pickerStrings;
      declaration.shape = SHAPE;
    } else {
      describeCssProperties(declaration, { ...SHARED_PALETTE, ...element.game.palette });
      declaration.game = factsOf(element.game);
    }
    manifest.modules.push(entryOf(declaration, path));
  }
  describeBase(declared[0].declaration, declared[1].declaration);
  return manifest;
}

/** The base class has no game to ask, so it is given the attributes that any one game inherits from it. */
function describeBase(base: Declaration, game: Declaration): void {
  base.strings = english;
  base.attributes = game.attributes
    .filter(({ inheritedFrom }) => inheritedFrom)
    .map(({ name, type, description, default: fallback, fieldName }) => ({
      name,
      type,
      description,
      default: fallback,
      fieldName,
    }));
  for (const member of base.members)
    member.attribute = base.attributes.find(({ fieldName }) => fieldName === member.name)?.name;
}
