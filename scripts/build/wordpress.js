import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from '../games.js';
import { readCatalog } from './catalog.js';
import { LANGUAGES } from './languages.js';
import { BROWSERS } from './minify-templates.js';

const FOLDER = join(ROOT, 'integrations/wordpress');

/** The size that the element gives itself, for the time before it is defined. */
function placeholderOf(tag, { aspect, minHeight }) {
  const width = `width:min(100%,max(85vh*${aspect},320px));margin-inline:auto`;
  const height = `aspect-ratio:${aspect};min-height:clamp(320px,85vh,${minHeight}px);max-height:85vh`;
  return `:where(${tag}:not(:defined)){display:block;${width};${height}}`;
}

function sourceFiles() {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const plugin = join(FOLDER, 'plugin');
  const entries = readdirSync(plugin, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.map(({ parentPath, name }) => [
    relative(plugin, join(parentPath, name)).replaceAll('\\', '/'),
    readFileSync(join(parentPath, name), 'utf8').replaceAll('{{version}}', version),
  ]);
}

/** The plugin's files by path, given the games' scripts by file name. */
export function wordpressFiles(scripts) {
  const games = readCatalog();
  for (const [tag, game] of Object.entries(games)) game.placeholder = placeholderOf(tag, game);
  const entryPoints = [join(FOLDER, 'editor/index.js')];
  const { outputFiles } = buildSync({
    entryPoints,
    absWorkingDir: FOLDER,
    bundle: true,
    write: false,
    target: BROWSERS,
  });
  return {
    ...Object.fromEntries(sourceFiles()),
    ...Object.fromEntries(Object.entries(scripts).map(([file, code]) => [`games/${file}`, code])),
    'catalog.json': JSON.stringify({ languages: LANGUAGES, games }),
    'editor.js': outputFiles[0].text,
  };
}
