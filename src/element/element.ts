import { css, type CSSResultGroup, type CSSResultOrNative, type ReactiveController, type TemplateResult } from 'lit';
import type { Difficulty, Input } from '../engine/rules.js';
import type { Run } from '../engine/run.js';
import { seedReader } from '../engine/seed.js';
import { baseSettings, numberIn, oneOf, textUpTo } from '../engine/settings.js';
import { keysReader } from '../input/key-codes.js';
import type { Screen } from '../session/events.js';
import { ArcadeElement } from '../ui/arcade-element.js';
import { attribute, flag } from '../ui/attributes.js';
import { boxStyles } from '../ui/box-styles.js';
import { themeReader } from '../ui/palette.js';
import { stringsReader } from '../ui/strings.js';
import { codeStyles } from '../ui/copyable-code.js';
import { widgetStyles } from '../ui/widget-styles.js';
import { createParts } from './create-parts.js';
import { soundsReader } from './canvas/sounds.js';
import { shareReader } from './page/challenge-link.js';
import type { Game } from './game.js';
import { framesReader, MAX_NAME_LENGTH, onOffReader, pictureReader } from './attribute-readers.js';
import { dailyStyles } from './screens/daily.js';
import { featStyles } from './screens/feat-styles.js';
import { lessonStyles } from './screens/hints.js';
import { layoutStyles } from './screens/layout-styles.js';
import { noticeStyles } from './screens/start-notice.js';
import { panelStyles } from './screens/panel-styles.js';
import { pictureStyles } from './screens/picture-slot.js';
import { shareStyles } from './screens/share-styles.js';

// This brings the events' global types along.
export type { GameEventMap } from './events.js';

/** Keys for `arcade-elements/testing`, our own tests and benchmarks, and no public contract. */
const RUN = Symbol.for('arcade-elements.run');
const PLAY = Symbol.for('arcade-elements.play');
/** Attributes that the browser gives a property of its own. */
const NATIVE_ATTRIBUTES = ['lang', 'autofocus'];

/**
 * What all the games share. A game extends this and sets `game`.
 *
 * @attr {string} lang - The language of every text: the element's own, or the nearest above it. English where that language is not loaded.
 * @attr {boolean} autofocus - Takes the focus when it enters the page, so that Space plays.
 *
 * @fires {CustomEvent<{ game: string, settings: object, waitUntil: (answer: Promise<{ seed?: string, settings?: object, revision?: number } | void>) => void }>} game-before-start - A new run is about to begin. `preventDefault()` refuses it, and `waitUntil()` delays it until a promise settles.
 * @fires {CustomEvent<{ game: string, seed: string }>} game-start - A run entered `playing` for the first time.
 * @fires {CustomEvent<{ game: string, seed: string }>} game-first-move - The run has begun to be played: with `game-start` in a game of reflexes, and at the first shot in a game of turns.
 * @fires {CustomEvent<{ game: string }>} game-pause - The run paused.
 * @fires {CustomEvent<{ game: string }>} game-resume - The run resumed.
 * @fires {CustomEvent<{ game: string }>} game-save - The player's progress was saved. It fires at most once in three seconds.
 * @fires {CustomEvent<{ game: string, score: number }>} game-score - The score changed.
 * @fires {CustomEvent<{ game: string, score: number, replay: string }>} game-goal - The run reached `goal`.
 * @fires {CustomEvent<{ game: string, score: number, best: number, outcome: 'won' | 'lost', ticks: number, replay: string, level?: number | object }>} game-over - The run ended.
 * @fires {CustomEvent<{ game: string, feat: string, text: string }>} game-feat - The player earned a feat. `feat` is its id, and `text` its wording.
 * @fires {CustomEvent<{ game: string }>} game-visit-end - A kiosk's visitor has left, and the game is back at its menu for the next.
 * @fires {CustomEvent<{ game: string }>} game-exit - The player pressed Exit.
 * @fires {CustomEvent<{ game: string, code: string, message: string }>} game-error - Something was refused or failed. The game goes on.
 *
 * @slot logo - Replaces the title on the menu.
 * @slot help - Replaces the picture of the controls.
 * @slot over - Shown on the game-over panel.
 * @slot goal - Shown on the game-over panel of a run that reached `goal`, and afterwards by the Your prize button. Anyone can read it in the page's source.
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
 * @csspart share - The Share button.
 * @csspart prize - The button that shows the prize again.
 * @csspart prize-text - The message of `prize-text`.
 * @csspart coupon - The box round `prize-code`.
 * @csspart copy - The button that copies that code.
 * @csspart notice - The line that says that a run is waiting to start, why it was refused, or that a kiosk's visit is about to end.
 * @csspart daily - The menu's button for the daily game.
 * @csspart streak - The number of days in a row on which the daily was played.
 * @csspart feats - The buttons that open the list of feats, on the menu and the game-over panel.
 * @csspart look - Each button in that list that chooses what the hero wears.
 * @csspart done - On a kiosk, the button with which a visitor leaves.
 * @csspart pad - Every touch control.
 *
 * @cssprop --arcade-accent - The main button and the title.
 * @cssprop --arcade-accent-text - Text on the main button. By default dark or light, to suit the accent.
 * @cssprop --arcade-panel - Panels and the other buttons.
 * @cssprop --arcade-text - Text on panels. By default dark or light, to suit the panel.
 * @cssprop --arcade-ink - Outlines and shadows, in the art and round panels, and the dimming behind a panel.
 * @cssprop --arcade-light - Eyes, highlights and the score.
 * @cssprop --arcade-sky - The background.
 * @cssprop --arcade-player - The player's figure.
 * @cssprop [--arcade-radius=16px] - The corners of the frame, the panels and the buttons.
 * @cssprop --arcade-font - The font family of all text, on the canvas too.
 */
