import { transform } from 'esbuild';
import { minify } from 'terser';
import { build } from 'vite';
import { ROOT } from '../games.js';
import { BROWSERS, minifyTemplates } from './minify-templates.js';

const ENTRY = 'virtual:entry';
const BANNER =
  '/*! Arcade Elements (MIT). Includes Lit (BSD-3-Clause, Copyright 2017 Google LLC) and idb-keyval (Apache-2.0, Copyright 2016 Jake Archibald). */';

function entry(source) {
  return {
    name: 'entry',
    resolveId: (id) => (id === ENTRY ? ENTRY : null),
    load: (id) => (id === ENTRY ? source : null),
  };
}

/**
 * Bundles a module, given as source whose imports start at the project's root (`/src/...`), into one script that
 * survives careless hosts: classic or module, ASCII only, and with no template literal for an optimiser to damage.
 */
export async function bundle(source, { readable = false } = {}) {
  const { output } = await build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    plugins: [entry(source), minifyTemplates()],
    build: {
      write: false,
      minify: false,
      modulePreload: false,
      target: BROWSERS,
      rolldownOptions: { input: ENTRY, output: { format: 'es' } },
    },
  });
  if (readable) return `(()=>{${output[0].code}})()`;
  const lowered = await transform(output[0].code, {
    format: 'iife',
    minify: true,
    legalComments: 'none',
    target: BROWSERS,
    supported: { 'template-literal': false },
  });
  const { code } = await minify(
    `"use strict";${lowered.code}`.replace(/^("use strict";)+(.*)$/s, '(()=>{"use strict";$2})()'),
    {
      ecma: 2020,
      compress: { passes: 2 },
      format: { ascii_only: true, preamble: BANNER },
    },
  );
  return `${code}\n`;
}
