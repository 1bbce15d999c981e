import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

/** Bundles a module whose imports start at bench/, where the peers are installed. */
export function scriptOf(contents, options = {}) {
  const resolveDir = fileURLToPath(new URL('..', import.meta.url));
  const define = { 'process.env.NODE_ENV': '"production"' };
  const build = { stdin: { contents, resolveDir }, bundle: true, minify: true, write: false, define, ...options };
  return buildSync(build).outputFiles[0].text;
}

export const DINO = `
  import { createElement } from 'react';
  import { createRoot } from 'react-dom/client';
  import Dino from 'react-chrome-dino';
  createRoot(document.querySelector('main')).render(createElement(Dino.default ?? Dino));`;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
