import { posix } from 'node:path';

/**
 * A Vite plugin that replaces each `<!-- site:name -->` in a page with what `fragments[name]` writes. A fragment is
 * told the page's `folder` and the way from there up to the site's `root`.
 */
export function insertFragments(fragments) {
  function handler(html, { path }) {
    const folder = path.slice(1).replace(/[^/]*$/, '');
    const root = `${posix.relative(`/${folder}`, '/') || '.'}/`;
    return html.replace(/<!-- site:(\w+) -->/g, (marker, name) => {
      if (!Object.hasOwn(fragments, name)) throw new Error(`${path}: there is no fragment for ${marker}.`);
      return fragments[name]({ root, folder });
    });
  }
  return { name: 'insert-fragments', transformIndexHtml: { order: 'pre', handler } };
}
