// A site on loopback and a real Chromium, for tests of the built scripts.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { chromium } from 'playwright-core';
import { CHROMIUM_ARGS, requireBrowser } from '../../scripts/browsers.js';
import { ROOT } from '../../scripts/games.js';
import { SEED_RUNS } from './seeded-page.js';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** Runs are seeded in every page of this browser. `npm test` names the headless shell where that is installed. */
export async function launchChromium() {
  const executablePath = process.env.TEST_HEADLESS_SHELL ?? requireBrowser('chromium');
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_ARGS });
  const newContext = browser.newContext.bind(browser);
  // `newPage` comes through here too.
  browser.newContext = async (options) => {
    const context = await newContext(options);
    await context.addInitScript(SEED_RUNS);
    return context;
  };
  return browser;
}

/** A plain page: one script, and the markup. */
export function gamePage(tag, markup = `<${tag}></${tag}>`, { readable = false } = {}) {
  return `<!doctype html><html lang="en"><title>Test</title>${readable ? '<meta charset="utf-8">' : ''}<meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><script src="/${readable ? '.cache/readable' : 'dist/cdn'}/${tag}.js" defer></script>${markup}`;
}

/** Serves the checkout. `add(body, headers, name)` serves one thing more, and gives its URL. */
export async function startSite() {
  const added = new Map();
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname);
    const file = path.endsWith('/') ? `${path}index.html` : path;
    const body = added.get(path)?.body ?? (await readFile(join(ROOT, normalize(file))).catch(() => null));
    const headers = { 'content-type': TYPES[extname(file)] ?? 'text/plain', ...added.get(path)?.headers };
    response.writeHead(body === null ? 404 : 200, headers).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    add(body, headers = {}, name = `page-${added.size}.html`) {
      added.set(`/${name}`, { body, headers });
      return `${origin}/${name}`;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
