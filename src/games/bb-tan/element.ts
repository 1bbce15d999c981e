import { attribute, framesReader, GameElement, pictureReader, type Game } from '../../kit.js';
import { bbTan } from './game.js';
import { bbTanRules } from './rules/index.js';
import { barStyles } from './ui/bars.js';

/**
 * Break the blocks before they land.
 *
 * @tag bb-tan
 *
 * @csspart new-game - The New game button.
 * @csspart fast-forward - The Fast forward switch.
 * @csspart recall - The Recall button.
 *
 * @cssprop --arcade-glow - The sky at the horizon.
 * @cssprop --arcade-ice - Icebergs, clouds and the sun.
 * @cssprop --arcade-sea - The sea.
 * @cssprop --arcade-ring - The seal's swim ring, and the line that no block may cross.
 * @cssprop --arcade-ball - The balls, unless they carry a multiplier of damage or score.
 * @cssprop --arcade-block1 - The weakest blocks, and +1 ball.
 * @cssprop --arcade-block2 - The second block colour, the coin and the seal's headband.
 * @cssprop --arcade-block3 - The third block colour, and double damage.
 * @cssprop --arcade-block4 - The fourth block colour.
 * @cssprop --arcade-block5 - The fifth block colour, and FINKI.
 * @cssprop --arcade-block6 - The sixth block colour, and double balls.
 */
export class BbTan extends GameElement {
  /** @internal */
  static override game: Game = bbTan;
  /** @internal */
  static override styles = barStyles;

  /** The number of balls that a game starts with, up to 10,000. */
  @attribute(bbTanRules.settings.balls)
  declare balls: number;

  /** The chance, from 0 to 1, that a new cell holds a block. By default the difficulty sets it. */
  @attribute(bbTanRules.settings.blockChance)
  declare blockChance: number | null;

  /** The chance, from 0 to 1, that a new cell holds a power-up. By default the difficulty sets it. */
  @attribute(bbTanRules.settings.powerUpChance)
  declare powerUpChance: number | null;

  /** The URL of a picture for the background. It covers the box, and the walls go plain. */
  @attribute(pictureReader)
  declare backgroundSrc: string;

  /** The URL of a picture for the sea, 134 high. It repeats sideways, and its last row fills whatever is below. */
  @attribute(pictureReader)
  declare groundSrc: string;

  /** The URL of a picture for the seal. */
  @attribute(pictureReader)
  declare launcherSrc: string;

  /** The number of frames side by side in `launcher-src`. With four, they are keen, happy, worried and sad. */
  @attribute(framesReader)
  declare launcherFrames: number;

  /** The URL of a square picture for the blocks. Triangles show half of it. */
  @attribute(pictureReader)
  declare blockSrc: string;

  /** The number of frames side by side in `block-src`, from weak blocks to strong. */
  @attribute(framesReader)
  declare blockFrames: number;

  /** The URL of a picture for the power-up that adds a ball. */
  @attribute(pictureReader)
  declare extraBallSrc: string;

  /** The number of frames side by side in `extra-ball-src`. */
  @attribute(framesReader)
  declare extraBallFrames: number;

  /** The URL of a picture for the power-up that multiplies the score. */
  @attribute(pictureReader)
  declare coinSrc: string;

  /** The number of frames side by side in `coin-src`. */
  @attribute(framesReader)
  declare coinFrames: number;

  /** The URL of a picture for the power-up that multiplies the damage. */
  @attribute(pictureReader)
  declare damageSrc: string;

  /** The number of frames side by side in `damage-src`. */
  @attribute(framesReader)
  declare damageFrames: number;

  /** The URL of a picture for the power-up that multiplies the balls. */
  @attribute(pictureReader)
  declare doubleBallsSrc: string;

  /** The number of frames side by side in `double-balls-src`. */
  @attribute(framesReader)
  declare doubleBallsFrames: number;

  /** The URL of a picture for the power-up that opens the secret level. */
  @attribute(pictureReader)
  declare finkiSrc: string;

  /** The number of frames side by side in `finki-src`. */
  @attribute(framesReader)
  declare finkiFrames: number;
}
