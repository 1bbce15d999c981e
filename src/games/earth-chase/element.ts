import { GameElement } from '../../shell/element.js';
import type { Game } from '../../shell/game.js';
import { earthChase } from './game.js';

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

  /**
   * The mode that the Play button and `start()` begin: 1 or 2. The menu offers the other too.
   * @attr
   * @default 1
   */
  declare players: number;
  /**
   * The chaser's top speed as a multiple of the runner's, from 0 to 5. By default 0.95 for the computer's and 2 for a player's.
   * @attr chaser-speed
   */
  declare chaserSpeed: number | null;
}
