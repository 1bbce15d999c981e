// The files that pages load: the built scripts and styles, and the pictures and sounds that were uploaded.
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { Hono, type Context } from 'hono';
import { compress } from 'hono/compress';
import { cors } from 'hono/cors';
import { LRUCache } from 'lru-cache';
import { FILE_TYPES, UPLOADED } from '../campaigns/file-types.js';
import { findFile } from '../campaigns/files.js';
import type { Database } from '../db/tables.js';
import { revalidation } from './origins.js';

const BUILT_TYPES: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.zip': 'application/zip',
};
/** An SVG that is opened by its address is a document. This gives it an origin of its own, and lets it run nothing. */
const UPLOAD_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";
const CACHED_UPLOAD_BYTES = 32_000_000;

function send(c: Context, bytes: Buffer, type: string, caching: string): Response {
  c.header('Cache-Control', `public, ${caching}`);
  c.header('Vary', 'Accept-Encoding');
  return c.body(bytes as Buffer<ArrayBuffer>, 200, { 'Content-Type': type });
}

export function fileRoutes(db: Database): Hono {
  const app = new Hono();
  // Every visitor loads the same few, and none ever changes.
  const uploads = new LRUCache<string, Buffer>({
    maxSize: CACHED_UPLOAD_BYTES,
    sizeCalculation: (bytes) => bytes.length + 1,
    ttl: 600_000,
    fetchMethod: (path) => findFile(db, path),
    ignoreFetchAbort: true,
  });
  const anySite = cors({ allowMethods: ['GET'] });

  app.get('/files/:name', anySite, compress(), async (c) => {
    const [path, extension] = UPLOADED.exec(`files/${c.req.param('name')}`) ?? [];
    const bytes = path && (await uploads.fetch(path));
    if (!bytes) return c.notFound();
    c.header('Content-Security-Policy', UPLOAD_POLICY);
    return send(c, bytes, FILE_TYPES[extension][0], 'max-age=31536000, immutable');
  });

  // Only files that the build put there have a route, so no path from a request reaches the disk.
  for (const folder of ['cdn', 'pages']) {
    const place = new URL(`${folder}/`, import.meta.url);
    for (const name of readdirSync(place).filter((name) => extname(name) in BUILT_TYPES)) {
      app.get(`/${folder}/${name}`, anySite, compress(), revalidation(), async (c) =>
        send(c, await readFile(new URL(name, place)), BUILT_TYPES[extname(name)], 'max-age=300'),
      );
    }
  }
  return app;
}
