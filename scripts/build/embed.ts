import { build } from 'esbuild';
import { ROOT } from '../games.js';
import { readCatalog } from './catalog.js';
import { readText, type Files } from './files.js';
import { LANGUAGES } from './languages.js';
import { PLAIN_SCRIPT } from './target.js';

/** The page for iframes. Its script is a file of its own, so that it runs under `default-src 'self'`. */
export async function embedFiles(): Promise<Files> {
  const games = Object.entries(readCatalog());
  const names = games.map(([tag, { attributes, styles }]) => [tag, Object.keys({ ...attributes, ...styles })]);
  const { events } = games[0][1];
  const call = [Object.fromEntries(names), LANGUAGES, events].map((value) => JSON.stringify(value));
  const { outputFiles } = await build({
    ...PLAIN_SCRIPT,
    stdin: { contents: `import { embed } from './src/embed/embed.ts'; embed(${call});`, resolveDir: ROOT },
    bundle: true,
    write: false,
  });
  return { 'embed.html': readText('src/embed/embed.html'), 'embed.js': outputFiles[0].text };
}
