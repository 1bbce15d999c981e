import { GameElement } from '../../shell/element.js';
import type { Game } from '../../shell/game.js';
import { blappyFird } from './game.js';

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
 */
export class BlappyFird extends GameElement {
  /** @internal */
  static override game: Game = blappyFird;

  /**
   * A replay, or `best`, to race on its seed.
   * @attr
   */
  declare ghost: string;
  /**
   * The URL of a picture for the background. It is scaled to the height and repeats sideways.
   * @attr background-src
   */
  declare backgroundSrc: string;
  /**
   * The URL of a picture for the lower pillars, 100 by 400.
   * @attr pillar-src
   */
  declare pillarSrc: string;
  /**
   * The URL of a picture for the upper pillars. By default they are the lower ones, flipped.
   * @attr pillar-top-src
   */
  declare pillarTopSrc: string;
  /**
   * The URL of a picture for the Play button.
   * @attr play-src
   */
  declare playSrc: string;
  /**
   * The URL of a picture for the Exit button.
   * @attr exit-src
   */
  declare exitSrc: string;
  /**
   * The URL of a picture for the title.
   * @attr logo-src
   */
  declare logoSrc: string;
  /**
   * The URL of a picture of the controls.
   * @attr help-src
   */
  declare helpSrc: string;
}
