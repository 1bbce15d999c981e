import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCatalog } from '../../scripts/build/catalog.ts';
import { LANGUAGES } from '../../scripts/build/languages.ts';
import { gzippedSize } from '../../scripts/build/sizes.ts';
import { PICKER, ROOT } from '../../scripts/games.js';
import { gamesIn, pickerAsGame } from '../../scripts/manifest/types.ts';

export const CDN = join(ROOT, 'dist/cdn');
const MODULE = 'virtual:games';

export function readBuilt(file) {
  const path = join(CDN, file);
  if (!existsSync(path)) throw new Error(`The demo needs dist/cdn/${file}. Run \`npm run build\` first.`);
  return readFileSync(path);
}

export function describeScript(file) {
  return { file, gzippedBytes: gzippedSize(readBuilt(file)) };
}

function scriptsOf(tag) {
  const translated = LANGUAGES.map((code) => [code, describeScript(`${tag}.${code}.js`)]);
  return { en: describeScript(`${tag}.js`), ...Object.fromEntries(translated) };
}

const readManifest = () => JSON.parse(readFileSync(join(ROOT, 'custom-elements.json'), 'utf8'));

function describe({ tagName: tag, description, game, cssProperties }, scripts) {
  const { attributes, events } = readCatalog({ withPicker: true })[tag];
  return {
    ...game,
    tag,
    summary: description,
    aspect: Number(game.aspect.toFixed(4)),
    attributes: Object.entries(attributes).map(([name, attribute]) => ({ name, ...attribute })),
    properties: cssProperties.map((property) => ({ ...property, inheritedFrom: undefined })),
    events,
    scripts,
  };
}

/** Every game of custom-elements.json, with the sizes of its built scripts. shared/games.ts has the type. */
export function readGames() {
  return gamesIn(readManifest()).map((element) => describe(element, scriptsOf(element.tagName)));
}

/** The picker in the same form. Its one script has every language. */
export function readPicker() {
  const script = describeScript(`${PICKER}.js`);
  const scripts = Object.fromEntries(['en', ...LANGUAGES].map((code) => [code, script]));
  return describe(pickerAsGame(readManifest()), scripts);
}

/** A Vite plugin that lets a page's script import the games, and the picker. */
export function provideGames(games, picker) {
  const code = `export default ${JSON.stringify(games)}; export const picker = ${JSON.stringify(picker)};`;
  return {
    name: 'provide-games',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) => (id === `\0${MODULE}` ? code : null),
  };
}
