/** Buttons of the standard gamepad. The left stick counts as the four directions. */
export const PAD = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  leftBumper: 4,
  rightBumper: 5,
  back: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** One thing that a player can do. Its name is also the key of its text, and its name in the `keys` attribute. */
export interface Action {
  /** `KeyboardEvent.code` values, so that the keys are in the same place on every layout. */
  keys: readonly string[];
  buttons?: readonly number[];
  /** Only the first (0) or the second (1) gamepad. By default, any. */
  gamepad?: number;
  /** While held, it is pressed again and again, ever faster. For aiming. */
  repeats?: boolean;
  /** It also reaches the game's steering from the pause and game-over panels. For starting again. */
  onPanels?: boolean;
  /** It does not start a run that is on the ready screen. For a player who must wait for another. */
  waits?: boolean;
}

/** A button on a touch screen. */
export interface Pad {
  action: string;
  /** An SVG path in a 24 by 24 box. */
  icon: string;
  /** Which thumb it is for. */
  side: 'left' | 'right';
}

/** One line of the picture of the controls. */
export interface Hint {
  /** Where people share the screen: the key of the text over this person's hints. `{number}` counts them in order. */
  seat?: string;
  /** The key of its text. */
  text: string;
  actions: readonly string[];
  /** The icon to show on a touch screen, where the actions have no pads. */
  touch?: string;
}

export interface Controls {
  /** Every game also has `pause`. An action named as in the rules reaches them by itself. */
  actions: Readonly<Record<string, Action>>;
  /** The action that a click or a touch on the field holds. */
  tap?: string;
  pads?: readonly Pad[];
  hints: readonly Hint[];
  /** Two people play at once. One's keys leave the other's touch buttons, and a late press leaves their result. */
  shared?: boolean;
}

export function actionsOf(controls: Controls): Record<string, Action> {
  return { ...controls.actions, pause: { keys: ['KeyP'], buttons: [PAD.start] } };
}
