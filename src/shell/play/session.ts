import { NO_INPUT } from '../../engine/input-log.js';
import type { BaseSettings, BaseState } from '../../engine/rules.js';
import { Run } from '../../engine/run.js';
import { freshSeed } from '../../engine/seed.js';
import { Controller } from '../controller.js';
import type { Screen } from '../game.js';
import { COUNT, FANFARE } from '../sound.js';
import { nextSettings, pageSeed } from './plan.js';
import { Ticker } from './ticker.js';

const COUNT_MS = 400;
const COUNTS = 3;
/** Between the end of a run and its panel. Presses meant for the game fall in here, and start nothing. */
const BEAT_MS = 600;

/** The screen on show and the run in hand: start, pause, resume, and the end. */
export class Session<
  State extends BaseState = BaseState,
  Settings extends BaseSettings = BaseSettings,
> extends Controller<State, Settings> {
  screen: Screen = 'menu';
  /** The player's run, from the ready screen until the next one or the menu. */
  run?: Run<State, Settings>;
  reachedGoal = false;
  readonly ticker = new Ticker();
  #countdownMs = 0;
  #beatMs = 0;
  #preview?: Run<State, Settings>;
  #shown?: Run<State, Settings>;

  /** The run that the view draws: a replay, the player's, or on the menu one that never starts. */
  get shown(): Run<State, Settings> {
    return this.#show();
  }

  /** 3, 2, 1 before a game of reflexes goes on, and otherwise 0. */
  get countdown(): number {
    return Math.ceil(this.#countdownMs / COUNT_MS);
  }

  /** True from the end of a run until its panel is due. */
  get inBeat(): boolean {
    return this.#beatMs > 0;
  }

  /** True while the player's input reaches the game. */
  get live(): boolean {
    return (this.screen === 'playing' || this.screen === 'ready') && !this.shell.dialog.render;
  }

  get canStart(): boolean {
    return !this.shell.form.disabled && this.shell.ui.canStart?.() !== false;
  }

  start(): void {
    const { shell } = this;
    if (!this.canStart) return;
    shell.watcher.close();
    if (this.screen === 'menu' && shell.game.lasting) shell.keeper.restore();
    if (this.screen === 'paused') this.resume();
    else if (this.screen === 'menu' || this.screen === 'over') this.restart();
    else shell.focus.take(false);
  }

  /** Begins a new run, whatever is in hand. */
  restart(): void {
    const { shell } = this;
    if (!this.canStart) return;
    const settings = nextSettings(shell);
    shell.keeper.drop();
    const raced = shell.game.ghosts && shell.ghost.choose(settings);
    this.#hold(new Run(shell.game.rules, raced || pageSeed(shell) || freshSeed(), { ...settings }));
    this.goTo('ready');
    shell.focus.take(false);
    if (!shell.game.ready) this.play();
  }

  /** Leaves the ready screen. */
  play(): void {
    if (this.screen !== 'ready') return;
    this.goTo('playing');
    this.shell.emit('game-start', { seed: this.run!.seed });
  }

  /** Takes up a saved run, paused. */
  adopt(run: Run<State, Settings>): void {
    if (this.shell.game.ghosts) this.shell.ghost.rejoin(run);
    this.#hold(run);
    this.reachedGoal = run.score >= (this.shell.attributes.values.goal ?? Infinity);
    this.goTo('paused');
  }

  pause(): void {
    const { shell } = this;
    if (this.screen === 'watching') shell.watcher.setPaused(true);
    if (this.inBeat && !(shell.connected && shell.presence.visible)) this.#endBeat();
    if (this.screen !== 'playing') return;
    this.goTo('paused');
    shell.keeper.keep();
    shell.text.announce(shell.text.get('paused'));
    shell.emit('game-pause');
  }

  resume(): void {
    const { shell } = this;
    if (shell.form.disabled) return;
    if (this.screen === 'watching') shell.watcher.setPaused(false);
    if (this.screen !== 'paused') return;
    this.goTo('playing');
    if (shell.game.reflex) this.#countdownMs = COUNTS * COUNT_MS;
    shell.focus.take(false);
    shell.emit('game-resume');
  }

  /** Drops the run and returns to the menu. */
  reset(): void {
    this.shell.keeper.drop();
    this.toMenu();
  }

  /** The Menu button: as `reset`, but a lasting game stays saved. */
  leave(): void {
    if (!this.shell.game.lasting) return this.reset();
    this.shell.keeper.park();
    this.toMenu();
  }

  /** The Exit button. */
  exit(): void {
    const { shell } = this;
    shell.fullScreen.leave();
    this.leave();
    shell.focus.take();
    shell.clock.still();
    shell.emit('game-exit');
  }

  /** Call this when the next run would differ: the menu shows it, and a saved run may now belong here. */
  refresh(): void {
    this.#preview = undefined;
    this.shell.keeper.offerSavedRun();
    this.shell.update();
  }

  override attributeChanged(): void {
    this.refresh();
  }

  goTo(screen: Screen): void {
    const { shell } = this;
    if (screen !== 'watching') shell.watcher.playback = undefined;
    // The press that leaves the ready screen is also the run's first.
    if (this.screen !== 'ready' || screen !== 'playing') shell.input.releaseAll();
    this.screen = screen;
    this.#countdownMs = this.#beatMs = 0;
    try {
      shell.internals.states.clear();
      shell.internals.states.add(screen);
    } catch {
      // Browsers from before 2024 have no `:state()`.
    }
    shell.dialog.close();
    this.#show();
  }

  /** Lets `ms` pass, and says whether there is more to do. */
  advance(ms: number): boolean {
    const { run, shell } = this;
    if (this.inBeat) {
      this.#beatMs -= ms;
      if (!this.inBeat) this.#endBeat();
      return true;
    }
    if (this.screen !== 'playing' || !run) return false;
    if (shell.game.reflex && this.countdown) return this.#countDown(ms);
    const ticks = (ms * run.settings.speed) / run.rules.tickMs;
    const going = this.ticker.advance(ticks, shell.ui.pace?.(run.state) ?? 1, () => this.#tick(run));
    if (going) shell.keeper.advance(ms);
    return going;
  }

  protected override connect(): void {
    this.shell.ui.onConnect?.(this.shell.connection.signal);
    this.refresh();
    if (this.screen === 'menu') this.goTo('menu');
  }

  /** Finds the run on show, and tells the game if it is another than before. */
  #show(): Run<State, Settings> {
    const { shell } = this;
    const watched = shell.watcher.playback?.run as Run<State, Settings> | undefined;
    const run =
      watched ?? this.run ?? (this.#preview ??= new Run(shell.game.rules, 'menu', { ...nextSettings(shell) }));
    if (run !== this.#shown) {
      this.#shown = run;
      shell.effects.clear();
      shell.ui.show?.(run);
    }
    return run;
  }

  #hold(run: Run<State, Settings>): void {
    this.run = run;
    this.reachedGoal = false;
    this.ticker.restart();
    this.shell.keeper.begin(run);
  }

  /** Lets go of the run, and leaves the save as it is. */
  toMenu(): void {
    this.run = this.#preview = undefined;
    this.goTo('menu');
  }

  #countDown(ms: number): true {
    const count = this.countdown;
    this.#countdownMs = Math.max(0, this.#countdownMs - ms);
    if (this.countdown) this.shell.input.take();
    if (this.countdown !== count) {
      this.shell.sound.play(COUNT, this.countdown ? 1 : 1.5);
      this.shell.update();
    }
    return true;
  }

  /** Plays one tick, and says whether the next may follow. Any event's listener may have ended the run by then. */
  #tick(run: Run<State, Settings>): boolean {
    const { shell } = this;
    const input = shell.input.take();
    const { atRest, score } = run;
    if (atRest && input === NO_INPUT) return false;
    run.step(input);
    for (const event of run.events) shell.ui.react?.(event, run.state);
    // A shot is saved as it leaves, so that closing the page cannot take it back.
    if (!run.outcome && (atRest !== run.atRest || Object.values(input).some(Number.isFinite))) {
      shell.keeper.keep();
      shell.update();
    }
    if (run.score !== score) this.#scored(run, score);
    if (run.outcome && run === this.run) this.#finish(run);
    return run === this.run && this.screen === 'playing';
  }

  #scored(run: Run<State, Settings>, before: number): void {
    const { shell } = this;
    const { score } = run;
    const { goal } = shell.attributes.values;
    if (shell.ui.formatScore?.(score) !== (shell.ui.formatScore?.(before) ?? null)) shell.host.requestUpdate();
    shell.emit('game-score', { score });
    if (goal === null || score < goal || this.reachedGoal || run !== this.run || !shell.keeper.counts(run)) return;
    this.reachedGoal = true;
    shell.keeper.keep();
    shell.sound.play(FANFARE);
    shell.update();
    shell.emit('game-goal', { score, replay: run.replay() });
  }

  #finish(run: Run<State, Settings>): void {
    const { shell } = this;
    this.goTo('over');
    this.#beatMs = BEAT_MS;
    shell.keeper.keep();
    const more = shell.ui.onOver?.(run);
    const { score, tick: ticks } = run;
    const best = shell.keeper.bestFor(run.settings)?.score ?? 0;
    shell.emit('game-over', { score, best, outcome: run.outcome!, ticks, replay: run.replay(), ...more });
  }

  #endBeat(): void {
    const { text, keeper, sound } = this.shell;
    const run = this.run!;
    this.#beatMs = 0;
    const best = keeper.isNewBest ? text.get('newBest') : `${text.get('best')} ${text.best(keeper.best)}`;
    text.announce([this.overHeading, `${text.get('score')} ${text.score(run.score)}`, best].join('. '));
    if (keeper.isNewBest && this.shell.presence.visible) sound.play(FANFARE);
  }

  get overHeading(): string {
    const { ui, text } = this.shell;
    return ui.overHeading?.(this.run!) ?? text.get(this.run!.outcome === 'won' ? 'won' : 'over');
  }
}
