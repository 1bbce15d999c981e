import type { ReactiveController } from 'lit';
import type { RunEvent } from '../run/events.js';
import type { RunLifecycle } from '../run/lifecycle.js';
import type { ElementStatus } from '../run/types.js';
import type { Attributes } from '../ui/attributes.js';
import type { TextController } from '../ui/text.js';
import type { SharedAttributes } from './attribute-readers.js';
import type { Game, GameParts } from './game.js';

/** What each of the element's four groups is made from. A group hands each of its parts only what that part needs. */
export interface GroupOptions {
  game: Game;
  /** The parts that the game has made for this element. They are made last, so call this only when it is needed. */
  gameParts(): GameParts;
  attributes: Attributes<SharedAttributes>;
  text: TextController;
  lifecycle: RunLifecycle;
  status: ElementStatus;
}

export interface Group {
  /** In the order in which they connect. */
  controllers: ReactiveController[];
  /** Shows an event to the player. No group counts on another having had it first. None is given `time`. */
  onEvent(event: RunEvent): void;
}
