import type { Shell } from '../shell.js';
import { padStyles } from '../input/pads.js';
import { layoutStyles } from './layout-styles.js';
import { pictureStyles, readyStyles, widgetStyles } from './widget-styles.js';

/** A constructed sheet works only in the document that made it, so an element makes one in each that it enters. */
export function adoptStyles({ root, game, window, host }: Shell): void {
  if (!host.ownerDocument.defaultView) return;
  const aspect = game.aspect ?? game.field.width / game.field.height;
  const sheet = new window.CSSStyleSheet();
  const extras = [
    game.controls.pads && padStyles,
    game.pictures && pictureStyles,
    game.ready && readyStyles,
    game.styles,
  ];
  sheet.replaceSync(
    [`:host{--_aspect:${aspect};--_least:${game.minHeight ?? 0}px}`, layoutStyles, widgetStyles, ...extras].join(''),
  );
  root.adoptedStyleSheets = [sheet];
}
