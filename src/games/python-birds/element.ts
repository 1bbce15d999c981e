import { oneOf, textUpTo } from '../../engine/settings.js';
import { attribute, framesReader, GameElement, pictureReader, type Game } from '../../kit.js';
import { pythonBirds } from './game.js';
import { levelsReader } from './rules/level-setting.js';
import { LEVEL_LIMITS } from './rules/level.js';
import { styles } from './ui/styles.js';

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
 * @cssprop --arcade-dusk - The sky of the canyon, where levels with gravity are set.
 * @cssprop --arcade-rock - The canyon's cliffs and floor.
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
  /** @internal */
  static override styles = styles;

  /**
   * A campaign number, the JSON of a level or of a list of levels, or a share code. The property also takes the object
   * or the list, and returns the page's own levels as a list. With no level, the player continues the campaign.
   */
  @attribute(levelsReader)
  declare level: number | string | object | null;

  /** The URL of the JSON of a level or of a list of levels. It wins over `level`. */
  @attribute(textUpTo(LEVEL_LIMITS.characters))
  declare levelSrc: string;

  /** `text` draws the game as a grid of characters. */
  @attribute(oneOf('art', 'text'))
  declare renderer: 'art' | 'text';

  /** The URL of a picture for the background. It covers the sky, and stands on the horizon. */
  @attribute(pictureReader)
  declare backgroundSrc: string;

  /** The URL of a picture for the ground, 120 high. It repeats sideways, and its last row fills whatever is below. */
  @attribute(pictureReader)
  declare groundSrc: string;

  /** The URL of a square picture for the python, which holds the bird at its top. */
  @attribute(pictureReader)
  declare launcherSrc: string;

  /** The URL of a picture for the pigs. */
  @attribute(pictureReader)
  declare pigSrc: string;

  /** The number of frames side by side in `pig-src`. With two, they are calm and upset. */
  @attribute(framesReader)
  declare pigFrames: number;

  /** The URL of a square picture for the crates. */
  @attribute(pictureReader)
  declare crateSrc: string;

  /** The number of frames side by side in `crate-src`. With two, the second shows when a bird is near. */
  @attribute(framesReader)
  declare crateFrames: number;

  /** The URL of a square picture for stone. */
  @attribute(pictureReader)
  declare stoneSrc: string;

  /** The number of frames side by side in `stone-src`. With two, the second shows when a bird is near. */
  @attribute(framesReader)
  declare stoneFrames: number;

  /** The URL of a square picture for the bombs. */
  @attribute(pictureReader)
  declare bombSrc: string;

  /** The number of frames side by side in `bomb-src`. With two, the second shows when a bird is near. */
  @attribute(framesReader)
  declare bombFrames: number;

  /** The URL of a square picture for the springs. */
  @attribute(pictureReader)
  declare springSrc: string;

  /** The number of frames side by side in `spring-src`. With two, the second shows when a bird is near. */
  @attribute(framesReader)
  declare springFrames: number;

  /** The URL of a picture for the red bird, in place of `player-src`. */
  @attribute(pictureReader)
  declare redBirdSrc: string;

  /** The number of frames side by side in `red-bird-src`. */
  @attribute(framesReader)
  declare redBirdFrames: number;

  /** The URL of a picture for the yellow bird, in place of `player-src`. */
  @attribute(pictureReader)
  declare yellowBirdSrc: string;

  /** The number of frames side by side in `yellow-bird-src`. */
  @attribute(framesReader)
  declare yellowBirdFrames: number;

  /** The URL of a picture for the bird that splits, in place of `player-src`. */
  @attribute(pictureReader)
  declare splitBirdSrc: string;

  /** The number of frames side by side in `split-bird-src`. */
  @attribute(framesReader)
  declare splitBirdFrames: number;

  /** The URL of a picture for the bird that drills, in place of `player-src`. */
  @attribute(pictureReader)
  declare drillBirdSrc: string;

  /** The number of frames side by side in `drill-bird-src`. */
  @attribute(framesReader)
  declare drillBirdFrames: number;

  /** The URL of a picture for the bird that bounces, in place of `player-src`. */
  @attribute(pictureReader)
  declare bounceBirdSrc: string;

  /** The number of frames side by side in `bounce-bird-src`. */
  @attribute(framesReader)
  declare bounceBirdFrames: number;
}
