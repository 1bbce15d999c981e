import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { minify } from 'terser';
import { build, minifySync } from 'vite';
import { ROOT } from '../games.js';
import { leanLibraries } from './lean-libraries.js';
import { BROWSERS, minifyTemplates } from './minify-templates.js';
import { lowerTemplates, plainStrings, preferArrows } from './plain-syntax.js';
import { markPrivateNames, shortenPrivateNames } from './private-names.js';
import { prune } from './prune.js';
import { reorder } from './reorder.js';
import { usedLetters } from './used-letters.js';

const ENTRY = 'virtual:entry';
const BANNER =
  '/*! Arcade Elements, MIT. Lit, BSD-3-Clause, Copyright Google LLC. idb-keyval, Apache-2.0, Copyright Jake Archibald. */';
const PRUNING_ROUNDS = 2;
/** A try costs about 4 ms and gains ever less, so the search ends once a game has room for a language beside it. */
const SEARCH = { goal: 33_900, tries: 6000 };
const RECIPE = ['bundle.js', 'plain-syntax.js', 'private-names.js', 'prune.js', 'reorder.js', 'syntax.js'];

let markedSources;

function sources(entry, marked) {
  return {
    name: 'sources',
    enforce: 'pre',
    resolveId: (id) => (id === ENTRY ? id : null),
    load: (id) => (id === ENTRY ? entry : marked?.get(id)),
  };
}

async function link(entry, marked) {
  const isUsed = ([file]) => !entry.includes('/games/') || entry.includes(/src\/games\/[^/]+/.exec(file)?.[0] ?? '');
  const used = [...(marked ?? [])].filter(isUsed).map(([, text]) => text);
  const { output } = await build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    plugins: [sources(entry, marked), marked && [leanLibraries(used), usedLetters(used)], minifyTemplates()],
    build: { write: false, minify: false, modulePreload: false, target: BROWSERS, rolldownOptions: { input: ENTRY } },
  });
  return output[0].code;
}

/** Terser folds and inlines best. It renames nothing, and so inlines no function that has variables. */
async function compress(code, options) {
  const compress = { pure_getters: true, inline: 1, ...options };
  return (await minify(code, { module: true, ecma: 2020, mangle: false, compress, format: { comments: false } })).code;
}

async function shrink(linked, search) {
  let code = lowerTemplates(linked);
  for (let round = 0; round < PRUNING_ROUNDS; round++) code = await compress(prune(code));
  code = await compress(preferArrows(shortenPrivateNames(prune(code))), { unsafe_arrows: true });
  // Oxc has a few rewrites of its own, and reuses the same few names in every scope, which compresses best.
  ({ code } = minifySync('bundle.mjs', code, {
    module: true,
    compress: { target: 'es2022' },
    mangle: { toplevel: true },
  }));
  return `${BANNER}(()=>{"use strict";${reorder(plainStrings(code), search)}})();\n`;
}

/** Shrinking takes a while, and gives the same result for the same code and the same steps. */
async function cached(input, make) {
  const folder = join(ROOT, '.cache/bundles');
  const recipe = RECIPE.map((name) => readFileSync(new URL(name, import.meta.url), 'utf8'));
  const file = join(
    folder,
    `${createHash('sha256')
      .update(input + recipe)
      .digest('hex')}.js`,
  );
  if (existsSync(file)) return readFileSync(file, 'utf8');
  const code = await make();
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${file}.${process.pid}`, code);
  renameSync(`${file}.${process.pid}`, file);
  return code;
}

/**
 * Bundles a module, given as source whose imports start at the project's root (`/src/...`), into one script that
 * survives careless hosts: classic or module, ASCII only, and with no template literal for an optimiser to damage.
 * docs/build.md explains the steps. `readable` skips them all, for profiles and debugging.
 */
export async function bundle(source, { readable = false } = {}) {
  if (readable) return `(()=>{${await link(source)}})()`;
  const linked = await link(source, (markedSources ??= markPrivateNames()));
  // A script of several games has another budget, and no need of the search.
  const search = source.match(/\/games\//g)?.length === 1 ? SEARCH : { tries: 0 };
  return cached(linked, () => shrink(linked, search));
}
