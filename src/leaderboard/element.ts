import type { CSSResultGroup, ReactiveController, TemplateResult } from 'lit';
import { oneOf, textUpTo, wholeNumberIn } from '../engine/settings.js';
import { ArcadeElement } from '../ui/arcade-element.js';
import { attribute, flag } from '../ui/attributes.js';
import { codeStyles } from '../ui/copyable-code.js';
import { themeReader } from '../ui/palette.js';
import { stringsReader } from '../ui/strings.js';
import { widgetStyles } from '../ui/widget-styles.js';
import { createParts } from './create-parts.js';
import { letterStyles } from './gamepad/letters.js';
import { boardStyles } from './views/styles.js';

/**
 * The best scores of a game, on a server or on this device.
 *
 * @tag arcade-leaderboard
 *
 * @attr {string} lang - The language of every text: the element's own, or the nearest above it. English where that language is not loaded.
 *
 * @fires {CustomEvent<{ score: number, rank: number | null, coupon?: string }>} leaderboard-entry - The board accepted a score. If several elements share a game and a board, only one fires it.
 *
 * @slot fields - Inputs of the page's own, asked for with the name. Each takes the place of the board's field of the same name.
 *
 * @csspart panel - The card round it all.
 * @csspart period - The period on show, the list of periods, or the list of a device's rankings.
 * @csspart facts - The line with the deadline, the goal and the tries.
 * @csspart tries - The tries left.
 * @csspart status - What became of the last run.
 * @csspart toast - The status, shown briefly over a game that hides the board.
 * @csspart form - The form that asks for a name, an email address or the code that was mailed to it.
 * @csspart input - Each box and list in that form.
 * @csspart field - One of the board's fields, with its label.
 * @csspart link - The links to the terms, the privacy notice and the campaign's page, and the small buttons that look like them.
 * @csspart coupon - The coupon, or the reason why a winner has none.
 * @csspart table - The table.
 * @csspart row - Every row of scores.
 * @csspart own-row - The player's row.
 * @csspart rank - A row's rank.
 * @csspart name - A row's name.
 * @csspart score - A row's score.
 * @csspart button - Every button.
 * @csspart send - The Send button.
 * @csspart confirm - The button that opens the form for confirming an email address.
 * @csspart copy - The button that copies the coupon.
 * @csspart watch - A row's Watch button.
 * @csspart remove - A row's Remove button.
 * @csspart undo - The button that brings a removed row back.
 * @csspart erase - The button with which a player has their details erased.
 * @csspart done - On a kiosk, the button with which a visitor leaves.
 * @csspart close - The button that closes the board when it lies over the game.
 *
 * @cssprop --arcade-accent - The Send button, the coupon, first place and the player's row.
 * @cssprop --arcade-accent-text - Text on the accent. By default dark or light, to suit it.
 * @cssprop --arcade-panel - The card.
 * @cssprop --arcade-text - Text on the card. By default dark or light, to suit it.
 * @cssprop --arcade-ink - Outlines.
 * @cssprop [--arcade-radius=16px] - The corners of the card and the buttons.
 * @cssprop --arcade-font - The font family of all text.
 */
export class ArcadeLeaderboard extends ArcadeElement {
  /** @internal */
  static override styles: CSSResultGroup = [widgetStyles, codeStyles, boardStyles, letterStyles];

  /**
   * The id of the game whose scores it takes. It is not needed in a game's `over` slot. With no game, the element only
   * shows the board.
   */
  @attribute(textUpTo(200))
  declare for: string;

  /** The URL of a board on a leaderboard server. Without it, scores are kept on this device. */
  @attribute(textUpTo(2000))
  declare src: string;

  /** How many rows to show. The player's own is always shown, with its neighbours. */
  @attribute(wholeNumberIn(1, 100, 10))
  declare limit: number;

  /** The JWT in which the site says who the visitor is, for a board that asks for one. */
  @attribute(textUpTo(4000))
  declare token: string;

  /** With `none`, no storage is touched, and the player is remembered for this visit only. */
  @attribute(oneOf('indexeddb', 'none'))
  declare storage: 'indexeddb' | 'none';

  /** For staff: gives each row of the device's board a button that removes it, and offers all the device's rankings. */
  @attribute(flag)
  declare editable: boolean;

  /**
   * For a page that cannot vouch for the server in `src`. It asks for nothing but a name, and links to the campaign's
   * own page if the board has fields.
   */
  @attribute(flag)
  declare nameOnly: boolean;

  /**
   * For a device that visitors share. Each is a new player, no link leads out, and the screen stays awake. It makes the
   * game a kiosk too, and is not needed if the game is one already.
   */
  @attribute(flag)
  declare kiosk: boolean;

  /** As on a game. `auto` follows the game's theme. */
  @attribute(themeReader)
  declare theme: 'auto' | 'day' | 'night' | 'mono' | 'contrast';

  /** Replaces texts by their keys, as in `title: Top ten; send: Join`. The property also takes an object. */
  @attribute(stringsReader)
  declare strings: string | Readonly<Record<string, string>>;

  readonly #parts = createParts(this);

  /** @internal */
  protected override get lateControllers(): readonly ReactiveController[] {
    return this.#parts.controllers;
  }

  protected override render(): TemplateResult {
    return this.#parts.render();
  }
}
