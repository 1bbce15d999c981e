import type { GameEventMap } from '../element/events.js';

interface OwnEventMap {
  /** `game` is the tag of the game that was picked, or `null` on the way back to the tiles. */
  'picker-change': CustomEvent<{ game: string | null }>;
}

/** The picked game's events bubble up through the picker. */
export type PickerEventMap = OwnEventMap & GameEventMap;

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends OwnEventMap {}
}
