import { causeOf } from '../engine/error.js';
import { NO_INPUT } from '../engine/input-log.js';
import { Playback } from '../engine/playback.js';
import { readReplay } from '../engine/replay.js';
import type { BaseSettings, BaseState, Input, Rules } from '../engine/rules.js';
import { Run } from '../engine/run.js';
import { writeSettings } from '../engine/settings.js';
import { Ghost } from './ghost.js';
import type { SessionEvent, Screen } from './events.js';
import { Ticker } from './ticker.js';
import { Watcher } from './watcher.js';

const COUNT_MS = 400;
const COUNTS = 3;
/** Between the end of a run and its panel. Presses meant for the game fall in here, and start nothing. */
const RESULT_DELAY_MS = 600;

export interface SessionOptions {
  rules: Rules;
  /** Whether a paused run goes on after a countdown. */
  reflex?: boolean;
  /** Whether a new run waits on the `ready` screen until `play()`. */
  ready?: boolean;
  /** Whether a run is won whatever the player does, and will end by itself. */
  isWon?(state: BaseState): boolean;
  /** The score that a run must reach, if there is one. */
  goalFor(run: Run): number | null;
  emit(event: SessionEvent): void;
}

/** A run to take in hand, and what comes with it. */
export interface RunSetup {
  run: Run;
  /** The run to race, at its first tick. */
  ghost?: Playback;
  /** A number that the game keeps with the run, such as the time to beat. */
  note?: number;
  /** It follows on from a finished run, whose result would be lost with it. */
  followsOn?: boolean;
}

/** What drives the ticks of a frame. */
export interface Driver {
  /** The player's input for one tick. */
  take(): Input;
  /** How many times faster than real time to step. */
  pace: number;
}

/** Owns the screen and the run in hand. It calls no other part, and only emits what happened. */
export class Session {
  readonly #options: SessionOptions;
  readonly #ticker = new Ticker();
  #screen: Screen = 'menu';
  #setup?: RunSetup;
  #ghost?: Ghost;
  #reachedGoal = false;
  #isPlayingAtOnce = false;
  #countdownMs = 0;
  #resultDelayMs = 0;
  #watcher?: Watcher;
  #screenBeforeReplay: Screen = 'menu';
  /** The menu's run, which never starts. */
  #preview: Run;
  #lastShown?: Run;

  constructor(options: SessionOptions) {
    this.#options = options;
    this.#preview = new Run(options.rules, 'menu');
  }

  get screen(): Screen {
    return this.#screen;
  }

  /** The player's run, from the ready screen until the next one or the menu. */
  get run(): Run | undefined {
    return this.#setup?.run;
  }

  get note(): number | undefined {
    return this.#setup?.note;
  }

  get followsOn(): boolean {
    return !!this.#setup?.followsOn;
  }

  /** The run that the view draws: a replay, the player's, or the menu's. */
  get shown(): Run {
    return this.#watcher?.run ?? this.run ?? this.#preview;
  }

  /** The replay that is being watched. */
  get watcher(): Watcher | undefined {
    return this.#watcher;
  }

  /** The state of the run being raced, while that lasts and the player's is on show. */
  get ghost(): BaseState | undefined {
    return this.#watcher ? undefined : this.#ghost?.state;
  }

