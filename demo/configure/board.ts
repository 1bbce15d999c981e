// The leaderboard that a design may have below its game.
import { isPicker } from '../shared/games.js';
import type { Attribute, Design } from './design.js';

export const BOARD_TAG = 'arcade-leaderboard';

/** The address of the design's board on a server, '' for one on the device, or `undefined` for none. */
export function boardOf({ game, typed }: Design): string | undefined {
  if (isPicker(game)) return undefined;
  if (typed.leaderboard === 'device') return '';
  const address = typed['leaderboard-src']?.trim() ?? '';
  return typed.leaderboard === 'server' && /^(https?:\/\/.|\/)/i.test(address) ? address : undefined;
}

/** The id by which the board finds its game. */
export const gameIdOf = ({ game }: Design): string => `${game.tag}-game`;

/** The board's attributes, given its game's. It follows the game's theme by itself. */
export function boardAttributesOf(design: Design, ofGame: Attribute[]): Attribute[] {
  const src = boardOf(design);
  const own: Attribute[] = src ? [['src', src]] : [];
  return [['for', gameIdOf(design)], ...own, ...ofGame.filter(([name]) => name === 'lang' || name === 'storage')];
}

export function boardScriptOf({ game, typed: { lang } }: Design): string {
  return lang !== 'en' && game.scripts[lang] ? `${BOARD_TAG}.${lang}.js` : `${BOARD_TAG}.js`;
}
