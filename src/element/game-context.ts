import type { TemplateResult } from 'lit';
import type { BaseSettings, BaseState, Input } from '../engine/rules.js';
import type { Run } from '../engine/run.js';
import type { Device } from '../input/controls.js';
import type { Effects } from '../render/effects.js';
import type { Look } from '../render/looks.js';
import type { Cel, Fit } from '../render/own-art.js';
import type { Bounds, Stage } from '../render/stage.js';
import type { Theme } from '../render/theme.js';
import type { Progress } from '../run/progress.js';
import type { Screen } from '../session/events.js';
import type { Text } from '../ui/text.js';
import type { Buttons } from '../ui/widgets.js';
import type { ControlHints } from './input/control-hints.js';
import type { ErrorCode } from './events.js';
import type { SharedAttributes } from './attribute-readers.js';

/** All that drawing is given. Nothing in it can sound, speak or change the run. */
export interface Scene {
  readonly stage: Stage;
  readonly theme: Theme;
  readonly text: Text;
  readonly effects: Effects;
  /** What the hero wears, for `drawLook`. Every sprite is painted afresh when it changes. */
  readonly look: Look | undefined;
  /** The page's pictures, each from `<name>-src`, once it has loaded. Until then, and if it fails, draw your own. */
  readonly pictures: {
    get(name: string): HTMLImageElement | undefined;
    /** For a figure in this box. Where `<name>-frames` makes the picture a strip, `step` counts through its frames. */
    cel(name: string, box: Bounds, step?: number, fit?: Fit): Cel | undefined;
  };
}

export interface GameSound {
  /** Whether the player wants to hear what is coming. */
  readonly cues: boolean;
  /** One of `game.sounds`, or `fanfare`. A name that has no sound is silent. `pitch` multiplies every frequency. */
  play(name: string, pitch?: number): void;
}

/** The session, as a game sees it. */
export interface Play<State extends BaseState = BaseState, Settings extends BaseSettings = BaseSettings> {
  readonly screen: Screen;
  /** True while the player's input reaches the game. */
  readonly live: boolean;
  /** The player's run, from the ready screen until the next one or the menu. */
  readonly run: Run<State, Settings> | undefined;
  /** The `note` of the plan that this run began with. */
  readonly note: number | undefined;
  /** Whether that run is a daily, or on the menu whether Play would start one. */
  readonly isDaily: boolean;
  /** The run that the view draws: a replay, the player's, or on the menu one that never starts. */
  readonly shown: Run<State, Settings>;
  /** Does what the Play button does. */
  start(): void;
  /** Begins a new run, whatever is in hand. */
  restart(): void;
  /** Call this when the planner would now give another plan. */
  replan(): void;
}

export interface GameInput {
  readonly device: Device;
  isHeld(action: string): boolean;
  /** Gives the rules an input that no single key stands for, such as a launch at an angle. */
  send(input: Input): void;
}

/** The general parts from which a game builds its bars and panels. */
export interface Hud {
  readonly buttons: Buttons;
  /** Teaches each control once, at the moment that it is needed. */
  readonly controlHints: Pick<ControlHints, 'lesson' | 'offer' | 'retire'>;
  /** The standard start of the top bar: `points` and `targets`, on the screens that show them. */
  score(): unknown;
  points(): TemplateResult;
  /** The best and the goal. */
  targets(): unknown;
  /** The picture of the controls, as the menu has it. */
  controlsPicture(): TemplateResult;
  /** Pauses, and shows a card over any screen. The focus goes to its `.first` button, or to its first. */
  open(heading: () => string, body: () => unknown): void;
  /** Asks before something that cannot be undone. Both texts are keys. */
  confirm(question: string, answer: string, act: () => void): void;
  /** Tells a screen reader, politely. */
  announce(message: string): void;
  /** Renders the HTML again and repaints the canvas. */
  update(): void;
}

/** The page that holds the element. */
export interface Page<Own> {
  /** By property name. */
  readonly attributes: Readonly<SharedAttributes & Own>;
  readonly window: Window;
  /** Why the value last given to an attribute was refused, if it was. */
  problemWith(name: string): string | undefined;
  /** Fires `game-error`. */
  report(code: ErrorCode, message: string): void;
}

/** What a game is handed. Hand each of its parts only what that part options. */
export interface GameContext<
  State extends BaseState = BaseState,
  Settings extends BaseSettings = BaseSettings,
  Own = object,
> {
  readonly scene: Scene;
  readonly sound: GameSound;
  readonly play: Play<State, Settings>;
  readonly input: GameInput;
  readonly hud: Hud;
  readonly progress: Progress;
  readonly page: Page<Own>;
}