  /** How many ticks behind the state on show the picture should be. */
  get lag(): number {
    const { outcome, tick } = this.shown;
    return outcome || !tick ? 0 : (this.#watcher?.ticker ?? this.#ticker).lag;
  }

  get reachedGoal(): boolean {
    return this.#reachedGoal;
  }

  /** True during the ticks of `playAtOnce`. */
  get isPlayingAtOnce(): boolean {
    return this.#isPlayingAtOnce;
  }

  /** 3, 2, 1 before a game of reflexes goes on, and otherwise 0. */
  get countdown(): number {
    return Math.ceil(this.#countdownMs / COUNT_MS);
  }

  /** True from the end of a run until its result is due. */
  get awaitsResult(): boolean {
    return this.#resultDelayMs > 0;
  }

  /** True while the picture must stand still. */
  get frozen(): boolean {
    return this.#screen === 'paused' || this.#countdownMs > 0 || !!this.#watcher?.paused;
  }

  /** Has the menu show a run with these settings. */
  preview(settings: BaseSettings): void {
    const { rules } = this.#options;
    const same = writeSettings(rules.settings, settings) === writeSettings(rules.settings, this.#preview.settings);
    if (!same) this.#preview = new Run(rules, 'menu', { ...settings });
    this.#show();
  }

  /** Begins a new run, whatever is in hand. */
  begin(setup: RunSetup): void {
    this.#takeRun(setup);
    this.#goTo('ready');
    if (!this.#options.ready) this.play();
  }

  /** Takes up a saved run: paused, or at its result if it has ended. */
  beginPaused(setup: RunSetup): void {
    this.#takeRun(setup);
    this.#reachedGoal = this.#isAtGoal(setup.run);
    this.#goTo(setup.run.outcome ? 'over' : 'paused');
  }

  /** Leaves the ready screen. */
  play(): void {
    if (this.#screen !== 'ready') return;
    const { emit, reflex } = this.#options;
    const run = this.run!;
    this.#goTo('playing');
    emit({ type: 'start', run });
    if (reflex && run === this.run) emit({ type: 'first-move', run });
  }

  /** Pauses the run, or the replay that is being watched. */
  pause(): void {
    this.#watcher?.setPaused(true);
    if (this.#screen !== 'playing') return;
    this.#goTo('paused');
    this.#options.emit({ type: 'pause' });
  }

  /** A replay that has ended plays again. */
  resume(): void {
    const watcher = this.#watcher;
    if (watcher?.ended)
      return this.#showReplay(new Playback(watcher.run.rules, watcher.playback.replay), watcher.speed);
    watcher?.setPaused(false);
    if (this.#screen !== 'paused') return;
    this.#goTo('playing');
    if (this.#options.reflex) this.#countdownMs = COUNTS * COUNT_MS;
    this.#options.emit({ type: 'resume' });
  }

  /** Plays the last ticks of a run that is as good as won, at once, and says whether there was one. */
  finishWonRun(): boolean {
    const { run } = this;
    if (!run || run.outcome || !this.#options.isWon?.(run.state)) return false;
    while (run === this.run && !run.outcome && !run.atRest) this.#tick(run, NO_INPUT);
    return true;
  }

  /**
   * Plays a tick for each input with no time passing: a replay, the ready screen, a countdown and the delay before the
   * result are all skipped. It stops early if the run ends, or if a listener pauses the run or lets go of it.
   */
  playAtOnce(inputs: Iterable<Input>): void {
    const { run } = this;
    this.closeReplay();
    this.play();
    this.#countdownMs = 0;
    this.#isPlayingAtOnce = true;
    try {
      for (const input of inputs) {
        if (!run || run !== this.run || this.#screen !== 'playing') break;
        // The inputs may come from another copy of the engine, whose `NO_INPUT` is another object.
        this.#tick(run, Object.keys(input).length ? input : NO_INPUT);
      }
    } finally {
      this.#isPlayingAtOnce = false;
    }
    this.showResultNow();
    // Nobody was pressing anything, so the screen is entered afresh, which ends the wait for presses that come late.
    if (this.#screen === 'over') this.#goTo('over');
  }

  /** Lets go of the run. */
  toMenu(): void {
    this.#setup = this.#ghost = undefined;
    this.#reachedGoal = false;
    this.#goTo('menu');
  }

  /** Shows a replay, and leaves the player's run as it is, paused. */
  watch(text: unknown): void {
    let playback: Playback;
    try {
      playback = new Playback(this.#options.rules, readReplay(text));
    } catch (error) {
      return this.#options.emit({ type: 'bad-replay', message: causeOf(error) });
    }
    this.pause();
    if (!this.#watcher) this.#screenBeforeReplay = this.#screen;
    this.#showReplay(playback);
  }

  closeReplay(): void {
    if (this.#watcher) this.#goTo(this.#screenBeforeReplay);
  }

  /** Gives the result at once, if it is still to come. */
  showResultNow(): void {
    if (!this.awaitsResult) return;
    this.#resultDelayMs = 0;
    this.#options.emit({ type: 'result', run: this.run! });
  }

  /** Lets `ms` pass, and says whether there is more to do. */
  advance(ms: number, driver: Driver): boolean {
    const { run } = this;
    if (this.#watcher) return this.#watcher.advance(ms, driver.pace);
    if (this.awaitsResult) return this.#waitForResult(ms);
    if (this.#screen !== 'playing' || !run) return false;
    if (this.countdown) return this.#countDown(ms, driver);
    const going = this.#ticker.advance(run, ms, driver.pace, () => this.#tick(run, driver.take()));
    if (going) this.#options.emit({ type: 'time', ms });
    return going;
  }

  #takeRun(setup: RunSetup): void {
    const { run, ghost } = setup;
    this.#setup = setup;
    this.#ghost = ghost && new Ghost(ghost, run.tick);
    this.#reachedGoal = false;
    this.#ticker.restart();
    this.#options.emit({ type: 'take-run', run });
  }

  #goTo(screen: Screen): void {
    const from = this.#screen;
    if (screen !== 'watching') this.#watcher = undefined;
    this.#screen = screen;
    this.#countdownMs = this.#resultDelayMs = 0;
    this.#options.emit({ type: 'screen', screen, from });
    this.#show();
  }

  #show(): void {
    const run = this.shown;
    if (run === this.#lastShown) return;
    this.#lastShown = run;
    this.#options.emit({ type: 'show', run });
  }

  #showReplay(playback: Playback, speed?: number): void {
    const pass = (event: SessionEvent): void => {
      if (event.type === 'bad-replay') this.closeReplay();
      this.#options.emit(event);
    };
    this.#watcher = new Watcher(playback, pass, speed);
    this.#goTo('watching');
  }

  #waitForResult(ms: number): true {
    if (this.#resultDelayMs > ms) this.#resultDelayMs -= ms;
    else this.showResultNow();
    return true;
  }

  #countDown(ms: number, driver: Driver): true {
    const before = this.countdown;
    this.#countdownMs = Math.max(0, this.#countdownMs - ms);
    const count = this.countdown;
    // A press during the count is spent, and does not wait for the first tick.
    if (count) driver.take();
    if (count !== before) this.#options.emit({ type: 'count', count });
    return true;
  }

  /** Plays one tick, and says whether the next may follow. Whoever hears of it may end the run meanwhile. */
  #tick(run: Run, input: Input): boolean {
    const { emit, reflex } = this.#options;
    const { atRest, score } = run;
    if (atRest && input === NO_INPUT) return false;
    // A level may settle by itself before the player has done anything.
    const isFirstMove = !reflex && input !== NO_INPUT && !run.log.text;
    run.step(input);
    this.#ghost?.follow(run.tick);
    if (run.events.length) emit({ type: 'events', run });
    if (isFirstMove) emit({ type: 'first-move', run });
    if (!run.outcome && (atRest !== run.atRest || Object.values(input).some(Number.isFinite))) emit({ type: 'turn' });
    if (run.score !== score) this.#scored(run, score);
    if (run.outcome && run === this.run) this.#finish(run);
    return run === this.run && this.#screen === 'playing';
  }

  #scored(run: Run, before: number): void {
    this.#options.emit({ type: 'score', run, before });
    if (this.#reachedGoal || run !== this.run || !this.#isAtGoal(run)) return;
    this.#reachedGoal = true;
    this.#options.emit({ type: 'goal', run });
  }

  #isAtGoal(run: Run): boolean {
    return run.score >= (this.#options.goalFor(run) ?? Infinity);
  }

  #finish(run: Run): void {
    this.#goTo('over');
    this.#resultDelayMs = RESULT_DELAY_MS;
    this.#options.emit({ type: 'over', run });
  }
}

/** What may be read of a session, by those who must not steer it. */
export type SessionView = Pick<
  Session,
  'screen' | 'run' | 'note' | 'shown' | 'watcher' | 'reachedGoal' | 'countdown' | 'awaitsResult'
>;
