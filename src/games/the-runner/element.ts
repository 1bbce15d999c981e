import { attribute, framesReader, GameElement, ghostReader, pictureReader, type Game } from '../../kit.js';
import { theRunner } from './game.js';
import { styles } from './ui/styles.js';

/**
 * Jump the snails, duck the flies.
 *
 * @tag the-runner
 *
 * @cssprop --arcade-haze - The sky at the horizon.
 * @cssprop --arcade-cloud - Clouds, the fence and dust.
 * @cssprop --arcade-hill - The hills, the hedge and stems.
 * @cssprop --arcade-flower - The sunflowers.
 * @cssprop --arcade-path - The path.
 * @cssprop --arcade-ground - The soil below the path.
 * @cssprop --arcade-leaf - The runner's leaves.
 * @cssprop --arcade-snail - The snails.
 * @cssprop --arcade-fly - The flies.
 */
export class TheRunner extends GameElement {
  /** @internal */
  static override game: Game = theRunner;
  /** @internal */
  static override styles = styles;

  /** A replay to race against, or `best` for the player's best run. The game takes that run's seed. */
  @attribute(ghostReader)
  declare ghost: string;

  /** The URL of a picture for the background. It is scaled to the height and scrolls by, repeating. */
  @attribute(pictureReader)
  declare backgroundSrc: string;

  /** The URL of a picture for the snails, facing left. It is fitted into 54 by 27. */
  @attribute(pictureReader)
  declare snailSrc: string;

  /** The number of frames side by side in `snail-src`. */
  @attribute(framesReader)
  declare snailFrames: number;

  /** The URL of a picture for the flies, facing left. It is fitted into 63 by 30. */
  @attribute(pictureReader)
  declare flySrc: string;

  /** The number of frames side by side in `fly-src`. */
  @attribute(framesReader)
  declare flyFrames: number;

  /**
   * The URL of a picture for the path and the soil, 120 high. It repeats sideways, and its last row fills whatever is
   * below.
   */
  @attribute(pictureReader)
  declare groundSrc: string;
}
