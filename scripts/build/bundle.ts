import { join } from 'node:path';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { transform } from 'esbuild';
import { build, type Plugin, type Rolldown } from 'vite';
import { ROOT } from '../games.js';
import { BANNER, type Library } from './licences.js';
import { BROWSERS, PLAIN_SCRIPT } from './target.js';

const LIBRARIES_FILE = 'libraries.json';
/** The `iife` format would put "use strict" first in the file, and so over any script that an optimiser joins to it. */
const [OPENING, CLOSING] = ['(()=>{"use strict";', '})();'];
/**
 * Has Chromium compile every function on another thread while the script downloads. It would otherwise compile each on
 * the main thread at its first call, which is a quarter of the time that a game takes to start.
 */
const COMPILE_HINT = '\n//# allFunctionsCalledOnLoad\n';

/**
 * Lit's own minifier, for `css` templates alone. It can misread what surrounds a `${}`, as in `calc(${gap} * 2)`, and
 * white space in HTML has meaning, so templates of those two kinds stay as they are written.
 */
function minifyStyles(): Plugin {
  const { name, transform } = minifyLiterals({
    failOnError: true,
    options: {
      generateSourceMap: false,
      shouldMinify: () => false,
      shouldMinifyCSS: ({ tag, parts }) => tag === 'css' && parts.length === 1,
    },
  });
  // The plugin is typed for Rollup, and would parse every module.
  const handler = transform as unknown as () => Promise<Rolldown.TransformResult>;
  return { name, transform: { filter: { id: { exclude: /node_modules/ }, code: 'css`' }, handler } };
}

export interface Bundle {
  code: string;
  /** The packages that have code in it. */
  libraries: Library[];
}

/**
 * Bundles a module and all that it imports into one script, which works as a classic script and as a module.
 *
 * @param entry The module's path from the project's root.
 */
export async function bundle(entry: string, { readable = false } = {}): Promise<Bundle> {
  const { output } = (await build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    plugins: readable ? [] : [minifyStyles()],
    build: {
      write: false,
      target: BROWSERS,
      minify: !readable,
      modulePreload: false,
      reportCompressedSize: false,
      license: { fileName: LIBRARIES_FILE },
      rolldownOptions: {
        input: join(ROOT, entry),
        output: { comments: { legal: true } },
      },
    },
  })) as Rolldown.RolldownOutput;
  const [{ code }] = output;
  const list = output.find(({ fileName }) => fileName === LIBRARIES_FILE) as Rolldown.OutputAsset;
  const libraries = JSON.parse(String(list.source)) as Library[];
  if (readable) return { code: `${OPENING}\n${code}${CLOSING}\n`, libraries };
  const wrapping = { format: 'esm', banner: BANNER + COMPILE_HINT + OPENING, footer: CLOSING } as const;
  const plain = await transform(code, { ...PLAIN_SCRIPT, ...wrapping, legalComments: 'eof' });
  // Lit has tabs inside strings, which esbuild leaves bare and an optimiser may turn into spaces.
  return { code: plain.code.replaceAll('\t', '\\t'), libraries };
}
