// The server's pages: each campaign's, the admin page and the root.
import { Hono, type Context } from 'hono';
import { html } from 'hono/html';
import type { BoardStore } from '../campaigns/board-store.js';
import { hasCoupons } from '../coupons.js';
import type { Database } from '../db/tables.js';
import { campaignPage } from '../page/campaign-page.js';
import { layout, type Markup } from '../page/layout.js';
import { manifestOf } from '../schema/look.js';
import { originsOf } from './origins.js';
import { findBoard, type Env } from './requests.js';

/** A look may name pictures and sounds on other sites. Scripts come only from this server. */
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob: https:; connect-src 'self' data: https:; base-uri 'none'; form-action 'none'";

function send(c: Context, page: Markup, framers = "'none'"): Response | Promise<Response> {
  c.header('Content-Security-Policy', `${POLICY}; frame-ancestors ${framers}`);
  return c.html(page);
}

/** The page's address as the visitor typed it, as far as a proxy says. No cache keeps a page, so a lie harms only the liar. */
function addressOf({ req }: Context): URL {
  const { protocol, host, pathname } = new URL(req.url);
  const forwarded = (name: string): string | undefined => req.header(`x-forwarded-${name}`)?.split(',')[0].trim();
  const origin = `${forwarded('proto') === 'https' ? 'https:' : protocol}//${forwarded('host') ?? host}`;
  return new URL(pathname, URL.canParse(origin) ? origin : req.url);
}

function plainPage(root: string, title: string, content: Markup): Markup {
  const head = html`<link rel="stylesheet" href="${root}pages/campaign.css">`;
  return layout({ title, head, body: html`<header><h1>${title}</h1></header><main class="plain">${content}</main>` });
}

export function pageRoutes(db: Database, boards: BoardStore, origins: string[] | undefined): Hono<Env> {
  const app = new Hono<Env>();
  const fixed = [...boards.fixed.values()];

  // It names no campaign, since those of one server may belong to different clients.
  app.get('/', (c) => {
    if (fixed.length === 1) return c.redirect(`play/${fixed[0].id}`);
    const examples = fixed.filter(({ source }) => source === 'example');
    const links = examples.map(({ id, game }) => html`<a href="play/${id}">${manifestOf(game).game!.title}</a>`);
    const content = links.length
      ? html`<nav aria-label="Games">${links}</nav>`
      : html`<p>Each campaign has its own address.</p>`;
    return send(c, plainPage('./', 'Arcade Elements', content));
  });

  app.get('/play/:board/', (c) =>
    c.redirect(`../${encodeURIComponent(c.req.param('board'))}${new URL(c.req.url).search}`),
  );
  app.get('/play/:board', findBoard(boards), async (c) => {
    const { board, now } = c.var;
    if (!board) {
      c.status(404);
      return send(c, plainPage('../', 'Not found', html`<p>There is no campaign at this address.</p>`), '*');
    }
    const view = c.req.query('view')?.trim().toLowerCase();
    const framers = board.source === 'trial' ? [] : (originsOf(board, origins) ?? ['*']);
    const givesCoupons = await hasCoupons(db, board);
    const page = campaignPage(board, now, addressOf(c), {
      isBigScreen: view === 'board',
      isKiosk: view === 'kiosk',
      givesCoupons,
    });
    return send(c, page, ["'self'", ...framers].join(' '));
  });

  app.get('/admin/', (c) => c.redirect('../admin'));
  app.get('/admin', (c) => {
    const head = html`<link rel="stylesheet" href="pages/admin.css"><script src="pages/admin.js" type="module"></script>`;
    return send(c, layout({ title: 'Campaigns', head, body: html`<admin-page></admin-page>` }));
  });

  return app;
}
