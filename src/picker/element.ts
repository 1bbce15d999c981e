import type { CSSResultGroup, ReactiveController, TemplateResult } from 'lit';
import { baseSettings, oneOf, textUpTo, type Difficulty } from '../engine/settings.js';
import type { FetchScript } from '../loader/scripts.js';
import { ArcadeElement } from '../ui/arcade-element.js';
import { attribute, flag } from '../ui/attributes.js';
import { themeReader } from '../ui/palette.js';
import { stringsReader } from '../ui/strings.js';
import { widgetStyles } from '../ui/widget-styles.js';
import { gamesReader } from './attributes.js';
import { createParts } from './create-parts.js';
import { pickerStyles } from './styles.js';

/**
 * An arcade in one tag: a tile for each game, of which only the one that is picked is fetched.
 *
 * @tag arcade-picker
 *
 * @attr {string} lang - The language of every text, and of the games: the element's own, or the nearest above it.
 * @attr {boolean} autofocus - Takes the focus when it enters the page, so that keys and gamepads work at once.
 *
 * @fires {CustomEvent<{ game: string | null }>} picker-change - A game was picked, or with `null` the visitor went back to the tiles.
 *
 * @csspart frame - The box round it all.
 * @csspart bar - The bar with the heading, or with the way back.
 * @csspart logo - The picture of `logo-src`.
 * @csspart title - The heading, or the name of the picked game.
 * @csspart tile - Each game's tile, which is a button.
 * @csspart best - The visitor's best score on a tile.
 * @csspart streak - The number of days in a row on which they played that game's daily.
 * @csspart notice - The box that says that a game is loading, or has failed to.
 * @csspart button - Every button but the tiles.
 * @csspart back - The button that leads back to the tiles.
 * @csspart retry - The button that fetches a game again.
 *
 * @cssprop --arcade-accent - The titles and the main buttons.
 * @cssprop --arcade-accent-text - Text on the main buttons. By default dark or light, to suit the accent.
 * @cssprop --arcade-panel - Panels and the other buttons.
 * @cssprop --arcade-text - Text on panels. By default dark or light, to suit the panel.
 * @cssprop --arcade-ink - Outlines and shadows.
 * @cssprop --arcade-light - Eyes and highlights.
 * @cssprop --arcade-sky - The background of every game and tile.
 * @cssprop --arcade-player - The player's figure in every game and tile.
 * @cssprop [--arcade-radius=16px] - The corners of the tiles, the games and the buttons.
 * @cssprop --arcade-font - The font family of all text.
 */
export class ArcadePicker extends ArcadeElement {
  /**
   * Defines the tag of a game or a leaderboard. The module imports it, and the script fetches it from beside itself.
   * @internal
   */
  static load: FetchScript;
  /** @internal */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true, slotAssignment: 'manual' };
  /** @internal */
  static override styles: CSSResultGroup = [widgetStyles, pickerStyles];

  /**
   * The games on offer, in order, as in `bb-tan the-runner`. Without it they are the games among the element's
   * children, or if it has none, all of them.
   */
  @attribute(gamesReader)
  declare games: string;

  /** The title above the tiles. */
  @attribute(textUpTo(200))
  declare heading: string;

  /** The URL of a picture to stand beside that title. */
  @attribute(textUpTo(4_000_000))
  declare logoSrc: string;

  /** Replaces the picker's own texts by their keys, as in `back: Arcade; play: Go`. The property also takes an object. */
  @attribute(stringsReader)
  declare strings: string | Readonly<Record<string, string>>;

  /** The colours of the tiles and the games. `auto` picks day or night from the element's `color-scheme`. */
  @attribute(themeReader)
  declare theme: 'auto' | 'day' | 'night' | 'mono' | 'contrast';

  /** How hard the games are. */
  @attribute(baseSettings.difficulty)
  declare difficulty: Difficulty;

  /** Starts the games with the sound off. The player's saved choice wins. */
  @attribute(flag)
  declare muted: boolean;

  /** Whether a game's Play button makes it fill the screen: never, on phones, or always. */
  @attribute(oneOf('never', 'phone', 'always'))
  declare expand: 'never' | 'phone' | 'always';

  /** With `none`, neither the picker nor its games touch any storage. */
  @attribute(oneOf('indexeddb', 'none'))
  declare storage: 'indexeddb' | 'none';

  /** Names the games' saves, so that one site can keep several. */
  @attribute(textUpTo(200, 'default'))
  declare saveKey: string;

  readonly #parts = createParts(this, (element, inOrder) => ArcadePicker.load(element, inOrder));

  /** @internal */
  protected override get lateControllers(): readonly ReactiveController[] {
    return this.#parts.controllers;
  }

  protected override render(): TemplateResult {
    return this.#parts.render();
  }
}
