import { ArcadeError } from './error.js';
import { readInputs } from './input-log.js';
import { checkLimit, type Replay } from './replay.js';
import { rulesAt, type BaseSettings, type BaseState, type Input, type Rules } from './rules.js';
import { Run } from './run.js';

/** A run at its first tick, with the replay's revision, seed and settings. Throws if these rules cannot play it. */
export function openReplay<State extends BaseState, Settings extends BaseSettings>(
  rules: Rules<State, Settings>,
  { game, revision, seed, settings }: Replay,
): Run<State, Settings> {
  if (game !== rules.game) throw new ArcadeError('game', `The replay is of ${game}, not ${rules.game}.`);
  return new Run(rulesAt(rules, revision), seed, settings);
}

/** Plays a replay again, a tick at a time. Every failure is an `ArcadeError`. */
export class Playback<State extends BaseState = BaseState, Settings extends BaseSettings = BaseSettings> {
  readonly run: Run<State, Settings>;
  readonly replay: Replay;
  readonly #inputs: Generator<Input, never>;

  constructor(rules: Rules<State, Settings>, replay: Replay) {
    checkLimit('ticks', replay.ticks);
    checkLimit('work', replay.work);
    this.run = openReplay(rules, replay);
    this.replay = replay;
    this.#inputs = readInputs(this.run.rules, replay.inputs);
  }

  /** True at the replay's last tick, and as soon as the run shows that the replay cannot be true. */
  get ended(): boolean {
    const { run, replay } = this;
    return run.tick >= replay.ticks || run.work > replay.work || run.outcome !== null;
  }

  step(): void {
    this.run.step(this.#inputs.next().value);
  }

  /** Plays to the end, and checks that the replay is exactly what that run records. */
  finish(): Run<State, Settings> {
    const { run, replay } = this;
    while (!this.ended) this.step();
    if (run.tick !== replay.ticks || run.work !== replay.work || run.log.text !== replay.inputs) {
      throw new ArcadeError('mismatch', 'The replay is not what its inputs give.');
    }
    return run;
  }
}
