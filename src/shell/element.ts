import { LitElement, type TemplateResult } from 'lit';
import type { Difficulty } from '../engine/rules.js';
import type { Run } from '../engine/run.js';
import { attributeReaders, toAttributeName } from './attributes.js';
import type { Game, Screen } from './game.js';
import { addLanguage, type Language } from './languages.js';
import { findName } from './pairs.js';
import { adoptStyles } from './screens/adopt-styles.js';
import { renderFrame } from './screens/frame.js';
import { Shell } from './shell.js';

// This brings the events' global types along.
export type { GameEventMap } from './events.js';

// Keys for tests and benchmarks, and no public contract. In a built script, only the run has readable names.
const RUN = Symbol.for('arcade-elements.run');
const SHELL = Symbol.for('arcade-elements.shell');

/**
 * What all the games share. A game extends this and sets `game`.
 *
 * @attr {string} lang - The language of every text: the element's own, or the nearest above it. English where that language is not loaded.
 * @attr {boolean} autofocus - Takes the focus when it enters the page, so that Space plays.
 *
 * @fires {CustomEvent<{ game: string, seed: string }>} game-start - A run entered `playing` for the first time.
 * @fires {CustomEvent<{ game: string }>} game-pause - The run paused.
 * @fires {CustomEvent<{ game: string }>} game-resume - The run resumed.
 * @fires {CustomEvent<{ game: string }>} game-save - The player's progress was written. At most one in three seconds.
 * @fires {CustomEvent<{ game: string, score: number }>} game-score - The score changed.
 * @fires {CustomEvent<{ game: string, score: number, replay: string }>} game-goal - The run reached `goal`.
 * @fires {CustomEvent<{ game: string, score: number, best: number, outcome: 'won' | 'lost', ticks: number, replay: string, level?: number | object }>} game-over - The run ended.
 * @fires {CustomEvent<{ game: string }>} game-exit - The player pressed Exit.
 * @fires {CustomEvent<{ game: string, code: string, message: string }>} game-error - Something was refused or failed. The game goes on.
 *
 * @slot logo - Replaces the title on the menu.
 * @slot help - Replaces the picture of the controls.
 * @slot over - Shown on the game-over panel.
 * @slot goal - Shown on the game-over panel of a run that reached `goal`. It is visible in the page's source.
 *
 * @csspart frame - The box round the whole game.
 * @csspart bar - Every bar.
 * @csspart top-bar - The bar with the score and the corner buttons.
 * @csspart status-bar - The bar below the field, in the games that have one.
 * @csspart replay-bar - The bar with the controls of a replay.
 * @csspart panel - Every panel: the menu, the ready screen, pause, game over, settings and questions.
 * @csspart title - The title on the menu.
 * @csspart score - The score during play.
 * @csspart button - Every button.
 * @csspart play - The Play button, on the menu and the game-over panel.
 * @csspart pause - The Pause button.
 * @csspart resume - The Resume button.
 * @csspart sound - The sound switch.
 * @csspart full-screen - The full screen switch.
 * @csspart settings - The Settings button.
 * @csspart menu - The button that leads back to the menu.
 * @csspart watch - The Watch button.
 * @csspart exit - The Exit button.
 * @csspart close - The button that closes a panel or a replay.
 * @csspart confirm - The button that agrees to a question.
 * @csspart pad - Every touch control.
 *
 * @cssprop --arcade-accent - The main button and the title.
 * @cssprop --arcade-accent-text - Text on the main button. By default dark or light, to suit the accent.
 * @cssprop --arcade-panel - Panels and the other buttons.
 * @cssprop --arcade-text - Text on panels. By default dark or light, to suit the panel.
 * @cssprop --arcade-ink - Outlines, in the art and round panels.
 * @cssprop --arcade-light - Eyes, highlights and the score.
 * @cssprop --arcade-sky - The background.
 * @cssprop --arcade-player - The player's figure.
 * @cssprop [--arcade-radius=16px] - The corners of the frame, the panels and the buttons.
 * @cssprop --arcade-font - The font family of all text, on the canvas too.
 */
