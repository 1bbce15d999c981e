import { causeOf } from '../../engine/error.js';
import { Playback } from '../../engine/playback.js';
import { readReplay } from '../../engine/replay.js';
import { Controller } from '../controller.js';
import type { Screen } from '../game.js';

const SPEEDS = [1, 2, 4, 0.5];
/** A replay holds no thinking time, so each shot waits this long. */
const AIM_MS = 500;

/** Plays a replay on screen. It leaves the player's run and the save alone. */
export class Watcher extends Controller {
  playback?: Playback;
  speed = 1;
  #paused = false;
  #restMs = 0;
  #returnTo: Screen = 'menu';

  get paused(): boolean {
    return !!this.playback && this.#paused;
  }

  watch(text: unknown): void {
    const { shell } = this;
    const { session } = shell;
    let playback: Playback;
    try {
      playback = new Playback(shell.game.rules, readReplay(text));
    } catch (error) {
      return shell.report('replay', causeOf(error));
    }
    session.pause();
    if (session.screen !== 'watching') this.#returnTo = session.screen;
    this.speed = 1;
    this.#play(playback);
  }

  /** Resuming a replay that has ended plays it again. */
  setPaused(paused: boolean): void {
    const { playback, shell } = this;
    if (playback?.ended && !paused) this.#play(new Playback(playback.run.rules, playback.replay));
    this.#paused = paused;
    shell.update();
  }

  nextSpeed(): void {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.shell.update();
  }

  close(): void {
    if (this.playback) this.shell.session.goTo(this.#returnTo);
  }

  /** Lets `ms` pass, and says whether there is more to do. */
  advance(ms: number): boolean {
    const { playback, shell } = this;
    if (!playback || playback.ended || this.#paused) return false;
    const { run } = playback;
    this.#restMs -= ms * this.speed;
    if (this.#restMs > 0) return true;
    const pace = this.speed * (shell.ui.pace?.(run.state) ?? 1);
    shell.session.ticker.advance((ms * run.settings.speed) / run.rules.tickMs, pace, () => this.#tick(playback));
    return true;
  }

  #play(playback: Playback): void {
    this.playback = playback;
    this.#paused = false;
    this.#restMs = playback.run.atRest ? AIM_MS : 0;
    this.shell.session.ticker.restart();
    this.shell.session.goTo('watching');
  }

  #tick(playback: Playback): boolean {
    const { shell } = this;
    const { run } = playback;
    const { score, atRest } = run;
    try {
      playback.step();
      if (playback.ended) playback.finish();
    } catch (error) {
      this.close();
      shell.report('replay', causeOf(error));
      return false;
    }
    for (const event of run.events) shell.ui.react?.(event, run.state);
    const cameToRest = run.atRest && !atRest;
    if (cameToRest) this.#restMs = AIM_MS;
    if (cameToRest || playback.ended || run.score !== score) shell.update();
    return !cameToRest && !playback.ended;
  }
}
