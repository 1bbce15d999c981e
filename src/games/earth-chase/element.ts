import { attribute, framesReader, GameElement, pictureReader, type Game } from '../../kit.js';
import { earthChase } from './game.js';
import { earthChaseRules } from './rules/index.js';
import { seatStyles } from './ui/seat-styles.js';
import { styles } from './ui/styles.js';

/**
 * Outrun the chaser round a small planet, alone or against a friend.
 *
 * @tag earth-chase
 *
 * @csspart mode - The menu's button for the mode that is not preselected.
 *
 * @cssprop --arcade-haze - The air round the planet.
 * @cssprop --arcade-star - Stars and dust.
 * @cssprop --arcade-moon - The far worlds.
 * @cssprop --arcade-cloud - The clouds.
 * @cssprop --arcade-ground - The planet's land.
 * @cssprop --arcade-sea - The planet's sea.
 * @cssprop --arcade-scarf - The runner's scarf and the chaser's tail.
 * @cssprop --arcade-chaser - The chaser.
 * @cssprop --arcade-tree - The trees.
 * @cssprop --arcade-fast - The power-up that speeds the runner up, and the chaser's horns and signs.
 * @cssprop --arcade-slow - The power-up that slows the runner down.
 */
export class EarthChase extends GameElement {
  /** @internal */
  static override game: Game = earthChase;
  /** @internal */
  static override styles = [styles, seatStyles];

  /** The number of players, 1 or 2, when Play or `start()` begins a run. The menu offers the other mode too. */
  @attribute(earthChaseRules.settings.players)
  declare players: number;

  /**
   * The chaser's top speed as a multiple of the runner's, from 0 to 5. By default it is 0.95 when the computer chases,
   * and 2 when a player does.
   */
  @attribute(earthChaseRules.settings.chaserSpeed)
  declare chaserSpeed: number | null;

  /** The URL of a picture for the sky. It covers the box, or each half of it. */
  @attribute(pictureReader)
  declare backgroundSrc: string;

  /** The URL of a square picture for the planet, which is cut to a circle and turns. */
  @attribute(pictureReader)
  declare groundSrc: string;

  /** The URL of a picture for the chaser, facing right. */
  @attribute(pictureReader)
  declare chaserSrc: string;

  /** The number of frames side by side in `chaser-src`. */
  @attribute(framesReader)
  declare chaserFrames: number;

  /** The URL of a picture for the trees. */
  @attribute(pictureReader)
  declare treeSrc: string;

  /** The number of frames side by side in `tree-src`. With two, they are asleep and awake. */
  @attribute(framesReader)
  declare treeFrames: number;

  /** The URL of a picture for the power-up that speeds the runner up. */
  @attribute(pictureReader)
  declare fastSrc: string;

  /** The URL of a picture for the power-up that slows the runner down. */
  @attribute(pictureReader)
  declare slowSrc: string;
}
