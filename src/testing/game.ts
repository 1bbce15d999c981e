// All that this module knows of an element. The element may come from another script or window, so no class is shared.
import { quote } from '../engine/error.js';
import type { Input } from '../engine/rules.js';
import type { Run } from '../engine/run.js';

export const RUN: unique symbol = Symbol.for('arcade-elements.run');
export const PLAY: unique symbol = Symbol.for('arcade-elements.play');

/** How long a tag's script may take to arrive. */
const DEFINITION_LIMIT_SECONDS = 10;

export interface Game extends HTMLElement {
  readonly [RUN]: Run | undefined;
  [PLAY](inputs: Iterable<Input>): void;
  readonly screen: string;
  readonly disabled: boolean;
  readonly loaded: Promise<void>;
  readonly updateComplete: Promise<boolean>;
  start(): void;
  pause(): void;
}

export function failure({ localName }: Element, words: string): Error {
  return new Error(`<${localName}> ${words}`);
}

function whenDefined(element: Element, registry: CustomElementRegistry): Promise<unknown> {
  if (registry.get(element.localName)) return Promise.resolve();
  // A loader fetches a tag's script only once the tag is nearly in view.
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
  return new Promise((resolve, reject) => {
    const words = `is not defined after ${DEFINITION_LIMIT_SECONDS} seconds. Load the game's script, or import its module.`;
    // A test's fake `setTimeout` would never fire, or would fire too soon.
    AbortSignal.timeout(DEFINITION_LIMIT_SECONDS * 1000).onabort = () => reject(failure(element, words));
    registry.whenDefined(element.localName).then(resolve, reject);
  });
}

/** Waits until an element is a game that has its save and its levels. Rejects if it is no game. */
export async function openGame(element: Element | null): Promise<Game> {
  if (!element?.localName) throw new TypeError(`Expected a game's element, but got ${quote(element)}.`);
  const registry = element.ownerDocument.defaultView?.customElements;
  if (!registry || !element.isConnected) throw failure(element, 'is not in a page.');
  if (!(PLAY in element) && element.localName.includes('-')) await whenDefined(element, registry);
  if (!(PLAY in element)) throw failure(element, 'is not a game of this release of Arcade Elements.');
  const game = element as Game;
  await game.loaded;
  return game;
}

export function checkPlayable(game: Game): void {
  if (!game.isConnected) throw failure(game, 'is not in a page.');
  if (game.disabled || game.matches('fieldset:disabled :disabled')) throw failure(game, 'is disabled.');
}

/** Waits for the game's HTML, and for that of a leaderboard which has heard of the run. */
export async function rendered(game: Game): Promise<void> {
  while (!(await game.updateComplete));
  const roots = new Set([game.getRootNode() as ParentNode, game.ownerDocument]);
  const boards = [...roots].flatMap((root) => [...root.querySelectorAll<Game>('arcade-leaderboard')]);
  await Promise.all(boards.map((board) => board.updateComplete));
}
