import type { CSSResult } from 'lit';
import type { BaseSettings, BaseState, GameEvent } from '../engine/rules.js';
import type { Run } from '../engine/run.js';
import type { Controls, Hint, Pad } from '../input/controls.js';
import type { Drag } from '../input/drag.js';
import type { connectPads } from '../input/pads.js';
import type { Framing, Size } from '../render/shot.js';
import type { Sounds } from '../render/sound.js';
import type { Palette } from '../render/theme.js';
import type { Plan } from '../run/next-run.js';
import type { Offer, RunGame, RunScoring } from '../run/types.js';
import type { Screen } from '../session/events.js';
import type { Strings } from '../ui/strings.js';
import type { Text } from '../ui/text.js';
import type { GameContext } from './game-context.js';

/** All that is particular to a game. `Own` is the values of the attributes that only its element has. */
export interface Game<
  State extends BaseState = BaseState,
  Settings extends BaseSettings = BaseSettings,
  Own = object,
> extends RunGame<State, Settings> {
  /** The area that the view draws in, in its own units. It is whole on screen, unless there is a `framing`. */
  field: Size;
  /** What a box of a given size shows of the field. */
  framing?: Framing;
  /** The element's width over its height, where bars make that differ from the field's. */
  aspect?: number;
  /** In CSS pixels: how high a narrow element stays, where the window allows. No element is under 320. */
  minHeight?: number;
  /** Whether the view plays cues when `sound.cues` is on, which gives the settings panel that switch. */
  cues?: boolean;
  scoring?: Scoring<Settings>;
  controls: Controls;
  /** A game whose controls have `pads` gives the kit's `touchButtons` here. The others' scripts go without that code. */
  touchButtons?: TouchButtons;
  palette: Palette;
  sounds: Sounds;
  /** English texts: `title`, `help` (one sentence, read out on focus), one for each action, and the game's own. */
  strings: Strings;
  /** Called once for each element, before it is in a document. */
  createParts(context: GameContext<State, Settings, Own>): GameParts<State, Settings>;
}

/** Shows the `pads` of a game's controls on a touch screen, and hears them. */
export interface TouchButtons {
  styles: CSSResult;
  render(text: Text, pads: readonly Pad[]): unknown;
  connect: typeof connectPads;
}

/** What a game's scores mean, where they are more than plain points. */
export interface Scoring<Settings> extends RunScoring<Settings> {
  format?(score: number, text: Text): string;
}

/** The parts that a game makes for each element. */
export interface GameParts<State extends BaseState = BaseState, Settings extends BaseSettings = BaseSettings> {
  view: View<State, Settings>;
  /** Whatever else follows the run on show, such as a narrator. Each is told after the view. */
  followers?: readonly Follower<State, Settings>[];
  steering?: Steering<State>;
  planner?: Planner<Settings>;
  screens?: Screens;
}

/** One moment of the run on show. */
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

/** Follows the run on show, played or watched. Sounds, particles and announcements begin here. */
export interface Follower<State extends BaseState = BaseState, Settings extends BaseSettings = BaseSettings> {
  /** Another run is on show: a new one, a restored one, a replay or the menu's. */
  show?(run: Run<State, Settings>): void;
  /** Something happened in a tick. */
  react?(event: GameEvent, state: State): void;
  /** Time has passed. Returns true to ask for another frame though the rules are at rest or over. */
  advance?(frame: Frame<State>): boolean | void;
}

export interface View<
  State extends BaseState = BaseState,
  Settings extends BaseSettings = BaseSettings,
> extends Follower<State, Settings> {
  /** Paints all of `stage.box`, and does nothing else: a resize calls it too. Returns true while the picture moves. */
  draw(frame: Frame<State>): boolean | void;
  /** Draws what the first frame after Play will, given the menu's. Nobody sees it, but its sprites are then ready. */
  rehearse?(frame: Frame<State>): void;
}

/** For input that is more than the actions of the rules, which reach them by themselves. */
export interface Steering<State> {
  /** The controls of the moment, where they depend on the run. The action names must be those of `game.controls`. */
  readonly controls?: Controls;
  /** An action was pressed, or repeated, during play. */
  act?(action: string): void;
  /** For aiming with the pointer. */
  readonly drag?: Drag;
  /** How many times faster than real time to step. */
  pace?(state: State): number;
}

/** For a game that has a say in which run comes next. Call `play.replan()` when that changes by itself. */
export interface Planner<Settings> {
  /** The element entered a document, or an attribute changed there. */
  refresh?(): void;
  /** `isDailyPicked` is true from the menu's Daily button until the player is back on the menu. */
  next(isDailyPicked: boolean): Plan<Settings>;
  /** False where the page has chosen what the day would, such as the level. */
  hasDaily?(): boolean;
  /** By default, the settings of the next run alone. */
  offer?(): Offer<Settings>;
}

/** A game's own HTML. It is rendered again on `hud.update()`, and whenever the screen or the score changes. */
export interface Screens {
  /** A class for the frame, for the game's own styles. */
  look?(): string | false;
  /** Replaces `hud.score()` at the start of the top bar. */
  topBar?(): unknown;
  /** A bar below the field. */
  statusBar?(): unknown;
  /** Lays out the picture of the controls. Where it gives nothing, the hints stand in a row. */
  hints?(hints: readonly Hint[], renderHint: (hint: Hint) => unknown): unknown;
  panel?(screen: 'menu' | 'paused' | 'over'): Panel | undefined;
}

/** What a game adds to one of the standard panels. */
export interface Panel {
  /** On the game-over panel. It is also read out. */
  heading?: string;
  /** Read out after the heading, in place of the score and the best. */
  summary?: string;
  /** On the game-over panel, before the score. */
  figures?: unknown;
  /** The text of the Play button. */
  playLabel?: string;
  /** After the main button. */
  buttons?: unknown;
}
