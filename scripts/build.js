// Writes dist/. With tags as arguments, it writes only those games' scripts.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { bundle } from './build/bundle.js';
import { ROOT, TAGS } from './games.js';

const MAX_GAME_BYTES = 35_000;
const { values, positionals } = parseArgs({ allowPositionals: true, options: { readable: { type: 'boolean' } } });
const tags = positionals.length ? positionals : TAGS;
const folder = join(ROOT, values.readable ? '.cache/readable' : 'dist/cdn');

mkdirSync(folder, { recursive: true });
for (const tag of tags) {
  const code = await bundle(`import '/src/games/${tag}/index.ts';`, values);
  const bytes = gzipSync(code, { level: 9 }).length;
  writeFileSync(join(folder, `${tag}.js`), code);
  console.log(`${tag}.js: ${bytes} bytes gzipped`);
  if (!values.readable && bytes > MAX_GAME_BYTES) {
    console.error(`${tag}.js is over its budget of ${MAX_GAME_BYTES} bytes.`);
    process.exitCode = 1;
  }
}
