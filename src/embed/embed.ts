import { quote } from '../engine/error.js';
import { findName, readPairs } from '../engine/pairs.js';
import { tidy } from '../engine/settings.js';
import { scriptsBeside, type Suffixes } from '../loader/scripts.js';
import { setStyle } from './set-style.js';

const PICKER = 'arcade-picker';
const DEFAULT_ROWS = 10;
/** A longer list scrolls. */
const MOST_ROWS_IN_SIGHT = 20;
/** The sizes of a leaderboard, in ems. The header includes the margins. */
const BOARD_EMS = { header: 10.5, row: 2.5, leastWidth: 26, mostWidth: 60 };

/** The embedding page may be anywhere, and an event tells nothing but how the game went. */
function post(type: string, detail: unknown): void {
  // A function, such as `waitUntil`, cannot cross to another window.
  const data = { source: 'arcade-elements', type, detail: JSON.parse(JSON.stringify(detail)) as unknown };
  if (parent !== window) parent.postMessage(data, '*');
}

function report(game: string, message: string): void {
  console.warn(`embed.html: ${message}`);
  post('game-error', { game, code: 'attribute', message });
}

function refuse(game: string, message: string): void {
  document.body.textContent = message;
  report(game, message);
}

/**
 * The query and then the fragment, by lower-case name. No server is sent the fragment, so it has room for pictures.
 * An editor that escapes a URL twice leaves `&amp;` between its parts.
 */
function readQuery(): Map<string, string> {
  const pairs = [location.search, location.hash].flatMap((part) => [...new URLSearchParams(part.slice(1))]);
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

function applyStyle(element: HTMLElement, name: string, raw: string): void {
  const problem = setStyle(element, name, raw);
  if (problem) report(element.localName, problem);
}

/**
 * Browsers give a frame its host's colour scheme as its preferred one. A host that is dark without saying so, or a
 * browser that does not pass it on, needs it named.
 */
function setScheme(game: string, raw = ''): void {
  const scheme = tidy(raw).toLowerCase();
  const isNamed = scheme === 'light' || scheme === 'dark';
  if (scheme && !isNamed) report(game, `color-scheme takes light or dark, not ${quote(raw)}.`);
  document.documentElement.style.colorScheme = isNamed ? scheme : 'light dark';
}

/** A link that could reword the form's question could have a password typed in place of the name. */
function withoutQuestion(strings = ''): string | undefined {
  const pairs = readPairs(tidy(strings))?.filter(([key]) => !findName(['askName', 'askWinner', 'yourName'], key));
  return pairs?.map((pair) => pair.join(': ')).join('; ') ?? strings;
}

/** `leaderboard` is `device`, or the URL of a server's board. The rest of its look it takes from the game round it. */
function createBoard(query: Map<string, string>): HTMLElement | undefined {
  const src = tidy(query.get('leaderboard') ?? 'none');
  if (/^(none|false|no|off|0)$/i.test(src)) return undefined;
  const board: HTMLElement = document.createElement('arcade-leaderboard');
  const isOnDevice = /^(device|true|yes|on|1)$/i.test(src);
  const strings = query.get('leaderboard-strings');
  const attributes = {
    src: isOnDevice ? '' : src,
    limit: query.get('leaderboard-limit'),
    token: query.get('leaderboard-token'),
    strings: isOnDevice ? strings : withoutQuestion(strings),
    storage: query.get('storage'),
    theme: query.get('theme'),
    lang: tidy(query.get('lang') ?? ''),
  };
  for (const [name, value] of Object.entries(attributes)) if (value) board.setAttribute(name, value);
  // Anyone can make a link that names their own server, which must not get to ask for details in this site's name.
  board.setAttribute('name-only', '');
  board.slot = 'over';
  board.addEventListener('leaderboard-entry', ({ type, detail }) => post(type, detail));
  return board;
}

/** A board alone is often a big screen at an event, so its text grows until its rows fill the window. */
function fillWindow(board: HTMLElement): void {
  const rows = Math.min(Number(board.getAttribute('limit')) || DEFAULT_ROWS, MOST_ROWS_IN_SIGHT);
  const height = BOARD_EMS.header + rows * BOARD_EMS.row;
  board.style.fontSize = `max(1rem, min(100vw / ${BOARD_EMS.leastWidth}, 100vh / ${height}))`;
  board.style.maxWidth = `${BOARD_EMS.mostWidth}em`;
}

/**
 * Fills the page with the game or the picker that its URL names, or with only a leaderboard.
 *
 * @param games The attributes and CSS properties of each tag. Nothing else in the URL is read.
 */
export function embed(games: Record<string, string[]>, languages: Suffixes, events: string[]): void {
  const fetchScript = scriptsBeside('embed', languages);
  // The scripts run in order, so the leaderboard is listening before the game can be started.
  const loadScript = (element: Element, fail: typeof report): void =>
    void fetchScript(element, true).catch(({ message }: Error) =>
      fail(tag, `${message} It belongs beside embed.html.`),
    );
  const query = readQuery();
  // A browser does not load a page again when only its fragment changes.
  addEventListener('hashchange', () => location.reload());
  const tag = tidy(query.get('game') ?? (query.has('games') ? PICKER : '')).toLowerCase();
  setScheme(tag, query.get('color-scheme'));
  document.title = tidy(query.get('heading') ?? '') || document.title;
  const board = createBoard(query);
  if (board && !tag) {
    const styles = Object.values(games)[0].filter((name) => name.startsWith('--') && query.has(name));
    for (const name of styles) applyStyle(board, name, query.get(name)!);
    board.slot = '';
    fillWindow(board);
    document.body.append(board);
    return loadScript(board, refuse);
  }
  if (!Object.hasOwn(games, tag)) return refuse(tag, `game takes ${Object.keys(games).join(', ')}, not ${quote(tag)}.`);

  const element = document.createElement(tag);
  element.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%';
  for (const [name, value] of query) {
    if (!games[tag].includes(name)) continue;
    if (name.startsWith('--')) applyStyle(element, name, value);
    else element.setAttribute(name, name === 'lang' ? tidy(value) : value);
  }
  for (const type of events) element.addEventListener(type, (event) => post(type, (event as CustomEvent).detail));

  document.body.append(element);
  if (board && tag === PICKER) report(tag, 'leaderboard is for one game, and not for an arcade of them.');
  else if (board) loadScript(element.appendChild(board), report);
  loadScript(element, refuse);
}
