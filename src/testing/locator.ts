// Under Playwright a test runs in Node and the game in a page, so the page is given this module and makes the call.

/** A locator of Playwright's. */
export interface Locator {
  page(): unknown;
  evaluate(act: never, argument: never): Promise<unknown>;
}

interface Route {
  request(): { url(): string };
  fulfill(response: { path: string; contentType: string; headers: Record<string, string> }): Promise<void>;
}

type Routing = (url: RegExp, handler: (route: Route) => Promise<void>) => Promise<unknown>;

interface Call {
  name: 'playTo' | 'lose';
  score?: number;
  path: string;
}

/** The page asks for the package's modules under this path, and Playwright answers from the disk. */
const FOLDER = '/__arcade-elements__/';
const MODULE = new RegExp(`${FOLDER}(\\w[\\w/-]*\\.js)$`);

export function isLocator(game: unknown): game is Locator {
  const { page, evaluate } = Object(game) as Partial<Locator>;
  return typeof page === 'function' && typeof evaluate === 'function';
}

function serveModule(route: Route): Promise<void> {
  const [, name] = MODULE.exec(route.request().url())!;
  const { pathname } = new URL(import.meta.url.replace(/testing\/[^/]*$/, name));
  // On Windows a slash comes before the drive's letter.
  const path = decodeURIComponent(pathname).replace(/^\/(?=\w:)/, '');
  return route.fulfill({ path, contentType: 'text/javascript', headers: { 'access-control-allow-origin': '*' } });
}

/** This runs in the page, and uses nothing outside itself. A policy of `script-src 'self'` allows the page's own origin. */
function callInPage(game: Element, { name, score, path }: Call): Promise<unknown> {
  const origin =
    [self.origin, location.origin].find((name) => name.startsWith('http')) ?? 'https://arcade-elements.invalid';
  return import(/* @vite-ignore */ /* webpackIgnore: true */ origin + path).then((module) => module[name](game, score));
}

/** Calls one of this module's functions on the element that a locator finds, in that element's own frame. */
export async function callThrough<Result>(locator: Locator, name: Call['name'], score?: number): Promise<Result> {
  const page = locator.page() as Record<'route' | 'unroute', Routing>;
  // Each call has a handler of its own, so that removing it leaves that of another call under way.
  const handler = (route: Route): Promise<void> => serveModule(route);
  await page.route(MODULE, handler);
  try {
    const call: Call = { name, score, path: `${FOLDER}testing/index.js` };
    return (await locator.evaluate(callInPage as never, call as never)) as Result;
  } finally {
    // The page may have closed meanwhile, and the reason for that is the error to keep.
    await page.unroute(MODULE, handler).catch(() => undefined);
  }
}
