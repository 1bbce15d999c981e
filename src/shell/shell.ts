import type { LitElement } from 'lit';
import type { BaseSettings, BaseState } from '../engine/rules.js';
import { Attributes } from './attributes.js';
import { Choices } from './choices.js';
import { Clock } from './clock.js';
import type { Controller } from './controller.js';
import { Effects } from './draw/effects.js';
import { Pictures } from './draw/pictures.js';
import { Stage } from './draw/stage.js';
import { Theme } from './draw/theme.js';
import type { ErrorCode, GameEventDetails } from './events.js';
import { Focus } from './focus.js';
import { Form } from './form.js';
import { FullScreen } from './full-screen.js';
import type { Game, GameUi } from './game.js';
import { Gamepads } from './input/gamepads.js';
import { Input } from './input/input.js';
import { Keyboard } from './input/keyboard.js';
import { Pads } from './input/pads.js';
import { Pointer } from './input/pointer.js';
import { Ghost } from './play/ghost.js';
import { Keeper } from './play/keeper.js';
import { Session } from './play/session.js';
import { Watcher } from './play/watcher.js';
import { Presence } from './presence.js';
import { Saves } from './saves/saves.js';
import { Dialog } from './screens/dialog.js';
import { Sound } from './sound.js';
import { Text } from './text.js';

/** One element's controllers, through which they and the game find each other. */
export class Shell<State extends BaseState = BaseState, Settings extends BaseSettings = BaseSettings> {
  readonly host: LitElement;
  readonly game: Game<State, Settings>;
  readonly internals: ElementInternals;
  readonly controllers: Controller[] = [];
  /** False until every controller has connected, and from the moment that the element leaves. */
  connected = false;
  /** Aborts when the element leaves its document. */
  connection = new AbortController();

  readonly attributes: Attributes;
  readonly text: Text;
  readonly saves: Saves;
  readonly choices: Choices;
  readonly theme: Theme;
  readonly pictures: Pictures;
  readonly stage: Stage;
  readonly effects: Effects;
  readonly sound: Sound;
  readonly input: Input;
  readonly keyboard: Keyboard;
  readonly pointer: Pointer;
  readonly pads?: Pads;
  readonly gamepads: Gamepads;
  readonly focus: Focus;
  readonly presence: Presence;
  readonly fullScreen: FullScreen;
  readonly dialog: Dialog;
  readonly form: Form;
  /** Only in a game that has `ghosts`. */
  readonly ghost!: Ghost;
  readonly session: Session<State, Settings>;
  readonly keeper: Keeper;
  readonly watcher: Watcher;
  readonly clock: Clock;
  readonly ui: GameUi<State, Settings>;

  constructor(host: LitElement, game: Game<State, Settings>) {
    this.host = host;
    this.game = game;
    this.internals = host.attachInternals();
    this.attributes = new Attributes(this);
    this.text = new Text(this);
    this.saves = new Saves(this);
    this.choices = new Choices(this);
    this.theme = new Theme(this);
    this.pictures = new Pictures(this);
    this.stage = new Stage(this);
    this.effects = new Effects(this);
    this.sound = new Sound(this);
    this.input = new Input(this);
    this.keyboard = new Keyboard(this);
    this.pointer = new Pointer(this);
    if (game.controls.pads) this.pads = new Pads(this);
    this.gamepads = new Gamepads(this);
    this.focus = new Focus(this);
    this.presence = new Presence(this);
    this.fullScreen = new FullScreen(this);
    this.dialog = new Dialog(this);
    this.form = new Form(this);
    if (game.ghosts) this.ghost = new Ghost(this);
    this.session = new Session(this);
    this.keeper = new Keeper(this);
    this.watcher = new Watcher(this);
    this.clock = new Clock(this);
    this.ui = game.createUi(this);
  }

  /** The window of the document that holds the element, which is not ours once it moves into an iframe. */
  get window(): Window & typeof globalThis {
    return this.host.ownerDocument.defaultView ?? window;
  }

  get root(): ShadowRoot {
    return this.host.shadowRoot!;
  }

  find(selector: string): HTMLElement {
    return this.root.querySelector(selector)!;
  }

  /** Renders the HTML again and repaints the canvas. */
  update(): void {
    this.host.requestUpdate();
    this.clock.wake();
  }

  emit<Type extends keyof GameEventDetails>(type: Type, more?: GameEventDetails[Type]): void {
    const detail = { game: this.game.rules.game, ...more };
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Warns in the console, and fires `game-error` once the script that caused it has had time to listen. */
  report(code: ErrorCode, message: string): void {
    console.warn(`<${this.game.rules.game}> ${message}`);
    queueMicrotask(() => this.emit('game-error', { code, message }));
  }
}
