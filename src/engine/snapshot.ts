import { checksum } from './hash.js';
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
  const state = JSON.stringify([run.state, run.log, run.tick, run.work]);
  return { replay, state, check: checksum(replay + state) };
}

/** Throws an `ArcadeError` if the replay is unreadable. */
export function resumeSnapshot<State extends BaseState, Settings extends BaseSettings>(
  rules: Rules<State, Settings>,
  { replay, state, check }: Snapshot,
): Run<State, Settings> {
  if (check !== checksum(replay + state)) return new Playback(rules, readReplay(replay)).finish();
  const run = openReplay(rules, readReplay(replay));
  [run.state, run.log, run.tick, run.work] = JSON.parse(state!);
  return run;
}
