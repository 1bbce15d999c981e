import type { Poster } from '../render/poster.js';
import type { Palette } from '../render/theme.js';

/** All that the picker knows of a game before it has the game's script. */
export interface Cover {
  title: string;
  /** The default of each setting, by which the game files its best scores. */
  settings: Readonly<Record<string, unknown>>;
  /** The settings that change as the player goes on, such as the level, unless the page names one. */
  varying: readonly string[];
  /** A game with no poster gets a plain tile. */
  poster?: Poster;
  palette?: Palette;
}
