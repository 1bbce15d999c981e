import type { Text } from '../ui/text.js';
import type { Entry } from './events.js';

/** One `<arcade-leaderboard>` element, as the entry flow sees it. */
export interface BoardDisplay {
  text: Text;
  attributes: Readonly<{ token: string; storage: string; nameOnly: boolean; kiosk: boolean }>;
  /** Whether it is in the game's `over` slot. */
  isInside(): boolean;
  hasFields(): boolean;
  /** Whether the player can see what it has to say. */
  isSeen(): boolean;
  /** Shows the whole board over whatever hides it, with keys to type on if the player has only a gamepad. */
  popUp(byGamepad: boolean): void;
  popDown(): void;
  focusForm(): void;
  /** Shows only the last report there, for a moment. */
  flash(): void;
  /** Clears what a kiosk's visitor has left on show. */
  clear(): void;
  update(): void;
  /** Reads the rows again: those on show, or those of the present ranking. */
  reload(toPresent: boolean): void;
  announce(entry: Entry): void;
  warn(message: string): void;
}
