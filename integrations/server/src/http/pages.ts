// The page to play on, the admin page, and the files that they load.
/* eslint-disable lit/binding-positions, lit/no-invalid-html -- These templates are Hono's, not Lit's. */
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { Hono, type Context } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import { html } from 'hono/html';
import type { Board } from '../boards.js';
import { emailField } from '../fields.js';
import { boardOf } from './requests.js';

const TYPES: Record<string, string> = { '.js': 'text/javascript', '.css': 'text/css', '.txt': 'text/plain' };
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'";

type Markup = ReturnType<typeof html>;

/** `root` leads from the page to the server's root, which a proxy may have put under a path. */
function page(c: Context, root: string, title: string, body: Markup): Response | Promise<Response> {
  c.header('Content-Security-Policy', POLICY);
  return c.html(html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="robots" content="noindex">
<title>${title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${root}pages/style.css">
${body}
</html>`);
}

function fieldInput(name: string): Markup {
  return html`<label slot="fields">${name} <input name="${name}" type="${emailField([name]) ? 'email' : 'text'}"></label>`;
}

function playPage(c: Context, root: string, boards: Board[], { id, game, fields, goal }: Board) {
  const link = (other: Board): Markup =>
    html`<a href="${root}play/${other.id}" aria-current="${other.id === id ? 'page' : 'false'}">${other.id}</a>`;
  const body = html`<script src="${root}cdn/${game}.js" defer></script>
<script src="${root}cdn/arcade-leaderboard.js" defer></script>
<header><h1>Leaderboards</h1><a href="${root}admin">Admin</a></header>
<nav aria-label="Boards">${boards.map(link)}</nav>
<main class="play">
<${game} id="game" save-key="${id}" ${goal ? html`goal="${goal}"` : ''}></${game}>
<arcade-leaderboard for="game" src="${root}boards/${id}">${fields.map(fieldInput)}</arcade-leaderboard>
</main>`;
  return page(c, root, `${id} · Leaderboards`, body);
}

export function pageRoutes(boards: Map<string, Board>): Hono {
  const app = new Hono();
  const all = [...boards.values()];

  app.get('/', (c) => playPage(c, './', all, all[0]));
  app.get('/play/:board', (c) => playPage(c, '../', all, boardOf(c, boards)));
  app.get('/admin/', (c) => c.redirect('../admin'));
  app.get('/admin', (c) => {
    const body = html`<script src="pages/admin.js" type="module"></script><admin-page></admin-page>`;
    return page(c, './', 'Admin · Leaderboards', body);
  });

  // Only files that the build put there have a route, so no path from a request reaches the disk.
  for (const folder of ['cdn', 'pages']) {
    const place = new URL(`${folder}/`, import.meta.url);
    for (const name of readdirSync(place).filter((name) => extname(name) in TYPES)) {
      app.get(`/${folder}/${name}`, compress(), etag(), async (c) =>
        c.body(await readFile(new URL(name, place), 'utf8'), 200, {
          'Content-Type': `${TYPES[extname(name)]}; charset=utf-8`,
          'Cache-Control': 'public, max-age=300',
          'Access-Control-Allow-Origin': '*',
          Vary: 'Accept-Encoding',
        }),
      );
    }
  }
  return app;
}