export class GameElement extends ArcadeElement {
  /** @internal */
  static game: Game;
  /** @internal */
  static formAssociated = true;
  /** @internal */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };
  /** @internal */
  static override styles: CSSResultGroup = [
    boxStyles,
    layoutStyles,
    widgetStyles,
    panelStyles,
    codeStyles,
    pictureStyles,
    noticeStyles,
    shareStyles,
    lessonStyles,
    dailyStyles,
    featStyles,
  ];

  /** How hard the game is. It takes effect at the next run. */
  @attribute(baseSettings.difficulty)
  declare difficulty: Difficulty;

  /**
   * The random seed. The same text always gives the same game, and `daily` gives everyone one game for each date,
   * from their own midnight. With no seed, each run differs.
   */
  @attribute(seedReader)
  declare seed: string;

  /**
   * The colours. `auto` picks day or night from the element's `color-scheme`. `mono` draws in the page's text colour on
   * a transparent background.
   */
  @attribute(themeReader)
  declare theme: 'auto' | 'day' | 'night' | 'mono' | 'contrast';

  /** The title on the menu. */
  @attribute(textUpTo(MAX_NAME_LENGTH))
  declare heading: string;

  /** Replaces texts by their keys, as in `play: Start; over: Try again`. The property also takes an object. */
  @attribute(stringsReader)
  declare strings: string | Readonly<Record<string, string>>;

  /** The URL of a picture for the player's figure. Ours is used if it fails to load. */
  @attribute(pictureReader)
  declare playerSrc: string;

  /** The number of frames side by side in `player-src`. */
  @attribute(framesReader)
  declare playerFrames: number;

  /** The URL of a picture for the Play button. */
  @attribute(pictureReader)
  declare playSrc: string;

  /** The URL of a picture for the Exit button. */
  @attribute(pictureReader)
  declare exitSrc: string;

  /** The URL of a picture for the title. */
  @attribute(pictureReader)
  declare logoSrc: string;

  /** The URL of a picture of the controls. */
  @attribute(pictureReader)
  declare helpSrc: string;

  /** Your own sounds by name, as in `hop: hop.mp3; score: ding.mp3`. They are fetched at the player's first press. */
  @attribute(({ game }: typeof GameElement) => soundsReader(game))
  declare sounds: string;

  /** Starts with the sound off. The player's saved choice wins. */
  @attribute(flag)
  declare muted: boolean;

  /**
   * The game's speed, from 0.5 to 2. It takes effect at the next run. The player's saved choice wins, unless there is a
   * `goal`.
   */
  @attribute(baseSettings.speed)
  declare speed: number;

  /** Key codes by action, as in `hop: KeyX Enter; pause: KeyP`. The player's saved choice wins. */
  @attribute(({ game }: typeof GameElement) => keysReader(game.controls))
  declare keys: string;

  /** With `none`, no storage is touched. Switching it on keeps the progress made so far. */
  @attribute(oneOf('indexeddb', 'none'))
  declare storage: 'indexeddb' | 'none';

  /**
   * Names the save, so that one site can keep several. Changing it saves the run under the old key, returns to the
   * menu, and makes `loaded` a new promise.
   */
  @attribute(textUpTo(MAX_NAME_LENGTH, 'default'))
  declare saveKey: string;

  /** Shows the Exit button, which otherwise appears only in full screen. */
  @attribute(flag)
  declare exit: boolean;

  /**
   * Whether Play makes the game fill the screen: never, on phones, or always. The game keeps clear of notches, and
   * stays expanded until the player leaves.
   */
  @attribute(oneOf('never', 'phone', 'always'))
  declare expand: 'never' | 'phone' | 'always';

  /**
   * Puts a Share button on the game-over panel. It shares this URL, or the page's if empty. In a game with a `ghost`
   * attribute, the link holds the run, for a friend to race.
   */
  @attribute(shareReader)
  declare share: string | boolean;

  /** With `off`, no feat is shown or earned, and the hero wears no look. */
  @attribute(onOffReader)
  declare feats: 'on' | 'off';

  /**
   * For a device that visitors share. Each is a new player, until Done or half a minute with no touch. Nothing is saved,
   * there is no Reset, Share or Exit, and the screen stays awake. The game's leaderboard does the same.
   */
  @attribute(flag)
  declare kiosk: boolean;

  /** Pauses the game, takes no input and submits nothing. */
  @attribute(flag)
  declare disabled: boolean;

  /** The score at which `game-goal` fires. The `goal` slot is shown when that run ends. */
  @attribute(numberIn(0, Number.MAX_SAFE_INTEGER, null))
  declare goal: number | null;

  /** A message for a player who reaches `goal`, shown if the `goal` slot is empty. */
  @attribute(textUpTo(500))
  declare prizeText: string;

  /** A code that such a player can copy, such as a discount code. Anyone can read it in the page's source. */
  @attribute(textUpTo(MAX_NAME_LENGTH))
  declare prizeCode: string;

  /** In a form, the field under which the best replay of this visit is submitted. */
  @attribute(textUpTo(MAX_NAME_LENGTH))
  declare name: string;

  /** Makes its form invalid until the player reaches `goal` or, if there is no goal, has played a run. */
  @attribute(flag)
  declare required: boolean;

  readonly #parts = createParts(this, (this.constructor as typeof GameElement).game, () => this.performUpdate());

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...NATIVE_ATTRIBUTES];
  }

  /**
   * The class that names a game also takes its shape, and the styles of its touch buttons.
   * @internal
   */
  protected static override finalizeStyles(styles?: CSSResultGroup): CSSResultOrNative[] {
    if (!Object.hasOwn(this, 'game') || !this.game) return super.finalizeStyles(styles);
    const { field, aspect = field.width / field.height, minHeight = 0, touchButtons } = this.game;
    const shape = css`:host { --_aspect: ${aspect}; --_least: ${minHeight}px; }`;
    return super.finalizeStyles([shape, touchButtons?.styles ?? [], styles ?? []]);
  }

  /** @internal */
  get [RUN](): Run | undefined {
    return this.#parts.lifecycle.session.run;
  }

  /** @internal */
  [PLAY](inputs: Iterable<Input>): void {
    this.#parts.lifecycle.session.playAtOnce(inputs);
  }

  /** The current screen. CSS can match it too, as in `:state(playing)`. */
  get screen(): Screen {
    return this.#parts.lifecycle.session.screen;
  }

  /** The score of the run on show. */
  get score(): number {
    return this.#parts.lifecycle.session.shown.score;
  }

  /** The best score with the present settings. */
  get best(): number {
    return this.#parts.lifecycle.currentBest.score;
  }

  /** Resolves, and never rejects, once the save has been read or the game has stopped waiting for it. */
  get loaded(): Promise<void> {
    // In a document the save is being read already. Outside one, no storage is touched until somebody waits for it.
    return this.#parts.lifecycle.load();
  }

  /** Does what the Play button does, and takes the focus. A paused run resumes. */
  start(): void {
    this.#parts.lifecycle.commands.start();
  }

  /** Pauses the run, or the replay that is being watched. */
  pause(): void {
    this.#parts.lifecycle.session.pause();
  }

  /** Resumes what `pause()` paused, and takes the focus. */
  resume(): void {
    this.#parts.lifecycle.commands.resume();
  }

  /** Drops the run and returns to the menu. */
  reset(): void {
    this.#parts.lifecycle.commands.discardRun();
  }

  /** Plays a replay back. It changes no save and fires no event of a run. A bad replay gives a `game-error`. */
  watch(replay: string): void {
    this.#parts.lifecycle.session.watch(replay);
  }

  /**
   * Call this at `game-over` if the result asks something of the player, or the next run has a cost. Presses are then
   * ignored until the player has stopped for a second, and a tap beside the panel starts no run.
   */
  keepResult(): void {
    this.#parts.keepResult();
  }

  /** On the menu, shows the `over` slot on a card with this heading. On any other screen it does nothing. */
  showOverSlot(heading: string): void {
    this.#parts.showOverSlot(heading);
  }

  /**
   * Says that you deal each run in `game-before-start`, so that the menu offers no daily. The result shows how near a run
   * came to `goal`, if you give one. `null` ends that.
   */
  setContest(contest: { goal?: number | null } | null): void {
    this.#parts.lifecycle.setContest(contest);
  }

  /** On a kiosk, does what the Done button does. */
  endVisit(): void {
    this.#parts.lifecycle.endVisit();
  }

  /** The whole save, as text for `importSave()`. */
  exportSave(): Promise<string> {
    return this.#parts.lifecycle.exportSave();
  }

  /**
   * Merges a save into this one, keeping the higher best scores, the levels of both and the newer run. A failed import
   * names the cause and changes nothing.
   */
  importSave(text: string): Promise<void> {
    return this.#parts.lifecycle.importSave(text);
  }

  /** Erases the save under the present `save-key`. */
  clearSave(): Promise<void> {
    return this.#parts.lifecycle.clearSave();
  }

  /** @internal */
  override attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    super.attributeChangedCallback(name, before, value);
    if (NATIVE_ATTRIBUTES.includes(name)) this.#parts.attributeChanged(name);
    // React 18 writes `disabled="false"`, for which the browser would leave the element out of its form.
    if (name === 'disabled' && value !== null && flag.read(value) === false) this.removeAttribute(name);
  }

  /** @internal */
  protected override get lateControllers(): readonly ReactiveController[] {
    return this.#parts.controllers;
  }

  /** @internal */
  formResetCallback(): void {
    this.#parts.lifecycle.commands.discardRun();
    this.#parts.form.reset();
  }

  /** @internal */
  formStateRestoreCallback(state: unknown): void {
    this.#parts.form.restore(state);
  }

  /** @internal */
  formDisabledCallback(disabled: boolean): void {
    this.#parts.form.onDisabled(disabled);
    this.#parts.attributeChanged('disabled');
  }

  /** @internal */
  protected override async getUpdateComplete(): Promise<boolean> {
    // The first update is only the empty frame, and begins the start-up that fills it.
    await super.getUpdateComplete();
    await this.#parts.startUp.finished;
    return super.getUpdateComplete();
  }

  protected override render(): TemplateResult {
    return this.#parts.render();
  }
}
