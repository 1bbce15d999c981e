// A way to define each game's tag, which a bundler makes into a file of its own. `npm run manifest` writes this file.
export const IMPORTS: Record<string, () => Promise<unknown>> = {
  'bb-tan': () => import('./bb-tan/index.js'),
  'blappy-fird': () => import('./blappy-fird/index.js'),
  'earth-chase': () => import('./earth-chase/index.js'),
  'python-birds': () => import('./python-birds/index.js'),
  'the-runner': () => import('./the-runner/index.js'),
};
