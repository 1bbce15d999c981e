import type { TransformOptions } from 'esbuild';

/** The oldest browsers that have container queries, `color-mix()` and constructed style sheets. */
export const BROWSERS = ['chrome111', 'firefox113', 'safari16.4'];

/**
 * What esbuild needs to write a script that survives careless hosts. It leaves no global, is ASCII in case a page is
 * served in another character set, and has no template literal, whose line breaks some page optimisers damage.
 */
export const PLAIN_SCRIPT = {
  format: 'iife',
  target: BROWSERS,
  minify: true,
  charset: 'ascii',
  supported: { 'template-literal': false },
} satisfies TransformOptions;
