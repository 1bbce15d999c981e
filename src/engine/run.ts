import { NO_INPUT, recordInput, type InputLog } from './input-log.js';
import { writeReplay } from './replay.js';
import type { BaseSettings, BaseState, GameEvent, Input, Outcome, Rules } from './rules.js';
import { readSettings, writeSettings, type RawValues } from './settings.js';

/**
 * One game from its first tick to its outcome, recording its own replay.
 *
 * @example
 * const run = new Run(rules, 'abc', { difficulty: 'hard' });
 * while (!run.outcome) run.step({ hop: run.state.bird.y > 250 });
 */
export class Run<State extends BaseState = BaseState, Settings extends BaseSettings = BaseSettings> {
  readonly rules: Rules<State, Settings>;
  readonly seed: string;
  readonly settings: Settings;
  state: State;
  /** The number of ticks played. */
  tick = 0;
  /** The sum of the rules' `work` over those ticks. */
  work = 0;
  /** What happened in the last tick. The next tick reuses the list. */
  readonly events: GameEvent[] = [];
  log: InputLog = { text: '', tick: 0, input: NO_INPUT };

  /** Throws an `ArcadeError` on a bad or unknown setting. */
  constructor(rules: Rules<State, Settings>, seed: string, settings: RawValues = {}) {
    this.rules = rules;
    this.seed = seed;
    this.settings = readSettings(rules.settings, settings);
    this.state = rules.create(this.settings, seed);
  }

  get revision(): number {
    return this.rules.revision;
  }

  get score(): number {
    return this.state.score;
  }

  get outcome(): Outcome {
    return this.state.outcome;
  }

  /** True while only an input can change anything. */
  get atRest(): boolean {
    return this.rules.atRest?.(this.state) ?? false;
  }

  /** Plays one tick. After the outcome it does nothing. */
  step(input?: Input): void {
    if (this.events.length) this.events.length = 0;
    if (this.state.outcome) return;
    this.rules.step(this.state, recordInput(this.log, this.rules, this.tick, input ?? NO_INPUT), this.events);
    this.work += this.rules.work?.(this.state) ?? 0;
    this.tick++;
  }

  /** The run so far, as short URL-safe text. */
  replay(): string {
    const { game, revision, settings } = this.rules;
    return writeReplay({
      game,
      revision,
      settings: JSON.parse(writeSettings(settings, this.settings)) as RawValues,
      seed: this.seed,
      ticks: this.tick,
      work: this.work,
      inputs: this.log.text,
    });
  }
}
