import { GameElement } from '../../shell/element.js';
import type { Game } from '../../shell/game.js';
import { bbTan } from './game.js';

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
 * @cssprop --arcade-ball - The balls.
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

  /**
   * The number of balls that a game starts with, up to 10,000.
   * @attr
   * @default 1
   */
  declare balls: number;
  /**
   * The chance, from 0 to 1, that a new cell holds a block. By default the difficulty sets it.
   * @attr block-chance
   */
  declare blockChance: number | null;
  /**
   * The chance, from 0 to 1, that a new cell holds a power-up. By default the difficulty sets it.
   * @attr power-up-chance
   */
  declare powerUpChance: number | null;
}
