import { checksum } from './hash.js';
import { InputReader } from './input-log.js';
import { openReplay, Playback } from './playback.js';
import { readReplay } from './replay.js';
import type { BaseSettings, BaseState, Rules } from './rules.js';
import type { Run } from './run.js';

/** A run that can be taken up again. The replay is the truth; `state` only spares the time to play it. */
export interface Snapshot {
  replay: string;
  state?: string;
  /** The checksum of both, so that a damaged or mismatched state is never used. */
  check?: string;
}

export function takeSnapshot(run: Run): Snapshot {
  const replay = run.replay();
  const state = JSON.stringify(run.state);
  return { replay, state, check: checksum(replay + state) };
}

/** Throws an `ArcadeError` if the replay is unreadable. */
export function resumeSnapshot<State extends BaseState, Settings extends BaseSettings>(
  rules: Rules<State, Settings>,
  { replay: text, state, check }: Snapshot,
): Run<State, Settings> {
  const replay = readReplay(text);
  if (!state || check !== checksum(text + state)) return new Playback(rules, replay).finish();
  const run = openReplay(rules, replay);
  const inputs = new InputReader(rules, replay.inputs);
  while (inputs.nextTick < replay.ticks) run.log.record(inputs.nextTick, inputs.inputAt(inputs.nextTick));
  run.state = JSON.parse(state) as State;
  run.tick = replay.ticks;
  run.work = replay.work;
  return run;
}
