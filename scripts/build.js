// Writes dist/. With tags as arguments, it writes only those games' scripts.
//   --readable  writes the scripts unminified, to .cache/readable
//   --lenient   only warns of a script that is over its budget, so that an install never fails for that
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { bundle } from './build/bundle.js';
import { embedFiles } from './build/embed.js';
import { everyLanguageTail, LANGUAGES, oneLanguageTail } from './build/languages.js';
import { compileModules } from './build/modules.js';
import { overBudget, sizeTable } from './build/sizes.js';
import { wordpressFiles } from './build/wordpress.js';
import { zip } from './build/zip.js';
import { ROOT, TAGS } from './games.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { readable: { type: 'boolean' }, lenient: { type: 'boolean' } },
});
const { readable, lenient } = values;
const whole = !positionals.length;

function write(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    const file = join(ROOT, folder, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
}

async function bundleGames(tags) {
  const code = await bundle(tags.map((tag) => `import '/src/games/${tag}/index.ts';`).join(''), { readable });
  return code.replace(/;?\s*$/, ';\n');
}

async function buildScripts(tags) {
  const scripts = {};
  for (const tag of tags) {
    const code = (scripts[`${tag}.js`] = await bundleGames([tag]));
    for (const language of LANGUAGES) scripts[`${tag}.${language}.js`] = code + (await oneLanguageTail(tag, language));
  }
  if (whole) scripts['arcade.js'] = (await bundleGames(tags)) + (await everyLanguageTail(tags));
  return scripts;
}

function writePackage(scripts) {
  const [embed, modules] = [embedFiles(), compileModules()];
  const LICENSE = readFileSync(join(ROOT, 'LICENSE'), 'utf8');
  write('dist/cdn', embed);
  rmSync(join(ROOT, 'dist/esm'), { recursive: true, force: true });
  write('dist', {
    ...modules,
    'arcade-elements-cdn.zip': zip('arcade-elements', { ...scripts, ...embed, LICENSE }),
    'arcade-elements-wordpress.zip': zip('arcade-elements', { ...wordpressFiles(scripts), LICENSE }),
  });
}

const unknown = positionals.find((tag) => !TAGS.includes(tag));
if (unknown) {
  console.error(`There is no game "${unknown}". The games are ${TAGS.join(', ')}.`);
  process.exit(1);
}

const scripts = await buildScripts(whole ? TAGS : positionals);
write(readable ? '.cache/readable' : 'dist/cdn', scripts);
if (!readable) {
  if (whole) writePackage(scripts);
  console.log('Bytes, gzipped:');
  console.table(sizeTable(scripts));
  for (const problem of overBudget(scripts)) {
    console.error(problem);
    if (!lenient) process.exitCode = 1;
  }
}
