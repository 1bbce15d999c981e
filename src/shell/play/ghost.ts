import { causeOf } from '../../engine/error.js';
import { Playback } from '../../engine/playback.js';
import { readReplay, type Replay } from '../../engine/replay.js';
import type { BaseSettings, BaseState } from '../../engine/rules.js';
import type { Run } from '../../engine/run.js';
import { Controller } from '../controller.js';
import { pageSeed } from './plan.js';

/** The run that the player races, in the games that have `ghosts`. It keeps in step with the player's. */
export class Ghost extends Controller {
  /** The replay that the page gave, if it can be raced. */
  given?: Replay;
  /** What that replay brings to the next run. */
  settings?: Pick<BaseSettings, 'difficulty'>;
  #playback?: Playback;
  #problem?: string;

  /** Finds the run to race with these settings, and gives its seed. */
  choose(settings: BaseSettings): string | undefined {
    const { shell } = this;
    this.#playback = undefined;
    try {
      const replay = this.given ?? readReplay(this.#racesBest && shell.keeper.bestFor(settings)?.replay);
      // The page's own seed comes before a best that was set on another.
      if (this.given || replay.seed === (pageSeed(shell) || replay.seed)) {
        this.#playback = new Playback(shell.game.rules, replay);
      }
    } catch {
      // There is nothing to race yet.
    }
    return this.#playback?.run.seed;
  }

  /** Joins a restored run, unless the best is that very run, saved on its way. */
  rejoin(run: Run): void {
    if (this.choose(run.settings) !== run.seed || this.#playback?.replay.inputs === run.log.text) {
      this.#playback = undefined;
    }
  }

  /** The ghost's state at the tick that `run` has reached, unless it has ended by then. */
  stateBeside(run?: Run): BaseState | undefined {
    const playback = this.#playback;
    if (!playback || run !== this.shell.session.run || !run) return undefined;
    while (!playback.ended && playback.run.tick < run.tick) playback.step();
    return playback.run.tick === run.tick ? playback.run.state : undefined;
  }

  override attributeChanged(): void {
    const { shell } = this;
    const { ghost, difficulty, goal } = shell.attributes.values;
    let problem: string | undefined;
    this.given = this.settings = undefined;
    try {
      if (ghost && !this.#racesBest) {
        const { run, replay } = new Playback(shell.game.rules, readReplay(ghost));
        const raced = run.settings.difficulty;
        // A ghost brings its difficulty along, unless the page has asked for one or has a prize at stake.
        const fixed = difficulty !== 'normal' || goal || shell.host.hasAttribute('difficulty');
        if (fixed && raced !== difficulty) problem = `It was played on ${raced}, not ${difficulty}.`;
        else [this.given, this.settings] = [replay, { difficulty: raced }];
      }
    } catch (error) {
      problem = causeOf(error);
    }
    if (problem && problem !== this.#problem) shell.report('attribute', `ghost takes best or a replay. ${problem}`);
    this.#problem = problem;
  }

  protected override connect(): void {
    this.attributeChanged();
  }

  get #racesBest(): boolean {
    return this.shell.attributes.values.ghost?.toLowerCase() === 'best';
  }
}
