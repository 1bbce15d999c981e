import type { Controls } from './controls.js';
import type { Drag } from './drag.js';

/**
 * Where a press goes. `play`: to the game. `panel`: to the panel's main button. `retry`: the same, and a tap on the
 * field counts too. `dialog`: to whichever button has the focus. `off`: nowhere.
 */
export type Mode = 'play' | 'panel' | 'retry' | 'dialog' | 'off';

/**
 * What sort of result a run has. `quick`: the next press plays again. `read`: it is there to be read, as after a game of
 * turns. `shared`: two players read it. `kept`: the page has asked that no slip should pass it.
 */
export type ResultKind = 'quick' | 'read' | 'shared' | 'kept';

/** Whoever the devices speak to. They say what the player meant, and know nothing of what comes of it. */
export interface Receiver {
  readonly mode: Mode;
  readonly controls: Controls;
  readonly resultKind: ResultKind;
  /** What follows the pointer, in a game that aims with it. */
  readonly drag: Drag | undefined;
  /** An action was pressed, or repeated, during play. */
  act(action: string): void;
  /** An action that is `onPanels` was pressed outside play. */
  actOnPanel(action: string): void;
  /** The aim has changed, so a frame is needed. */
  wake(): void;
  togglePause(): void;
  pause(): void;
  /** The main button of the panel on show. Says whether this press is also the new run's first. */
  confirm(): boolean;
  /** Closes the dialog or the replay. */
  close(): void;
  /** Steps back one level, and says whether there was one. */
  back(): boolean;
  /** A real gesture, on which sound may start. */
  gesture(): void;
  /** The player touched the game, so keys should come here. */
  focus(): void;
  /** What is pictured of the controls has changed, or a frame is needed to read them. */
  changed(): void;
  /** The name of a key or the look of a button has changed, which needs no frame. */
  relabel(): void;
}
