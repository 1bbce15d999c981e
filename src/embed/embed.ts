import { quote } from '../engine/error.js';
import { tidy } from '../engine/settings.js';

/** The property whose values an `--arcade-*` property takes, where that is not a colour. */
const STYLE_KINDS: Record<string, string> = { '--arcade-radius': 'border-radius', '--arcade-font': 'font-family' };

/** The embedding page may be anywhere, and an event tells nothing but how the game went. */
function post(type: string, detail: unknown): void {
  if (parent !== window) parent.postMessage({ source: 'arcade-elements', type, detail }, '*');
}

function report(game: string, message: string): void {
  console.warn(`embed.html: ${message}`);
  post('game-error', { game, code: 'attribute', message });
}

function refuse(game: string, message: string): void {
  document.body.textContent = message;
  report(game, message);
}

/** The query by lower-case name. An editor that escapes a URL twice leaves `&amp;` between its parts. */
function readQuery(): Map<string, string> {
  const pairs = [...new URLSearchParams(location.search)];
  return new Map(
    pairs.map(([name, value]) => [
      name
        .trim()
        .toLowerCase()
        .replace(/^(amp;)+/, ''),
      value,
    ]),
  );
}

function setStyle(element: HTMLElement, name: string, raw: string): void {
  const kind = STYLE_KINDS[name] ?? 'color';
  // A bare `#` would end the query, so a hex colour may come without it.
  const value = raw.trim().replace(/^[\da-f]{3,8}$/i, kind === 'color' ? '#$&' : '$&');
  // With one of these functions in it, any text at all counts as supported.
  const isPlain = !/(var|env|attr|if|inherit|--[\w-]*)\(|\\/i.test(value);
  if (isPlain && CSS.supports(kind, value)) element.style.setProperty(name, value);
  else if (value) report(element.localName, `${name} takes a CSS ${kind}, not ${quote(value)}.`);
}

/**
 * Fills the page with the game that its URL names.
 *
 * @param games The attributes and CSS properties of each tag. Nothing else in the URL is read.
 */
export function embed(games: Record<string, string[]>, languages: string[], events: string[]): void {
  const query = readQuery();
  const tag = tidy(query.get('game') ?? '').toLowerCase();
  if (!Object.hasOwn(games, tag)) return refuse(tag, `game takes ${Object.keys(games).join(', ')}, not ${quote(tag)}.`);

  const element = document.createElement(tag);
  element.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%';
  for (const [name, value] of query) {
    if (!games[tag].includes(name)) continue;
    if (name.startsWith('--')) setStyle(element, name, value);
    else element.setAttribute(name, name === 'lang' ? tidy(value) : value);
  }
  for (const type of events) element.addEventListener(type, (event) => post(type, (event as CustomEvent).detail));

  const [language] = element.lang.toLowerCase().split(/[-_]/);
  const file = languages.includes(language) ? `${tag}.${language}.js` : `${tag}.js`;
  const script = document.createElement('script');
  script.src = file;
  script.onerror = (): void => refuse(tag, `${file} failed to load. It belongs beside embed.html.`);
  document.body.append(element, script);
}
