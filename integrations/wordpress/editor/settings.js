// A block's settings are attributes and CSS properties by name. WordPress filters what an Author stores as if it were
// HTML, so each value is stored as HTML text, which that filter leaves alone.
import { isBoardSetting } from './leaderboard.js';
import { games, PICKER, wp } from './wordpress.js';

const encode = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const decode = (text) => text.replace(/&#?\w+;/g, wp.htmlEntities.decodeEntities);

const belongsTo = (game, name) =>
  name === 'campaign' ||
  (isBoardSetting(name) && game !== PICKER) ||
  Object.hasOwn(games[game].attributes, name) ||
  Object.hasOwn(games[game].styles, name);

/** The stored settings that the game has, as plain text. */
export function readSettings(game, stored) {
  const known = Object.entries(stored).filter(([name]) => belongsTo(game, name));
  const toText = (value) => (typeof value === 'object' ? JSON.stringify(value) : String(value));
  return Object.fromEntries(known.map(([name, value]) => [name, decode(toText(value))]));
}

/** The form to store. An empty value means the default, and is left out. */
export function writeSettings(game, settings) {
  const kept = Object.entries(settings).filter(([name, value]) => value && belongsTo(game, name));
  return Object.fromEntries(kept.map(([name, value]) => [name, encode(value)]));
}
