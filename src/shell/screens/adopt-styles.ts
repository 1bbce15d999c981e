import type { Game } from '../game.js';
import type { Shell } from '../shell.js';
import { layoutStyles } from './layout-styles.js';
import { widgetStyles } from './widget-styles.js';

const sheets = new WeakMap<Document, Map<Game, CSSStyleSheet>>();

/** A constructed sheet works only in the document that made it, so each document gets its own. */
export function adoptStyles({ host, root, game, window }: Shell): void {
  const { ownerDocument } = host;
  if (!ownerDocument.defaultView) return;
  const byGame = sheets.get(ownerDocument) ?? new Map<Game, CSSStyleSheet>();
  let sheet = byGame.get(game);
  if (!sheet) {
    const { field, aspect = field.width / field.height, styles } = game;
    sheet = new window.CSSStyleSheet();
    sheet.replaceSync([`:host{--_aspect:${aspect}}`, layoutStyles, widgetStyles, styles].join(''));
    sheets.set(ownerDocument, byGame.set(game, sheet));
  }
  root.adoptedStyleSheets = [sheet];
}
