import type { CSSResult } from 'lit';
import type { Point } from '../engine/geometry.js';
import type { BaseSettings, BaseState, GameEvent, Rules } from '../engine/rules.js';
import type { Run } from '../engine/run.js';
import type { RawValues, Reader } from '../engine/settings.js';
import type { Palette } from './draw/theme.js';
import type { Controls } from './input/controls.js';
import type { Shell } from './shell.js';
import type { Strings } from './strings.js';

export type Screen = 'menu' | 'ready' | 'playing' | 'paused' | 'over' | 'watching';

/** Everything that a game hands to the shell. */
export interface Game<State extends BaseState = BaseState, Settings extends BaseSettings = BaseSettings> {
  rules: Rules<State, Settings>;
  /** The area that the view draws in, in its own units. It is always whole on screen. */
  field: { width: number; height: number };
  /** The element's width over its height, where bars make that differ from the field's. */
  aspect?: number;
  /** In CSS pixels: how high a narrow element stays, where the window allows. No element is under 320. */
  minHeight?: number;
  /** A game of reflexes resumes after a countdown, and a tap on its last frame plays again. */
  reflex?: boolean;
  /** Whether a run waits on the `ready` screen for its first press. */
  ready?: boolean;
  /** Whether Menu and Exit keep the run, for Play to take up again. */
  lasting?: boolean;
  /** Whether the view draws `frame.ghost`, which gives the element its `ghost` attribute. */
  ghosts?: boolean;
  /** Whether the view plays cues when `choices.cues` is on, which gives the settings panel that switch. */
  cues?: boolean;
  /** A best above this is never updated. */
  bestLimit?: number;
  controls: Controls;
  palette: Palette;
  /** English texts: `title`, `help` (one sentence, read out on focus), one for each action, and the game's own. */
  strings: Strings;
  /** Each name gives an attribute `<name>-src`. Every game has `player`; the shell shows `logo`, `help`, `play`, `exit`. */
  pictures?: readonly string[];
  /** More attributes, by property name. One named like a setting replaces it, and `ui.settings` must then give that. */
  attributes?: Readonly<Record<string, Reader<unknown>>>;
  styles?: CSSResult;
  /** Called once for each element, before it is in a document. */
  createUi(shell: Shell<State, Settings>): GameUi<State, Settings>;
}

/** What a view is given to draw. */
export interface Frame<State> {
  /** On the menu, the state of a run that never starts. */
  state: State;
  screen: Screen;
  /** How many ticks behind `state` to draw, from 0 to 1: `x - velocity * lag` moves smoothly at any frame rate. */
  lag: number;
  /** Milliseconds of animation so far, and since the last frame. They stand still while the picture must. */
  time: number;
  elapsed: number;
  /** The state of the run being raced, while that lasts. */
  ghost?: State;
}

export type PointerPhase = 'down' | 'move' | 'up' | 'cancel' | 'hover';

/** One element's view of its game, and the game's say in the shell. Only `draw` is required. */
export interface GameUi<State extends BaseState = BaseState, Settings extends BaseSettings = BaseSettings> {
  /** Paints all of `stage.box`. Returns true to ask for another frame though the rules are at rest or over. */
  draw(frame: Frame<State>): boolean | void;
  /** Answers what happened in a tick, played or watched, with sound and particles. */
  react?(event: GameEvent, state: State): void;
  /** Another run is now on show: a new one, a restored one, a replay or the menu's. */
  show?(run: Run<State, Settings>): void;

  /** The controls of the moment, where they depend on the mode. The action names must be those of `game.controls`. */
  controls?(): Controls;
  /** An action was pressed, or repeated, during play. Actions of the rules reach them by themselves. */
  onAction?(action: string): void;
  /** The pointer during play, in field units. */
  onPointer?(phase: PointerPhase, point: Point, event: PointerEvent): void;
  /** An attribute changed while the element was in a document. */
  onAttribute?(name: string): void;
  /** The element entered a document. The signal aborts when it leaves. */
  onConnect?(signal: AbortSignal): void;
  /** The player's run ended. What this returns is added to the detail of `game-over`. */
  onOver?(run: Run<State, Settings>): RawValues | void;

  /** Settings for the next run that the player chose, such as a level. Call `session.refresh()` when they change. */
  settings?(): Partial<Settings>;
  /** What, beside the attributes that are settings, a saved run must share with this element to come back to it. */
  scope?(): unknown;
  /** A number to save with the run in hand. `restoreNote` gets it back just before that run is restored. */
  note?(): number | undefined;
  restoreNote?(note?: number): void;
  /** What else the element's `loaded` waits for. It must never reject. */
  loading?(): Promise<void> | undefined;
  /** False while no run can start. Call `session.refresh()` when that changes. */
  canStart?(): boolean;
  /** False for a run that sets no best, reaches no goal and is sent with no form. */
  counts?(run: Run<State, Settings>): boolean;
  /** How many times faster than real time to step. */
  pace?(state: State): number;
  formatScore?(score: number): string;
  formatBest?(best: number): string;
  /** The best score held by a file that is not one of our saves, if the game knows the format. */
  readForeignSave?(text: string): number | undefined;

  // Lit templates. Each is drawn again on `shell.update()`, and whenever the screen or the score changes.
  /** Replaces the score at the start of the top bar. */
  topBar?(): unknown;
  /** A bar below the field. */
  statusBar?(): unknown;
  /** On the menu, beside the Play button. */
  menu?(): unknown;
  /** On the ready screen, above the controls. */
  ready?(): unknown;
  /** On the game-over panel, beside the score. */
  result?(run: Run<State, Settings>): unknown;
  /** On the pause and game-over panels, after the main button. */
  buttons?(): unknown;
  /** The heading of the game-over panel, which is also read out. */
  overHeading?(run: Run<State, Settings>): string | undefined;
  /** The text of the Play button, on the menu and the game-over panel. */
  playLabel?(): string | undefined;
}
