import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCatalog } from '../../scripts/build/catalog.ts';
import { LANGUAGES } from '../../scripts/build/languages.ts';
import { gzippedSize } from '../../scripts/build/sizes.ts';
import { ROOT } from '../../scripts/games.js';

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

/** Every game of custom-elements.json, with the sizes of its built scripts. shared/games.ts has the type. */
export function readGames() {
  const catalog = readCatalog();
  const { modules } = JSON.parse(readFileSync(join(ROOT, 'custom-elements.json'), 'utf8'));
  const elements = modules.flatMap((module) => module.declarations).filter(({ tagName, game }) => tagName && game);
  return elements.map(({ tagName: tag, description, game, cssProperties }) => ({
    ...game,
    tag,
    summary: description,
    aspect: Number(game.aspect.toFixed(4)),
    minHeight: game.minHeight,
    attributes: Object.entries(catalog[tag].attributes).map(([name, attribute]) => ({ name, ...attribute })),
    properties: cssProperties.map((property) => ({ ...property, inheritedFrom: undefined })),
    events: catalog[tag].events,
    scripts: scriptsOf(tag),
  }));
}

/** A Vite plugin that lets a page's script import the games. */
export function provideGames(games) {
  return {
    name: 'provide-games',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(games)};` : null),
  };
}
