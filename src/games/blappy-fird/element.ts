import { attribute, GameElement, ghostReader, pictureReader, type Game } from '../../kit.js';
import { blappyFird } from './game.js';
import { fromHighscoreFile } from './ui/highscore-file.js';
import { medalStyles } from './ui/medals.js';

/**
 * Hop through the pillars.
 *
 * @tag blappy-fird
 *
 * @cssprop --arcade-haze - The sky at the horizon.
 * @cssprop --arcade-cloud - Clouds, the sun and foam.
 * @cssprop --arcade-hill - Mountains and islands.
 * @cssprop --arcade-ground - The sea.
 * @cssprop --arcade-pillar - The pillars.
 * @cssprop --arcade-leaf - The leaves on the pillars.
 * @cssprop --arcade-beak - The bird's beak.
 * @cssprop --arcade-scarf - The bird's scarf.
 * @cssprop --arcade-bronze - The bronze medal.
 * @cssprop --arcade-silver - The silver medal.
 * @cssprop --arcade-gold - The gold medal.
 * @cssprop --arcade-platinum - The platinum medal.
 */
export class BlappyFird extends GameElement {
  /** @internal */
  static override game: Game = blappyFird;
  /** @internal */
  static override styles = medalStyles;

  /** A replay to race against, or `best` for the player's best run. The game takes that run's seed. */
  @attribute(ghostReader)
  declare ghost: string;

  /** The URL of a picture for the background. It is scaled to the height and repeats sideways. */
  @attribute(pictureReader)
  declare backgroundSrc: string;

  /** The URL of a picture for the lower pillars, 100 by 400. A shorter one repeats in mirror images. */
  @attribute(pictureReader)
  declare pillarSrc: string;

  /** The URL of a picture for the upper pillars. By default they are the lower ones, flipped. */
  @attribute(pictureReader)
  declare pillarTopSrc: string;

  /** The URL of a picture for the sea, 120 high. It repeats sideways, and its last row fills whatever is below. */
  @attribute(pictureReader)
  declare groundSrc: string;

  /** @internal */
  override async importSave(text: string): Promise<void> {
    return super.importSave(fromHighscoreFile(text) ?? text);
  }
}
