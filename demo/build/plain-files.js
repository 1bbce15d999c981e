import { extname } from 'node:path';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** A Vite plugin that adds `files` (content by path) to the site untouched, in a build and on the dev server. */
export function addPlainFiles(files) {
  return {
    name: 'add-plain-files',
    generateBundle() {
      for (const [fileName, source] of Object.entries(files)) this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        const path = request.url.replace(/^\/|\?.*/g, '');
        if (!Object.hasOwn(files, path)) return next();
        response.writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' });
        response.end(files[path]);
      });
    },
  };
}
