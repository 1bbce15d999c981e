import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build } from 'esbuild';
import { englishHelp, englishLabel } from '../../integrations/wordpress/editor/texts.js';
import { LEADERBOARD, ROOT, TAGS } from '../games.js';
import { readCatalog, type CatalogGame } from './catalog.js';
import { fetchingScripts } from './fetching-scripts.js';
import { inFolder, readText, type Files } from './files.js';
import { everyLanguageTail, LANGUAGES } from './languages.js';
import { placeholderCss } from './placeholder.js';
import { BROWSERS } from './target.js';

const FOLDER = join(ROOT, 'integrations/wordpress');
const MAIN_FILE = 'arcade-elements.php';

/** The files under a folder, by path within it. */
function readFolder(folder: string): Files {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll('\\', '/'), readFileSync(path, 'utf8')]),
  );
}

/** The PHP and the readme, with the facts of package.json filled in. */
function pluginFiles(): Files {
  const { version, homepage } = JSON.parse(readText('package.json'));
  const source = `this plugin's \`source\` folder${homepage ? `, and at ${homepage}` : ''}`;
  const fill = (text: string) => text.replaceAll('{{version}}', version).replaceAll('{{source}}', source);
  return Object.fromEntries(
    Object.entries(readFolder(join(FOLDER, 'plugin'))).map(([path, text]) => [path, fill(text)]),
  );
}

/** The plugin directory asks that minified code come with its source, and the means to build it. */
function sourceFiles(): Files {
  const loose = ['package.json', 'tsconfig.json', 'scripts/build.ts', 'scripts/games.js'];
  const folders = ['src', 'scripts/build'].map((folder) => inFolder(folder, readFolder(join(ROOT, folder))));
  return Object.assign(Object.fromEntries(loose.map((path) => [path, readText(path)])), ...folders);
}

/** The editor's texts that come from the catalog, as the calls in which WordPress's tools look for texts to translate. */
function catalogTexts(games: CatalogGame[]): string {
  const texts = games.flatMap(({ title, description, attributes, styles }) => [
    title,
    description,
    ...Object.entries({ ...attributes, ...styles }).flatMap(([name, one]) => [
      englishLabel(name),
      englishHelp(name, one),
    ]),
    ...Object.values(attributes).flatMap(({ kind, values }) => (kind === 'choice' ? values! : [])),
  ]);
  const calls = [...new Set(texts)].map((text) => `  __(${JSON.stringify(text)}, "arcade-elements"),\n`);
  return `// For translators: the texts that the editor takes from catalog.json.\n(__) => [\n${calls.join('')}];\n`;
}

/**
 * A game comes in English and with every language. A script for each language would take the zip past the 2 MB that PHP
 * lets a site upload by default. The editor loads `arcade.js`.
 */
async function gameScripts(tags: string[], scripts: Files): Promise<Files> {
  const files: Files = { 'arcade.js': scripts['arcade.js'], ...(await fetchingScripts(() => 'all')) };
  for (const tag of tags) {
    const english = (files[`${tag}.js`] = scripts[`${tag}.js`]);
    files[`${tag}.all.js`] = english + (await everyLanguageTail([tag]));
  }
  return files;
}

/** The plugin's files by path, given the games' scripts by file name. */
export async function wordpressFiles(scripts: Files): Promise<Files> {
  const games = Object.fromEntries(
    Object.entries(readCatalog({ withPicker: true })).map(([tag, game]) => [
      tag,
      { ...game, placeholder: placeholderCss(tag, game) },
    ]),
  );
  const entryPoints = [join(FOLDER, 'editor/index.js')];
  const { outputFiles } = await build({
    entryPoints,
    absWorkingDir: FOLDER,
    bundle: true,
    write: false,
    target: BROWSERS,
  });
  return {
    ...pluginFiles(),
    ...inFolder('source', sourceFiles()),
    ...inFolder('games', await gameScripts([...TAGS, LEADERBOARD], scripts)),
    'catalog.json': JSON.stringify({ languages: LANGUAGES, games }),
    'editor.js': outputFiles[0].text + catalogTexts(Object.values(games)),
  };
}

/**
 * The plugin's files as the WordPress.org directory needs them. `Update URI: false` stops a site from taking whatever
 * the directory lists under our name as an update, so only the copy that is itself listed there goes without it.
 */
export function withoutUpdateUri(plugin: Files): Files {
  return { ...plugin, [MAIN_FILE]: plugin[MAIN_FILE].replace(/^ \* Update URI:.*\r?\n/m, '') };
}
