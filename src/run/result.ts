import type { Outcome } from '../engine/rules.js';
import type { Run } from '../engine/run.js';
import type { RunGame } from './types.js';

/** What the page is told of a run that has ended. */
export interface RunResult {
  score: number;
  best: number;
  outcome: NonNullable<Outcome>;
  ticks: number;
  replay: string;
  level?: number | object;
}

export function resultOf(run: Run, best: number, { scoring }: RunGame): RunResult {
  const reported = Object.entries(run.settings).filter(([name]) => scoring?.reports?.includes(name));
  const { score, outcome, tick: ticks } = run;
  return { score, best, outcome: outcome!, ticks, replay: run.replay(), ...Object.fromEntries(reported) };
}
