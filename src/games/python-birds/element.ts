import { GameElement } from '../../shell/element.js';
import type { Game } from '../../shell/game.js';
import { pythonBirds } from './game.js';

/**
 * Launch birds at pigs.
 *
 * @tag python-birds
 *
 * @csspart levels - The button that opens the map of levels.
 * @csspart level - Each level on the map.
 * @csspart retry - The button that starts the level again.
 *
 * @cssprop --arcade-haze - The sky at the horizon.
 * @cssprop --arcade-cloud - Clouds.
 * @cssprop --arcade-hill - Mountains, palms and bushes.
 * @cssprop --arcade-grass - The grass.
 * @cssprop --arcade-ground - The earth.
 * @cssprop --arcade-python - The python that throws the birds.
 * @cssprop --arcade-yellow - The yellow bird, and beaks. The red bird is `--arcade-player`.
 * @cssprop --arcade-split - The bird that splits.
 * @cssprop --arcade-drill - The bird that drills, and springs.
 * @cssprop --arcade-bounce - The bird that bounces.
 * @cssprop --arcade-pig - Pigs.
 * @cssprop --arcade-crate - Crates.
 * @cssprop --arcade-stone - Stone.
 */
export class PythonBirds extends GameElement {
  /** @internal */
  static override game: Game = pythonBirds;

  /**
   * A campaign number, the JSON of a level or of a list of levels, or a share code. The property also takes the object
   * or the list, and gives a page's own levels back as a list. With none, the campaign goes on where the player is.
   * @attr
   */
  declare level: number | string | object | null;
  /**
   * The URL of the JSON of a level or of a list of levels. It wins over `level`.
   * @attr level-src
   */
  declare levelSrc: string;
  /**
   * `text` draws the game as a grid of characters.
   * @attr
   * @default 'art'
   */
  declare renderer: 'art' | 'text';
}
