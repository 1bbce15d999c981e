// Writes dist/. With tags as arguments, it writes only those games' scripts.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { bundle } from './build/bundle.js';
import { ROOT, TAGS } from './games.js';

const MAX_GAME_BYTES = 35_000;
const tags = process.argv.length > 2 ? process.argv.slice(2) : TAGS;

mkdirSync(join(ROOT, 'dist/cdn'), { recursive: true });
for (const tag of tags) {
  const code = await bundle(`import '/src/games/${tag}/index.ts';`);
  const bytes = gzipSync(code, { level: 9 }).length;
  writeFileSync(join(ROOT, `dist/cdn/${tag}.js`), code);
  console.log(`${tag}.js: ${bytes} bytes gzipped`);
  if (bytes > MAX_GAME_BYTES) {
    console.error(`${tag}.js is over its budget of ${MAX_GAME_BYTES} bytes.`);
    process.exitCode = 1;
  }
}