export class GameElement extends LitElement {
  /** @internal */
  static game: Game;
  /** @internal */
  static formAssociated = true;
  /** @internal */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };

  /**
   * How hard the game is. It takes effect at the next run.
   * @attr
   * @default 'normal'
   */
  declare difficulty: Difficulty;
  /**
   * Any text gives the same game each time, and `daily` the same for everyone on a UTC day. With none, each run differs.
   * @attr
   */
  declare seed: string;
  /**
   * `auto` is day or night by the element's `color-scheme`; `mono` is the page's text colour on a clear ground.
   * @attr
   * @default 'auto'
   */
  declare theme: 'auto' | 'day' | 'night' | 'mono' | 'contrast';
  /**
   * The title on the menu.
   * @attr
   */
  declare heading: string;
  /**
   * Any text by key, as in `play: Start; over: Try again`. The property also takes an object.
   * @attr
   */
  declare strings: string | Readonly<Record<string, string>>;
  /**
   * The URL of a picture for the player's figure. Ours is used if it fails to load.
   * @attr player-src
   */
  declare playerSrc: string;
  /**
   * Starts with the sound off. The player's saved choice wins.
   * @attr
   * @default false
   */
  declare muted: boolean;
  /**
   * From 0.5 to 2, from the next run. The player's saved choice wins, unless there is a `goal`.
   * @attr
   * @default 1
   */
  declare speed: number;
  /**
   * Key codes by action, as in `hop: KeyX Enter; pause: KeyP`. The player's saved choice wins.
   * @attr
   */
  declare keys: string;
  /**
   * With `none`, no storage is touched. Switching it on keeps the progress made so far.
   * @attr
   * @default 'indexeddb'
   */
  declare storage: 'indexeddb' | 'none';
  /**
   * Separates saves on one site. Changing it returns to the menu, with the run saved under the old key, and renews `loaded`.
   * @attr save-key
   * @default 'default'
   */
  declare saveKey: string;
  /**
   * Shows the Exit button, which otherwise appears only in full screen.
   * @attr
   * @default false
   */
  declare exit: boolean;
  /**
   * Pauses the game, takes no input and submits nothing.
   * @attr
   * @default false
   */
  declare disabled: boolean;
  /**
   * The score at which `game-goal` fires. The `goal` slot is shown when that run ends.
   * @attr
   */
  declare goal: number | null;
  /**
   * In a form, the field under which the best replay of this visit is submitted.
   * @attr
   */
  declare name: string;
  /**
   * In a form, invalid until `goal` is reached, or with no goal until a run has been played.
   * @attr
   * @default false
   */
  declare required: boolean;

  readonly #shell: Shell = new Shell(this, (this.constructor as typeof GameElement).game);

  /**
   * Gives the class a property for each of its game's attributes. The browser calls this once, on definition.
   * @internal
   */
  static override get observedAttributes(): string[] {
    const names = Object.keys(attributeReaders(this.game));
    for (const name of names) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: GameElement) {
          return this.#shell.attributes.values[name];
        },
        set(this: GameElement, raw: unknown) {
          this.#shell.attributes.set(name, raw);
        },
      });
    }
    return [...(super.observedAttributes ?? []), ...names.map(toAttributeName), 'lang', 'autofocus'];
  }

  /**
   * Lets a second copy of the script hand its language to the copy that defined the tag.
   * @internal
   */
  static addLanguage(code: string, language: Language): void {
    addLanguage(code, language);
  }

  /** @internal */
  get [SHELL](): Shell {
    return this.#shell;
  }

  /** @internal */
  get [RUN](): Run | undefined {
    return this.#shell.session.run;
  }

  /** What is on show. CSS sees it too, as in `:state(playing)`. */
  get screen(): Screen {
    return this.#shell.session.screen;
  }

  /** The score of the run on show. */
  get score(): number {
    return this.#shell.session.shown.score;
  }

  /** The best score with the present settings. */
  get best(): number {
    return this.#shell.keeper.best;
  }

  /** Resolves, and never rejects, once the save is read or given up on. */
  get loaded(): Promise<void> {
    const { saves, ui } = this.#shell;
    return ui.loading?.()?.then(() => saves.load()) ?? saves.load();
  }

  /** Does what the Play button does, and takes the focus. A paused run resumes. */
  start(): void {
    this.#shell.session.start();
  }

  /** Pauses the run, or the replay that is being watched. */
  pause(): void {
    this.#shell.session.pause();
  }

  /** Resumes what `pause()` paused, and takes the focus. */
  resume(): void {
    this.#shell.session.resume();
  }

  /** Drops the run and returns to the menu. */
  reset(): void {
    this.#shell.session.reset();
  }

  /** Plays a replay back. It changes no save and fires no event of a run. A bad replay gives a `game-error`. */
  watch(replay: string): void {
    this.#shell.watcher.watch(replay);
  }

  /** The whole save, as text for `importSave()`. */
  exportSave(): Promise<string> {
    return this.#shell.saves.export();
  }

  /** Merges a save in: higher bests, all levels, the newer run. A failed import names the cause and changes nothing. */
  importSave(text: string): Promise<void> {
    return this.#shell.saves.import(text);
  }

  /** Erases the save under the present `save-key`. */
  clearSave(): Promise<void> {
    return this.#shell.saves.clear();
  }

  /** @internal */
  override attributeChangedCallback(attribute: string, _old: string | null, value: string | null): void {
    const { attributes } = this.#shell;
    const name = findName(Object.keys(attributes.readers), attribute);
    if (name) attributes.set(name, value);
    else attributes.changed(attribute);
  }

  /** @internal */
  override connectedCallback(): void {
    const shell = this.#shell;
    this.#applyEarlyProperties();
    // Rendering at once gives the element its size before the next paint, and the controllers their nodes.
    this.performUpdate();
    adoptStyles(shell);
    shell.connection = new AbortController();
    super.connectedCallback();
    shell.connected = true;
    shell.update();
  }

  /** @internal */
  override disconnectedCallback(): void {
    this.#shell.connected = false;
    this.#shell.connection.abort();
    super.disconnectedCallback();
  }

  /** @internal */
  formResetCallback(): void {
    this.#shell.session.reset();
    this.#shell.form.reset();
  }

  /** @internal */
  formDisabledCallback(disabled: boolean): void {
    this.#shell.form.disabledChanged(disabled);
  }

  protected override render(): TemplateResult {
    return renderFrame(this.#shell);
  }

  /** A property set before the tag was defined hides ours. */
  #applyEarlyProperties(): void {
    const own = this as unknown as Record<string, unknown>;
    for (const name in this.#shell.attributes.readers) {
      const value = own[name];
      if (Object.hasOwn(own, name) && delete own[name]) own[name] = value;
    }
  }
}
