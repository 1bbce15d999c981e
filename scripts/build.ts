// Writes dist/. With tags as arguments, it writes only those elements' scripts.
//   --readable             writes the scripts unminified, to .cache/readable
//   --lenient              only warns of a script that is over its budget, so that an install never fails for that
//   --wordpress-directory  writes only the plugin's zip for the WordPress.org directory, which has no `Update URI`
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { bundle } from './build/bundle.js';
import { writeFiles, type Files } from './build/files.js';
import { everyLanguageTail, LANGUAGES, oneLanguageTail } from './build/languages.js';
import type { Library } from './build/licences.js';
import { overBudget, sizeTable } from './build/sizes.js';
import { LEADERBOARD, ROOT, TAGS } from './games.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { readable: { type: 'boolean' }, lenient: { type: 'boolean' }, 'wordpress-directory': { type: 'boolean' } },
});
const { readable, lenient, 'wordpress-directory': forDirectory } = values;
const whole = !positionals.length;

const unknown = positionals.find((tag) => tag !== LEADERBOARD && !TAGS.includes(tag));
if (unknown) {
  console.error(`There is no game "${unknown}". The games are ${TAGS.join(', ')}.`);
  process.exit(1);
}
if (forDirectory && (readable || !whole)) {
  console.error('--wordpress-directory builds the whole plugin, so it takes no tag and no --readable.');
  process.exit(1);
}

const scripts: Files = {};
const libraries: Library[] = [];

async function compile(entry: string): Promise<string> {
  const bundled = await bundle(entry, { readable });
  libraries.push(...bundled.libraries);
  return bundled.code;
}

/** An element's script in English, and one for each other language. */
async function addScripts(tag: string, entry: string): Promise<void> {
  const code = (scripts[`${tag}.js`] = await compile(entry));
  for (const language of LANGUAGES) scripts[`${tag}.${language}.js`] = code + (await oneLanguageTail(tag, language));
}

for (const tag of whole ? [...TAGS, LEADERBOARD] : positionals) {
  await addScripts(tag, tag === LEADERBOARD ? 'src/leaderboard/index.ts' : `src/games/${tag}/index.ts`);
}
if (whole) {
  const { fetchingScripts } = await import('./build/fetching-scripts.js');
  scripts['arcade.js'] = (await compile('src/index.ts')) + (await everyLanguageTail(TAGS));
  Object.assign(scripts, await fetchingScripts((language) => language));
}

if (readable) {
  writeFiles('.cache/readable', scripts);
} else if (forDirectory) {
  const { wordpressDirectoryFiles } = await import('./build/package.js');
  const files = await wordpressDirectoryFiles(scripts, libraries);
  writeFiles('dist', files);
  console.log(`Wrote dist/${Object.keys(files)[0]}. It is only for submitting to the WordPress.org directory.`);
} else {
  writeFiles('dist/cdn', scripts);
  if (whole) {
    // Loaded late, since building one game has no need of the type checker.
    const { packageFiles } = await import('./build/package.js');
    const files = await packageFiles(scripts, libraries);
    rmSync(join(ROOT, 'dist/esm'), { recursive: true, force: true });
    writeFiles('dist', files);
  }
  console.log('Bytes, gzipped:');
  console.table(sizeTable(scripts));
  for (const problem of overBudget(scripts)) {
    console.error(problem);
    if (!lenient) process.exitCode = 1;
  }
}
