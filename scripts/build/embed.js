import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from '../games.js';
import { readCatalog } from './catalog.js';
import { LANGUAGES } from './languages.js';
import { BROWSERS } from './minify-templates.js';

/** The page for iframes. Its script is a file of its own, so that it runs under `default-src 'self'`. */
export function embedFiles() {
  const games = Object.entries(readCatalog());
  const names = games.map(([tag, { attributes, styles }]) => [tag, Object.keys({ ...attributes, ...styles })]);
  const { events } = games[0][1];
  const call = [Object.fromEntries(names), LANGUAGES, events].map((value) => JSON.stringify(value));
  const { outputFiles } = buildSync({
    stdin: { contents: `import { embed } from './src/embed/embed.ts'; embed(${call});`, resolveDir: ROOT },
    bundle: true,
    minify: true,
    write: false,
    target: BROWSERS,
    supported: { 'template-literal': false },
  });
  return { 'embed.html': readFileSync(join(ROOT, 'src/embed/embed.html'), 'utf8'), 'embed.js': outputFiles[0].text };
}
