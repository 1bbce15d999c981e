import { GameElement, type Game } from '../../kit.js';
import { cakeStack } from './game.js';

/**
 * Stack a cake as high as it will go.
 *
 * @tag cake-stack
 *
 * @cssprop --arcade-stripe - The stripes on the wall.
 * @cssprop --arcade-table - The table.
 * @cssprop --arcade-sponge - The cake.
 * @cssprop --arcade-icing - The icing on every other layer.
 * @cssprop --arcade-cream - The icing on the rest, and the plate.
 */
export class CakeStack extends GameElement {
  /** @internal */
  static override game: Game = cakeStack;
}
